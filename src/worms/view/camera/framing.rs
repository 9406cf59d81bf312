//! Fits the subject into the part of the window that menus and the HUD leave free.

use bevy::prelude::*;
use shell::canvas::Canvas;

use super::director::{Director, whole_map};
use super::picture::Framing;
use super::{CameraMode, CameraSet};
use crate::mind_view::MindView;
use crate::on_screen::{MatchOnScreen, Presentation};
use crate::projection::Projector;

/// What the interface covers at an edge of the window, in interface pixels.
const MAIN_MENU: f32 = 380.0;
const SETUP_PANEL: f32 = 280.0;
/// What each pair of teams adds to that.
const SETUP_ROW: f32 = 42.0;
const BRIEFING_PANEL: f32 = 220.0;
const STANDINGS: f32 = 66.0;
const STANDINGS_AND_PROMPT: f32 = 140.0;
const GAUGES: f32 = 85.0;
const GAUGES_AND_TIMELINE: f32 = 140.0;
const MIND_PANEL: f32 = 240.0;
const PHONES_SIDE_KEYS: f32 = 230.0;
const BARE_EDGE: f32 = 20.0;
/// Shares of the height of a phone's screen: what is free when it is upright, and at the worst.
const SHARE_ABOVE_MENU: f32 = 0.35;
const LEAST_FREE: f32 = 0.2;
/// A wide subject leaves height to spare, of which only this much goes below it.
const SOILS_SHARE_OF_SPARE: f32 = 0.25;
/// The sea fills no more of the free part of the picture than this.
const MOST_SEA: f32 = 0.05;
/// A picture higher than this, in metres, has room to spare, and gives a share of that to the sea.
const HIGHEST_SKY: f32 = 70.0;
const SEAS_SHARE_OF_SPARE: f32 = 1.0 / 3.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Goal>().add_systems(Update, choose_goal.in_set(CameraSet::Frame));
}

#[derive(Resource, Default)]
pub(super) struct Goal {
    pub(super) wanted: Framing,
    /// Where the camera starts from, if the match has just gone on screen.
    pub(super) opening: Framing,
    pub(super) aspect: f32,
}

fn choose_goal(
    (game, presentation): (MatchOnScreen, Res<Presentation>),
    (projector, shape): (Projector, Res<Canvas>),
    director: Res<Director>,
    mode: Res<CameraMode>,
    mind_view: MindView,
    mut goal: ResMut<Goal>,
) {
    let canvas = projector.canvas();
    let aspect = canvas.x / canvas.y;
    let is_in_play = !presentation.is_still && !presentation.is_behind_menus;
    let right = if mind_view.mind().is_some() {
        MIND_PANEL
    } else if shape.is_low() && is_in_play && *mode != CameraMode::WholeMap {
        PHONES_SIDE_KEYS
    } else {
        0.0
    };
    let free = free_part(*presentation, &game, right, canvas);
    let framed = |subject| frame(subject, free, aspect, game.water());
    let (overview, chosen) =
        (framed(whole_map(&game)), mode.framing(&game, director.subject(), framed));
    let wanted = if presentation.is_still { overview } else { chosen };
    let opening = if presentation.is_behind_menus { chosen } else { overview };
    *goal = Goal { wanted, opening, aspect };
}

/// From -0.5 to 0.5, with y up.
fn free_part(presentation: Presentation, game: &MatchOnScreen, right: f32, canvas: Vec2) -> Rect {
    let (has_timeline, is_mission) =
        (game.session().replay().is_some(), game.session().attempt().is_some());
    let setup_panel = SETUP_PANEL + SETUP_ROW * game.setup().teams.len().div_ceil(2) as f32;
    let [left, top, bottom] = match presentation {
        Presentation { is_behind_menus: true, .. } if canvas.x < 2.0 * MAIN_MENU => {
            [0.0, BARE_EDGE, canvas.y * (1.0 - SHARE_ABOVE_MENU)]
        }
        Presentation { is_behind_menus: true, .. } => [MAIN_MENU, BARE_EDGE, BARE_EDGE],
        Presentation { is_still: true, .. } if is_mission => [0.0, BARE_EDGE / 2.0, BRIEFING_PANEL],
        Presentation { is_still: true, .. } if canvas.x < canvas.y => {
            [0.0, BARE_EDGE, canvas.y * (1.0 - LEAST_FREE)]
        }
        Presentation { is_still: true, .. } => [0.0, BARE_EDGE / 2.0, setup_panel],
        _ if has_timeline => [0.0, STANDINGS, GAUGES_AND_TIMELINE],
        _ if is_mission => [0.0, STANDINGS_AND_PROMPT, GAUGES],
        _ => [0.0, STANDINGS, GAUGES],
    };
    let bottom = bottom.min(canvas.y * (1.0 - LEAST_FREE));
    Rect { min: vec2(left, bottom) / canvas - 0.5, max: 0.5 - vec2(right, top) / canvas }
}

/// The closest framing that has all of `subject` in the free part, and not too much sea.
fn frame(subject: Rect, free: Rect, aspect: f32, water: f32) -> Framing {
    let shape = vec2(aspect, 1.0);
    let height = (subject.size() / (free.size() * shape)).max_element();
    let lift = (free.height() * height - subject.height()) * (0.5 - SOILS_SHARE_OF_SPARE);
    let centre = subject.center() + Vec2::Y * lift - free.center() * shape * height;
    let more_sea = (height - HIGHEST_SKY).max(0.0) * SEAS_SHARE_OF_SPARE;
    let lowest = water - (free.min.y + MOST_SEA * free.height()) * height - more_sea;
    vec3(centre.x, centre.y.max(lowest), height)
}
