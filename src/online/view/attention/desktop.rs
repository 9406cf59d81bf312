//! A desktop runs frames even out of sight, so it does all its calling in one.

use bevy::prelude::*;
use bevy::winit::WINIT_WINDOWS;
use shell::audio::{CommonSound, PlaySound};
use winit::window::UserAttentionType;

pub(super) fn call_at_once(_: &str) {}

pub(super) fn set_title_at_once(_: &str) {}

pub(crate) fn ask_to_notify() {}

/// The system marks the window in its task bar or dock.
pub(super) fn call_from_a_frame(world: &mut World) {
    world.write_message(PlaySound::from(CommonSound::YOUR_TURN));
    WINIT_WINDOWS.with_borrow(|all| {
        all.windows
            .values()
            .for_each(|it| it.request_user_attention(Some(UserAttentionType::Informational)));
    });
}
