//! The viewer's say over the camera: pan, zoom, follow a worm, or see the whole map.

use bevy::input::mouse::{AccumulatedMouseScroll, MouseScrollUnit};
use bevy::prelude::*;

use super::director::{close_on, whole_map};
use super::{Framing, Rig};
use crate::shell::input::{Action, Actions};
use crate::shell::widgets::no_menu_open;
use crate::worms::sim::{Event, Motion, WormId};
use crate::worms::view::ViewSet;
use crate::worms::view::hands::Mouse;
use crate::worms::view::show::{Happened, SetChanged, Show};

/// In picture heights a second.
const PAN_SPEED: f32 = 1.1;
/// In doublings: a second of a held key, a notch of the wheel, a pixel of a touch pad.
const KEY_ZOOM: f32 = 1.6;
const NOTCH_ZOOM: f32 = 0.22;
const PIXEL_ZOOM: f32 = 0.005;
/// The height of the closest picture, in metres.
const CLOSEST: f32 = 7.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewer>();
    app.add_systems(
        Update,
        ((choose_view, steer).run_if(no_menu_open), hand_back).chain().in_set(ViewSet::Input),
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

fn steer(
    (actions, time, scroll): (Res<Actions>, Res<Time>, Res<AccumulatedMouseScroll>),
    (rig, show): (Res<Rig>, Res<Show>),
    mouse: Mouse,
    mut dragging_from: Local<Option<Vec2>>,
    mut viewer: ResMut<Viewer>,
) {
    // A player's left button aims.
    let buttons = [MouseButton::Right, MouseButton::Middle, MouseButton::Left];
    let buttons = &buttons[..if show.is_spectated() { 3 } else { 2 }];
    let cursor = mouse.window.cursor_position();
    let dragged = dragging_from.zip(cursor).map_or(Vec2::ZERO, |(from, to)| from - to);
    let is_dragging = buttons.iter().any(|&button| {
        mouse.just_pressed(button) || (dragging_from.is_some() && mouse.buttons.pressed(button))
    });
    *dragging_from = cursor.filter(|_| is_dragging);

    let pan = actions.look() * PAN_SPEED * time.delta_secs()
        + dragged * vec2(1.0, -1.0) / mouse.window.height();
    let wheel =
        scroll.delta.y * if scroll.unit == MouseScrollUnit::Line { NOTCH_ZOOM } else { PIXEL_ZOOM };
    let zoom = actions.axis(Action::ZoomIn, Action::ZoomOut) * KEY_ZOOM * time.delta_secs() - wheel;
    if pan == Vec2::ZERO && zoom == 0.0 {
        return;
    }
    let from = if let Viewer::Steering(framing) = *viewer { framing } else { rig.now };
    let map = whole_map(show.game());
    let furthest = (map.size() / vec2(rig.aspect, 1.0)).max_element() * 1.4;
    let height = (from.z * zoom.exp2()).clamp(CLOSEST, furthest.max(CLOSEST));
    let lowest = map.min + Vec2::Y * height * 0.2;
    let centre = (from.xy() + pan * height).min(map.max).max(lowest);
    *viewer = Viewer::Steering(centre.extend(height));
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
        worm.motion != Motion::Standing && !rig.in_frame().inflate(-2.0).contains(worm.position)
    });
    if !show.is_spectated() && viewer.is_steering() && (has_cue || walks_off) {
        *viewer = Viewer::Directed;
    }
}
