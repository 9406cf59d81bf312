//! Reads the window's focus, the keyboard, the mouse and the gamepads into [`Presses`].

use bevy::input::keyboard::KeyboardInput;
use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::presses::{Presses, Source};
use super::{Bindings, Pad};
use crate::ShellSet;

/// How far a stick is pushed before it counts. High enough that walking does not also aim.
const STICK_THRESHOLD: f32 = 0.6;
/// Two clicks further apart than this, in logical pixels, are no double click.
const DOUBLE_CLICK_SPREAD: f32 = 16.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WindowFocus>().init_resource::<Device>().init_resource::<LastClick>();
    let in_order = (DeviceSet::Buttons, DeviceSet::Fingers).chain();
    app.configure_sets(PreUpdate, in_order.in_set(ShellSet::ReadDevices));
    let read = (begin_frame, follow_focus, read_keys, read_clicks, read_gamepads, notice_device);
    app.add_systems(PreUpdate, read.chain().in_set(DeviceSet::Buttons));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum DeviceSet {
    Buttons,
    Fingers,
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum WindowFocus {
    /// The window has been told nothing yet.
    #[default]
    Unknown,
    /// A new window may say that it has lost the focus before it has ever had it.
    NotYet,
    Here,
    Elsewhere,
}

/// What the player last touched.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Gamepad,
    Touch,
}

/// Where it was, in logical pixels.
#[derive(Resource, Default)]
pub(super) struct LastClick(Vec2);

impl LastClick {
    pub(super) fn press(
        &mut self,
        source: Source,
        at: Vec2,
        is_meant: bool,
        presses: &mut Presses,
    ) {
        if at.distance(self.0) > DOUBLE_CLICK_SPREAD {
            presses.end_drumming(source);
        }
        self.0 = at;
        presses.press(source, is_meant);
    }
}

fn begin_frame(time: Res<Time<Real>>, mut presses: ResMut<Presses>) {
    presses.begin_frame(time.delta_secs());
}

fn follow_focus(
    mut changes: MessageReader<WindowFocused>,
    mut focus: ResMut<WindowFocus>,
    mut presses: ResMut<Presses>,
) {
    for change in changes.read() {
        *focus = match (change.focused, *focus) {
            (true, _) => WindowFocus::Here,
            (false, WindowFocus::Unknown | WindowFocus::NotYet) => WindowFocus::NotYet,
            (false, WindowFocus::Here | WindowFocus::Elsewhere) => WindowFocus::Elsewhere,
        };
        if change.focused { presses.regain_focus() } else { presses.lose_focus() }
    }
}

fn read_keys(
    mut keys: MessageReader<KeyboardInput>,
    focus: Res<WindowFocus>,
    mut presses: ResMut<Presses>,
) {
    // A key that comes as the focus goes was struck before that.
    let is_meant = !focus.is_changed() || *focus == WindowFocus::Here;
    for key in keys.read() {
        match key.state.is_pressed() {
            true => presses.press(Source::Key(key.key_code), is_meant && !key.repeat),
            false => presses.release(Source::Key(key.key_code)),
        }
    }
}

fn read_clicks(
    mut clicks: MessageReader<MouseButtonInput>,
    windows: Query<&Window>,
    focus: Res<WindowFocus>,
    mut last_click: ResMut<LastClick>,
    mut presses: ResMut<Presses>,
) {
    for click in clicks.read() {
        let source = Source::Mouse(click.button);
        if !click.state.is_pressed() {
            presses.release(source);
            continue;
        }
        let place = windows.iter().find_map(Window::cursor_position).unwrap_or_default();
        // A click that comes with the focus is the one that brought it.
        last_click.press(source, place, !focus.is_changed(), &mut presses);
    }
}

/// On Linux every program hears a gamepad, whichever has the focus.
fn read_gamepads(
    gamepads: Query<&Gamepad>,
    bindings: Res<Bindings>,
    focus: Res<WindowFocus>,
    mut presses: ResMut<Presses>,
) {
    let is_meant =
        matches!(*focus, WindowFocus::Unknown | WindowFocus::Here) && !focus.is_changed();
    let mut inputs: Vec<Pad> = Vec::new();
    for &input in bindings.actions().flat_map(|action| action.pad) {
        if !inputs.contains(&input) {
            inputs.push(input);
        }
    }
    for input in inputs {
        let source = Source::Pad(input);
        if gamepads.iter().any(|gamepad| was_struck(gamepad, input)) {
            presses.release(source);
            presses.press(source, is_meant);
        }
        match gamepads.iter().any(|gamepad| is_pushed(gamepad, input)) {
            true => presses.press(source, is_meant),
            false => presses.release(source),
        }
    }
}

fn is_pushed(gamepad: &Gamepad, input: Pad) -> bool {
    match input {
        Pad::Button(button) => gamepad.pressed(button),
        Pad::Plus(axis) => gamepad.get(axis).is_some_and(|push| push > STICK_THRESHOLD),
        Pad::Minus(axis) => gamepad.get(axis).is_some_and(|push| push < -STICK_THRESHOLD),
    }
}

/// Also true of a tap that came and went within the frame.
fn was_struck(gamepad: &Gamepad, input: Pad) -> bool {
    matches!(input, Pad::Button(button) if gamepad.just_pressed(button))
}

fn notice_device(presses: Res<Presses>, mut device: ResMut<Device>) {
    if let Some(source) = presses.fresh().next() {
        let is_pad = matches!(source, Source::Pad(_));
        device.set_if_neq(if is_pad { Device::Gamepad } else { Device::Keyboard });
    }
}
