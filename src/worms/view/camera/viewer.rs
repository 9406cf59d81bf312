//! The viewer's say over the camera: pan, zoom, follow a worm, or see the whole map.

use bevy::prelude::*;

use super::Rig;
use super::director::{close_on, whole_map};
use super::framing::Framing;
use crate::shell::input::{Action, Actions, Mouse};
use crate::shell::widgets::no_menu_open;
use crate::worms::sim::{Event, Motion, WormId};
use crate::worms::view::ViewSet;

use crate::worms::view::show::{Happened, SetChanged, Show};

/// In picture heights a second.
const PAN_SPEED: f32 = 1.1;
/// In doublings: a second of a held key, and a notch of the wheel.
const KEY_ZOOM: f32 = 1.6;
const NOTCH_ZOOM: f32 = 0.22;

/// The height of the closest picture, in metres.
const CLOSEST: f32 = 7.0;
/// The furthest picture, as a multiple of the one that just holds the map.
const FURTHEST: f32 = 1.4;
/// The picture's centre stays this share of its height above the water.
const LOWEST: f32 = 0.2;
/// A worm this near the edge of the picture, in metres, is walking out of it.
const EDGE: f32 = 2.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewer>();
    app.add_systems(
        Update,
        ((choose_view, steer_by_keys, steer_by_mouse).chain().run_if(no_menu_open), hand_back)
            .chain()
            .in_set(ViewSet::Input),
    );
    let reset = |mut viewer: ResMut<Viewer>| *viewer = default();
    app.add_systems(Update, reset.run_if(on_message::<SetChanged>).in_set(ViewSet::Tick));
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(in crate::worms::view) enum Viewer {
    #[default]
    Directed,
    WholeMap,
    Following(WormId),
    Steering(Framing),
}

impl Viewer {
    pub(super) fn is_steering(&self) -> bool {
        matches!(self, Self::Steering(_))
    }

    pub(super) fn framing(
        &self,
        show: &Show,
        directed: Rect,
        frame: impl Fn(Rect) -> Framing,
    ) -> Framing {
        match *self {
            Self::Directed => frame(directed),
            Self::WholeMap => frame(whole_map(show.game())),
            Self::Following(worm) => {
                frame(show.game().worm(worm).map_or(directed, |worm| close_on(worm.position)))
            }
            Self::Steering(framing) => framing,
        }
    }

    /// `pan` is in heights of the picture, and `zoom` in doublings of it.
    fn steer(&mut self, pan: Vec2, zoom: f32, rig: &Rig, map: Rect) {
        if pan == Vec2::ZERO && zoom == 0.0 {
            return;
        }
        let from = if let Self::Steering(framing) = *self { framing } else { rig.framing() };
        let furthest = (map.size() / vec2(rig.aspect(), 1.0)).max_element() * FURTHEST;
        let height = (from.z * zoom.exp2()).clamp(CLOSEST, furthest.max(CLOSEST));
        let lowest = map.min + Vec2::Y * height * LOWEST;
        let centre = (from.xy() + pan * height).min(map.max).max(lowest);
        *self = Self::Steering(centre.extend(height));
    }
}

fn choose_view(actions: Res<Actions>, show: Res<Show>, mut viewer: ResMut<Viewer>) {
    let is_spectated = show.is_spectated();
    if actions.just_pressed(if is_spectated { Action::Overview } else { Action::WholeMap }) {
        *viewer = if *viewer == Viewer::WholeMap { Viewer::Directed } else { Viewer::WholeMap };
    } else if is_spectated && actions.just_pressed(Action::Director) {
        *viewer = Viewer::Directed;
    } else if is_spectated && actions.repeated(Action::Follow) {
        let living = || show.game().worms().map(|worm| worm.id);
        let next = match *viewer {
            Viewer::Following(last) => {
                living().filter(|worm| *worm > last).min().or(living().min())
            }
            _ => Some(show.game().active()),
        };
        *viewer = next.map_or(Viewer::Directed, Viewer::Following);
    }
}

fn steer_by_keys(
    actions: Res<Actions>,
    time: Res<Time>,
    rig: Res<Rig>,
    show: Res<Show>,
    mut viewer: ResMut<Viewer>,
) {
    let pan = actions.look() * PAN_SPEED * time.delta_secs();
    let zoom = actions.axis(Action::ZoomIn, Action::ZoomOut) * KEY_ZOOM * time.delta_secs();
    viewer.steer(pan, zoom, &rig, whole_map(show.game()));
}

fn steer_by_mouse(
    mouse: Mouse,
    rig: Res<Rig>,
    show: Res<Show>,
    mut dragging_from: Local<Option<Vec2>>,
    mut viewer: ResMut<Viewer>,
) {
    // A player's left button aims.
    let spectators_button = show.is_spectated().then_some(MouseButton::Left);
    let mut buttons =
        [MouseButton::Right, MouseButton::Middle].into_iter().chain(spectators_button);
    let dragged = dragging_from.zip(mouse.position()).map_or(Vec2::ZERO, |(from, to)| from - to);
    let is_dragging = buttons.any(|button| {
        let goes_on = dragging_from.is_some() && mouse.buttons().pressed(button);
        goes_on || mouse.just_pressed_on_scene(button)
    });
    *dragging_from = mouse.position().filter(|_| is_dragging);

    let pan = dragged * vec2(1.0, -1.0) / mouse.window_height().max(1.0);
    viewer.steer(pan, -mouse.notches_scrolled() * NOTCH_ZOOM, &rig, whole_map(show.game()));
}

/// A player who has looked around gets the camera back on the action as soon as there is some.
fn hand_back(
    mut happenings: MessageReader<Happened>,
    show: Res<Show>,
    rig: Res<Rig>,
    mut viewer: ResMut<Viewer>,
) {
    let is_cue =
        |happened: &&Happened| matches!(***happened, Event::Turn { .. } | Event::Shot { .. });
    let has_cue = happenings.read().filter(is_cue).count() > 0;
    let walks_off = show.game().active_worm().is_some_and(|worm| {
        worm.motion != Motion::Standing && !rig.in_frame().inflate(-EDGE).contains(worm.position)
    });
    if !show.is_spectated() && viewer.is_steering() && (has_cue || walks_off) {
        *viewer = Viewer::Directed;
    }
}
