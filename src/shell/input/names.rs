//! What to call an action's key or button, on the device that the player last touched.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::layout::KeyLegends;
use super::{Action, Bindings, Device, Pad, position_name};

#[derive(SystemParam)]
pub struct InputNames<'w> {
    bindings: Res<'w, Bindings>,
    layout: Res<'w, KeyLegends>,
    device: Res<'w, Device>,
}

impl InputNames<'_> {
    /// `None` where the device in hand has nothing for the action.
    pub fn of(&self, action: Action) -> Option<String> {
        match *self.device {
            Device::Keyboard => self.bindings.keys(action).first().map(|key| self.key(*key)),
            Device::Gamepad => action.pad.first().map(|input| pad_name(*input).to_owned()),
            Device::Touch => None,
        }
    }

    pub(crate) fn is_touch(&self) -> bool {
        *self.device == Device::Touch
    }

    pub(crate) fn key(&self, key: KeyCode) -> String {
        let name = self.layout.legend(key).or(match key {
            KeyCode::ArrowUp => Some("↑"),
            KeyCode::ArrowDown => Some("↓"),
            KeyCode::ArrowLeft => Some("←"),
            KeyCode::ArrowRight => Some("→"),
            KeyCode::Escape => Some("Esc"),
            KeyCode::ShiftLeft => Some("Shift"),
            KeyCode::ShiftRight => Some("Right Shift"),
            KeyCode::ControlLeft => Some("Ctrl"),
            KeyCode::ControlRight => Some("Right Ctrl"),
            KeyCode::AltLeft => Some("Alt"),
            KeyCode::AltRight => Some("Right Alt"),
            KeyCode::Equal => Some("="),
            KeyCode::Minus => Some("-"),
            KeyCode::Period => Some("."),
            _ => None,
        });
        name.map_or_else(|| position_name(key), str::to_owned)
    }

    /// Whether any name may differ since the calling system last ran.
    pub fn changed(&self) -> bool {
        self.bindings.is_changed() || self.layout.is_changed() || self.device.is_changed()
    }
}

fn pad_name(input: Pad) -> &'static str {
    match input {
        Pad::Button(GamepadButton::South) => "A",
        Pad::Button(GamepadButton::East) => "B",
        Pad::Button(GamepadButton::West) => "X",
        Pad::Button(GamepadButton::North) => "Y",
        Pad::Button(GamepadButton::LeftTrigger) => "LB",
        Pad::Button(GamepadButton::RightTrigger) => "RB",
        Pad::Button(GamepadButton::LeftTrigger2) => "LT",
        Pad::Button(GamepadButton::RightTrigger2) => "RT",
        Pad::Button(GamepadButton::LeftThumb) => "L3",
        Pad::Button(GamepadButton::RightThumb) => "R3",
        Pad::Button(GamepadButton::Start) => "Start",
        Pad::Button(GamepadButton::Select) => "Select",
        Pad::Button(GamepadButton::DPadUp) => "↑",
        Pad::Button(GamepadButton::DPadDown) => "↓",
        Pad::Button(GamepadButton::DPadLeft) => "←",
        Pad::Button(GamepadButton::DPadRight) => "→",
        Pad::Plus(GamepadAxis::RightStickY) => "R↑",
        Pad::Minus(GamepadAxis::RightStickY) => "R↓",
        Pad::Minus(GamepadAxis::RightStickX) => "R←",
        Pad::Plus(GamepadAxis::RightStickX) => "R→",
        Pad::Button(_) => "Button",
        Pad::Plus(_) | Pad::Minus(_) => "Stick",
    }
}
