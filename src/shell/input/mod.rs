//! Turns keys, clicks, touches and gamepads into [`Actions`] and [`Mouse`]. [`Presses`] decides which count.

mod action;
mod actions;
mod bindings;
mod devices;
mod fingers;
mod key_names;
mod layout;
mod mouse;
mod names;
mod presses;

pub use action::{Action, ActionGroup, CameraAction, GlobalAction, MenuAction, Pad, Scope};
pub use actions::{Actions, just_pressed};
use bevy::prelude::*;
use bevy::state::state::StateTransitionSystems;
pub use bindings::Bindings;
pub use devices::{Device, WindowFocus};
pub use fingers::TouchKey;
pub(super) use key_names::{keys_named, position_name};
pub use mouse::Mouse;
pub use names::InputNames;
pub use presses::{Listener, Presses};

use super::screens::Screen;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Presses>().add_plugins((devices::plugin, fingers::plugin, layout::plugin));
    let has_new_screen = on_message::<StateTransitionEvent<Screen>>;
    app.add_systems(
        StateTransition,
        hand_over.run_if(has_new_screen).in_set(StateTransitionSystems::EnterSchedules),
    );
}

fn hand_over(mut presses: ResMut<Presses>) {
    presses.hand_over();
}
