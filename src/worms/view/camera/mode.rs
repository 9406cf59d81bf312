//! The viewer's say over the camera: pan, zoom, follow a worm, or see the whole map.

use bevy::prelude::*;
use shell::input::{Actions, CameraAction, Mouse};
use shell::widgets::no_menu_open;
use worms_sim::{Event, Match, Motion, WormId};

use super::Picture;
use super::director::{close_on, whole_map};
use super::picture::Framing;
use crate::ViewSet;
use crate::actions::{SpectatorAction, WormAction};
use crate::on_screen::{MatchChanged, MatchEvent, MatchOnScreen, Targeting, Viewer};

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
    app.init_resource::<CameraMode>();
    app.add_systems(
        Update,
        ((choose_view, steer_by_keys, steer_by_mouse).chain().run_if(no_menu_open), hand_back)
            .chain()
            .in_set(ViewSet::Input),
    );
    let reset = |mut mode: ResMut<CameraMode>| *mode = default();
    app.add_systems(Update, reset.run_if(on_message::<MatchChanged>).in_set(ViewSet::Tick));
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum CameraMode {
    #[default]
    Directed,
    WholeMap,
    Following(WormId),
    Steering(Framing),
}

impl CameraMode {
    pub(super) fn is_steering(&self) -> bool {
        matches!(self, Self::Steering(_))
    }

    pub(super) fn framing(
        &self,
        game: &Match,
        directed: Rect,
        frame: impl Fn(Rect) -> Framing,
    ) -> Framing {
        match *self {
            Self::Directed => frame(directed),
            Self::WholeMap => frame(whole_map(game)),
            Self::Following(worm) => {
                frame(game.worm(worm).map_or(directed, |worm| close_on(worm.position)))
            }
            Self::Steering(framing) => framing,
        }
    }

    /// `pan` is in heights of the picture, and `zoom` in doublings of it.
    fn steer(&mut self, pan: Vec2, zoom: f32, picture: &Picture, map: Rect) {
        if pan == Vec2::ZERO && zoom == 0.0 {
            return;
        }
        let from = if let Self::Steering(framing) = *self { framing } else { picture.framing() };
        let furthest = (map.size() / vec2(picture.aspect, 1.0)).max_element() * FURTHEST;
        let height = (from.z * zoom.exp2()).clamp(CLOSEST, furthest.max(CLOSEST));
        let lowest = map.min + Vec2::Y * height * LOWEST;
        let centre = (from.xy() + pan * height).min(map.max).max(lowest);
        *self = Self::Steering(centre.extend(height));
    }
}

fn choose_view(
    actions: Actions,
    game: MatchOnScreen,
    viewer: Viewer,
    mut mode: ResMut<CameraMode>,
) {
    let may_direct = viewer.may_direct();
    if actions.just_pressed(if may_direct {
        SpectatorAction::OVERVIEW
    } else {
        WormAction::WHOLE_MAP
    }) {
        *mode =
            if *mode == CameraMode::WholeMap { CameraMode::Directed } else { CameraMode::WholeMap };
    } else if may_direct && actions.just_pressed(SpectatorAction::DIRECTOR) {
        *mode = CameraMode::Directed;
    } else if may_direct && actions.repeated(SpectatorAction::FOLLOW) {
        let living = || game.worms().map(|worm| worm.id);
        let next = match *mode {
            CameraMode::Following(last) => {
                living().filter(|worm| *worm > last).min().or(living().min())
            }
            _ => Some(game.active()),
        };
        *mode = next.map_or(CameraMode::Directed, CameraMode::Following);
    }
}

fn steer_by_keys(
    actions: Actions,
    time: Res<Time>,
    picture: Res<Picture>,
    game: MatchOnScreen,
    mut mode: ResMut<CameraMode>,
) {
    let pan = actions.look() * PAN_SPEED * time.delta_secs();
    let zoom =
        actions.axis(CameraAction::ZOOM_IN, CameraAction::ZOOM_OUT) * KEY_ZOOM * time.delta_secs();
    mode.steer(pan, zoom, &picture, whole_map(&game));
}

fn steer_by_mouse(
    mouse: Mouse,
    picture: Res<Picture>,
    game: MatchOnScreen,
    viewer: Viewer,
    mut dragging_from: Local<Option<Vec2>>,
    mut mode: ResMut<CameraMode>,
) {
    // A player's left button aims.
    let spectators_button = viewer.may_direct().then_some(MouseButton::Left);
    let mut buttons =
        [MouseButton::Right, MouseButton::Middle].into_iter().chain(spectators_button);
    let dragged = dragging_from.zip(mouse.position()).map_or(Vec2::ZERO, |(from, to)| from - to);
    let is_dragging = buttons.any(|button| {
        let goes_on = dragging_from.is_some() && mouse.is_down(button);
        goes_on || mouse.just_pressed_on_scene(button)
    });
    *dragging_from = mouse.position().filter(|_| is_dragging);

    let pinch = mouse.pinch();
    let pan = (dragged - pinch.moved) * vec2(1.0, -1.0) / mouse.window_height().max(1.0);
    let zoom = -mouse.notches_scrolled() * NOTCH_ZOOM - pinch.spread;
    mode.steer(pan, zoom, &picture, whole_map(&game));
}

/// A player who has looked around gets the camera back on the action as soon as there is some.
fn hand_back(
    mut events: MessageReader<MatchEvent>,
    game: MatchOnScreen,
    viewer: Viewer,
    (picture, targeting): (Res<Picture>, Res<Targeting>),
    mut last_cursor: Local<Option<Vec2>>,
    mut mode: ResMut<CameraMode>,
) {
    let is_cue = |event: &&MatchEvent| matches!(***event, Event::Turn { .. } | Event::Shot { .. });
    let has_cue = events.read().filter(is_cue).count() > 0;
    let walks_off = game.active_worm().is_some_and(|worm| {
        worm.motion != Motion::Standing && !picture.area().inflate(-EDGE).contains(worm.position)
    });
    let has_moved = std::mem::replace(&mut *last_cursor, targeting.cursor()) != targeting.cursor();
    let points_off = targeting
        .cursor()
        .is_some_and(|at| has_moved && !picture.area().inflate(EDGE).contains(at));
    if !viewer.may_direct() && mode.is_steering() && (has_cue || walks_off || points_off) {
        *mode = CameraMode::Directed;
    }
}
