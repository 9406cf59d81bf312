//! The mouse, or the finger in its place, as a game sees it: only where no part of the interface is in the way.

use bevy::ecs::system::SystemParam;
use bevy::input::mouse::{AccumulatedMouseScroll, MouseScrollUnit};
use bevy::picking::hover::HoverMap;
use bevy::picking::pointer::PointerId;
use bevy::prelude::*;

use super::fingers::{Fingers, Pinch};
use super::presses::{Presses, Source};

/// How far a touch pad scrolls for the effect of one notch of a wheel.
const PIXELS_PER_NOTCH: f32 = 50.0;

#[derive(SystemParam)]
pub struct Mouse<'w, 's> {
    presses: Res<'w, Presses>,
    fingers: Res<'w, Fingers>,
    scroll: Res<'w, AccumulatedMouseScroll>,
    hovered: Res<'w, HoverMap>,
    nodes: Query<'w, 's, (), With<Node>>,
    window: Single<'w, 's, &'static Window>,
}

impl Mouse<'_, '_> {
    /// In logical pixels, anywhere in the window.
    pub fn position(&self) -> Option<Vec2> {
        self.finger().or(self.window.cursor_position())
    }

    /// Its position, if it is a finger.
    pub fn finger(&self) -> Option<Vec2> {
        self.fingers.pointing().map(|(_, at)| at)
    }

    /// Its position, unless it is over the interface.
    pub fn on_scene(&self) -> Option<Vec2> {
        let pointer = self.fingers.pointing().map_or(PointerId::Mouse, |(finger, _)| finger);
        let mut hovered = self.hovered.get(&pointer).into_iter().flat_map(|hits| hits.keys());
        self.position().filter(|_| !hovered.any(|&hit| self.nodes.contains(hit)))
    }

    pub fn just_pressed(&self, button: MouseButton) -> bool {
        self.presses.of(Source::Mouse(button)).times_pressed > 0
    }

    pub fn just_pressed_on_scene(&self, button: MouseButton) -> bool {
        self.just_pressed(button) && self.on_scene().is_some()
    }

    pub fn pinch(&self) -> Pinch {
        self.fingers.pinch()
    }

    pub fn is_down(&self, button: MouseButton) -> bool {
        self.presses.of(Source::Mouse(button)).is_down
    }

    pub fn just_released(&self, button: MouseButton) -> bool {
        self.presses.of(Source::Mouse(button)).was_released
    }

    /// In this frame. Away from the player is positive.
    pub fn notches_scrolled(&self) -> f32 {
        match self.scroll.unit {
            MouseScrollUnit::Line => self.scroll.delta.y,
            MouseScrollUnit::Pixel => self.scroll.delta.y / PIXELS_PER_NOTCH,
        }
    }

    pub fn window_height(&self) -> f32 {
        self.window.height()
    }
}
