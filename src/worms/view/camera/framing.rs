//! Fits the subject into the part of the window that menus and the HUD leave free.

use bevy::prelude::*;

use super::director::{Director, whole_map};
use super::{CameraSet, Viewer};
use crate::worms::view::lens::Lens;
use crate::worms::view::mind_reader::MindReader;
use crate::worms::view::show::{Role, Show};

/// What the interface covers at an edge of the window, in interface pixels.
const MAIN_MENU: f32 = 380.0;
const SETUP_PANEL: f32 = 325.0;
const STANDINGS: f32 = 66.0;
const GAUGES: f32 = 85.0;
const GAUGES_AND_TIMELINE: f32 = 140.0;
const MIND_PANEL: f32 = 240.0;
const BARE_EDGE: f32 = 20.0;
/// The sea fills no more of the free part of the picture than this.
const MOST_SEA: f32 = 0.05;
/// A picture higher than this, in metres, has room to spare, and gives a share of that to the sea.
const HIGHEST_SKY: f32 = 70.0;
const SEAS_SHARE_OF_SPARE: f32 = 1.0 / 3.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Goal>().add_systems(Update, choose_goal.in_set(CameraSet::Frame));
}

/// The part of the plane of play that fills the window: x and y of its centre, and its height.
pub(super) type Framing = Vec3;

#[derive(Resource, Default)]
pub(super) struct Goal {
    pub(super) wanted: Framing,
    /// Where the camera starts from, if the match has just gone on show.
    pub(super) opening: Framing,
    pub(super) aspect: f32,
}

fn choose_goal(
    show: Res<Show>,
    lens: Lens,
    director: Res<Director>,
    viewer: Res<Viewer>,
    reader: Res<MindReader>,
    mut goal: ResMut<Goal>,
) {
    let canvas = lens.canvas();
    let aspect = canvas.x / canvas.y;
    let free = free_part(show.role(), reader.read(&show).is_some(), canvas);
    let framed = |subject| frame(subject, free, aspect, show.game().water());
    let (overview, chosen) =
        (framed(whole_map(show.game())), viewer.framing(&show, director.subject(), framed));
    let (opening, wanted) = match show.role() {
        Role::Preview => (overview, overview),
        Role::Backdrop => (chosen, chosen),
        Role::Play | Role::Royale | Role::Replay => (overview, chosen),
    };
    *goal = Goal { wanted, opening, aspect };
}

/// From -0.5 to 0.5, with y up.
fn free_part(role: Role, shows_mind: bool, canvas: Vec2) -> Rect {
    let [left, top, bottom] = match role {
        Role::Backdrop => [MAIN_MENU, BARE_EDGE, BARE_EDGE],
        Role::Preview => [0.0, BARE_EDGE / 2.0, SETUP_PANEL],
        Role::Play | Role::Royale => [0.0, STANDINGS, GAUGES],
        Role::Replay => [0.0, STANDINGS, GAUGES_AND_TIMELINE],
    };
    let right = if shows_mind { MIND_PANEL } else { 0.0 };
    Rect { min: vec2(left, bottom) / canvas - 0.5, max: 0.5 - vec2(right, top) / canvas }
}

/// The closest framing that has all of `subject` in the free part, and not too much sea.
fn frame(subject: Rect, free: Rect, aspect: f32, water: f32) -> Framing {
    let shape = vec2(aspect, 1.0);
    let height = (subject.size() / (free.size() * shape)).max_element();
    let centre = subject.center() - free.center() * shape * height;
    let more_sea = (height - HIGHEST_SKY).max(0.0) * SEAS_SHARE_OF_SPARE;
    let lowest = water - (free.min.y + MOST_SEA * free.height()) * height - more_sea;
    vec3(centre.x, centre.y.max(lowest), height)
}
