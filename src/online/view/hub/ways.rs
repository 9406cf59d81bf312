//! The ways from the hub into a room, and the heading over each.

use bevy::prelude::*;
use online_protocol::{RoomLink, Site};
use shell::screens::Screen;
use shell::theme::{self, TextSize};
use shell::toast::Toast;
use shell::typography::one_line;

use crate::room;
use crate::venue::Hosting;

pub(super) fn heading(words: &str) -> impl Bundle {
    (
        one_line(words, TextSize::Body, theme::FADED_INK),
        Node { margin: UiRect::top(px(4)), ..default() },
    )
}

pub(super) fn host_here(world: &mut World) -> Option<Site> {
    let started = world.get_resource_mut::<Hosting>()?.start();
    started
        .map_err(|why| world.write_message(Toast::problem("Cannot host on this network", why)))
        .ok()
}

pub(super) fn go_to_room(world: &mut World, link: &RoomLink, watch: bool) {
    room::join(world, link, watch);
    world.resource_mut::<NextState<Screen>>().set(Screen::LOBBY);
}
