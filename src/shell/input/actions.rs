//! What the player asks for in this frame, on whichever device.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::presses::{LatestPress, Presses, Source};
use super::{Action, Bindings, CameraAction};

#[derive(SystemParam)]
pub struct Actions<'w> {
    presses: Res<'w, Presses>,
    bindings: Res<'w, Bindings>,
}

impl Actions<'_> {
    /// True for at least one frame, however short the tap.
    pub fn pressed(&self, action: Action) -> bool {
        self.is_down(action) || self.just_pressed(action)
    }

    /// As this frame begins.
    pub fn is_down(&self, action: Action) -> bool {
        self.presses_for(action).any(|press| press.is_down)
    }

    pub fn just_pressed(&self, action: Action) -> bool {
        self.times_pressed(action) > 0
    }

    /// Since the last frame.
    pub fn times_pressed(&self, action: Action) -> usize {
        self.presses_for(action).map(|press| usize::from(press.times_pressed)).sum()
    }

    /// Just pressed, and again at intervals while held: for moving a cursor.
    pub fn repeated(&self, action: Action) -> bool {
        self.presses_for(action).any(|press| press.times_pressed > 0 || press.is_repeating)
    }

    /// -1, 0 or 1.
    pub fn axis(&self, negative: Action, positive: Action) -> f32 {
        f32::from(self.pressed(positive)) - f32::from(self.pressed(negative))
    }

    /// -1, 0 or 1, as [`Self::repeated`] gives them.
    pub fn step(&self, back: Action, forward: Action) -> i32 {
        i32::from(self.repeated(forward)) - i32::from(self.repeated(back))
    }

    /// The camera keys or the right stick, with y up.
    pub fn look(&self) -> Vec2 {
        let sideways = self.axis(CameraAction::LOOK_LEFT, CameraAction::LOOK_RIGHT);
        Vec2::new(sideways, self.axis(CameraAction::LOOK_DOWN, CameraAction::LOOK_UP))
    }

    fn presses_for(&self, action: Action) -> impl Iterator<Item = LatestPress> {
        let keys = self.bindings.keys(action).iter().copied().map(Source::Key);
        keys.chain(action.pad.iter().copied().map(Source::Pad))
            .chain([Source::Touch(action.name)])
            .map(|source| self.presses.of(source))
    }
}

/// A run condition.
pub fn just_pressed(action: Action) -> impl Fn(Actions) -> bool + Clone {
    move |actions| actions.just_pressed(action)
}
