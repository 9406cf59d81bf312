//! Turns keys and gamepads into [`Actions`].

mod action;
mod bindings;
mod layout;
mod mouse;
mod names;

use std::collections::{HashMap, HashSet};

use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::ShellSet;
use super::settings::Settings;
use action::Pad;
pub(crate) use action::{Action, Group};
pub(crate) use bindings::{Bindings, key_at, position_name};
pub(crate) use mouse::Mouse;
pub(crate) use names::{Device, InputNames};

/// How far a stick is pushed before it counts. High enough that walking does not also aim.
const STICK_THRESHOLD: f32 = 0.6;
const REPEAT_DELAY_SECONDS: f32 = 0.4;
const REPEAT_SECONDS: f32 = 0.11;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Actions>().add_plugins((layout::plugin, names::plugin));
    app.add_systems(
        PreUpdate,
        (read_devices, let_go_when_focus_is_lost).chain().in_set(ShellSet::ReadDevices),
    );
}

/// What the player asks for in this frame, on whichever device.
#[derive(Resource, Default)]
pub(crate) struct Actions {
    /// For each held action, the seconds until it next repeats.
    held: HashMap<Action, f32>,
    fresh: HashSet<Action>,
    repeating: HashSet<Action>,
    /// Held on a device, but not counted until it has been let go.
    swallowed: HashSet<Action>,
}

impl Actions {
    /// True for at least one frame, however short the tap.
    pub(crate) fn pressed(&self, action: Action) -> bool {
        self.held.contains_key(&action)
    }

    pub(crate) fn just_pressed(&self, action: Action) -> bool {
        self.fresh.contains(&action)
    }

    /// Just pressed, and again at intervals while held: for moving a cursor.
    pub(crate) fn repeated(&self, action: Action) -> bool {
        self.just_pressed(action) || self.repeating.contains(&action)
    }

    /// -1, 0 or 1.
    pub(crate) fn axis(&self, negative: Action, positive: Action) -> f32 {
        f32::from(self.pressed(positive)) - f32::from(self.pressed(negative))
    }

    /// -1, 0 or 1, as [`Self::repeated`] gives them.
    pub(crate) fn step(&self, back: Action, forward: Action) -> i32 {
        i32::from(self.repeated(forward)) - i32::from(self.repeated(back))
    }

    /// The camera keys or the right stick, with y up.
    pub(crate) fn look(&self) -> Vec2 {
        let sideways = self.axis(Action::LookLeft, Action::LookRight);
        Vec2::new(sideways, self.axis(Action::LookDown, Action::LookUp))
    }

    pub(crate) fn any(&self) -> bool {
        !self.held.is_empty()
    }

    /// Forgets what is held, so that the key that closed a menu does not also act in the game.
    pub(super) fn swallow(&mut self) {
        self.swallowed.extend(self.held.drain().map(|(action, _)| action));
        self.fresh.clear();
        self.repeating.clear();
    }

    fn update(&mut self, action: Action, down: bool, struck: bool, seconds: f32) {
        if !down || struck {
            self.swallowed.remove(&action);
            self.held.remove(&action);
        }
        if !(down || struck) || self.swallowed.contains(&action) {
            return;
        }
        let Some(until_repeat) = self.held.get_mut(&action) else {
            self.held.insert(action, REPEAT_DELAY_SECONDS);
            self.fresh.insert(action);
            return;
        };
        // One slow frame must not turn a tap into two.
        *until_repeat -= seconds.min(REPEAT_SECONDS);
        if *until_repeat <= 0.0 {
            *until_repeat = REPEAT_SECONDS;
            self.repeating.insert(action);
        }
    }
}

/// A run condition.
pub(crate) fn just_pressed(action: Action) -> impl Fn(Res<Actions>) -> bool + Clone {
    move |actions| actions.just_pressed(action)
}

fn read_devices(
    keyboard: Res<ButtonInput<KeyCode>>,
    gamepads: Query<&Gamepad>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut actions: ResMut<Actions>,
) {
    actions.fresh.clear();
    actions.repeating.clear();
    for action in Action::all() {
        let keys = settings.bindings.keys(action).iter().copied();
        let on_pad = |test: fn(&Gamepad, Pad) -> bool| {
            gamepads.iter().any(|gamepad| action.pad().iter().any(|input| test(gamepad, *input)))
        };
        let down = keyboard.any_pressed(keys.clone()) || on_pad(is_pushed);
        let struck = keyboard.any_just_pressed(keys) || on_pad(was_struck);
        actions.update(action, down, struck, time.delta_secs());
    }
}

fn is_pushed(gamepad: &Gamepad, input: Pad) -> bool {
    match input {
        Pad::Button(button) => gamepad.pressed(button),
        Pad::Plus(axis) => gamepad.get(axis).is_some_and(|push| push > STICK_THRESHOLD),
        Pad::Minus(axis) => gamepad.get(axis).is_some_and(|push| push < -STICK_THRESHOLD),
    }
}

fn was_struck(gamepad: &Gamepad, input: Pad) -> bool {
    matches!(input, Pad::Button(button) if gamepad.just_pressed(button))
}

/// A key let go in another window sends no event to this one.
fn let_go_when_focus_is_lost(
    mut changes: MessageReader<WindowFocused>,
    mut actions: ResMut<Actions>,
    mut keyboard: ResMut<ButtonInput<KeyCode>>,
    mut mouse: ResMut<ButtonInput<MouseButton>>,
) {
    if changes.read().last().is_some_and(|change| !change.focused) {
        actions.swallow();
        keyboard.reset_all();
        mouse.reset_all();
    }
}
