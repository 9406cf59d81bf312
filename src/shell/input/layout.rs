//! What is printed on each key of the player's own keyboard.

use std::collections::HashMap;

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use crate::ShellSet;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<KeyLegends>();
    #[cfg(target_os = "linux")]
    app.add_systems(Startup, x11::ask_for_layout.run_if(resource_exists::<x11::RealWindow>));
    app.add_systems(PreUpdate, learn_from_typing.in_set(ShellSet::ReadDevices));
}

#[derive(Resource, Default)]
pub(super) struct KeyLegends(HashMap<KeyCode, String>);

impl KeyLegends {
    pub(super) fn legend(&self, key: KeyCode) -> Option<&str> {
        self.0.get(&key).map(String::as_str)
    }
}

/// Bevy tells a key's meaning only when it is pressed, which works on every platform.
fn learn_from_typing(
    mut presses: MessageReader<KeyboardInput>,
    keyboard: Res<ButtonInput<KeyCode>>,
    mut layout: ResMut<KeyLegends>,
) {
    use KeyCode::{AltRight, ShiftLeft, ShiftRight};
    let modified = keyboard.any_pressed([ShiftLeft, ShiftRight, AltRight]);
    for press in presses.read().filter(|press| press.state.is_pressed() && !modified) {
        let Key::Character(typed) = &press.logical_key else { continue };
        let legend = typed.to_uppercase();
        let on_numpad = super::position_name(press.key_code).starts_with("Numpad");
        if !on_numpad && layout.legend(press.key_code) != Some(&legend) {
            layout.0.insert(press.key_code, legend);
        }
    }
}

/// X11, and Wayland through Xwayland, can name the keys before any is pressed.
#[cfg(target_os = "linux")]
mod x11 {
    use bevy::prelude::*;
    pub(super) use bevy::winit::EventLoopProxyWrapper as RealWindow;
    use x11rb::protocol::xproto::ConnectionExt;

    use super::super::key_names::key_at;
    use super::KeyLegends;

    /// The rows of character keys, each with the X11 key code of its first key.
    const ROWS: [(u8, &str); 4] = [
        (10, "1 2 3 4 5 6 7 8 9 0 Minus Equal"),
        (24, "Q W E R T Y U I O P BracketLeft BracketRight"),
        (38, "A S D F G H J K L Semicolon Quote Backquote"),
        (51, "Backslash Z X C V B N M Comma Period Slash"),
    ];

    pub(super) fn ask_for_layout(mut layout: ResMut<KeyLegends>) {
        let Ok((server, _)) = x11rb::connect(None) else { return };
        for (first_code, row) in ROWS {
            let asked = server.get_keyboard_mapping(first_code, row.split(' ').count() as u8);
            let Some(mapping) = asked.ok().and_then(|cookie| cookie.reply().ok()) else { return };
            let plain = mapping.keysyms.iter().step_by(mapping.keysyms_per_keycode.max(1).into());
            for (position, &symbol) in row.split(' ').zip(plain) {
                let legend = xkeysym::Keysym::new(symbol).key_char();
                if let (Some(key), Some(legend)) = (key_at(position), legend) {
                    debug!("layout: {position} is {legend}");
                    layout.0.insert(key, legend.to_uppercase().collect());
                }
            }
        }
    }
}
