//! Says why a room is closed to the player, and offers the way back in if there is one.

use bevy::prelude::*;
use online_protocol::{Farewell, LinkState};
use shell::host::BrowserRequest;
use shell::screens::{Screen, go_to};
use shell::theme::{self, Layer, TextSize};
use shell::typography::text;
use shell::widgets::{Activate, Dismissed, Unasked, Widgets, spawn_dialog};

use crate::RoomSet;
use crate::room::{self, OpenRoom};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        explain.run_if(not(any_with_component::<EndingDialog>)).in_set(RoomSet::Show),
    );
}

#[derive(Component)]
struct EndingDialog;

fn explain(mut commands: Commands, room: Res<OpenRoom>, screen: Res<State<Screen>>) {
    let LinkState::Ended(ending) = room.client().state().clone() else { return };
    let (title, way_back) = match ending.reason {
        Some(Farewell::TakenOver) => ("Open somewhere else", Some("Play here")),
        Some(Farewell::OtherRelease) => ("Two releases have met", None),
        Some(Farewell::NoSuchRoom) => ("No such room", None),
        Some(Farewell::Removed) => ("You were removed", None),
        _ => ("Not connected", Some("Try again")),
    };
    debug!("ended: {title}");
    if ending.reason == Some(Farewell::OtherRelease) {
        commands.write_message(BrowserRequest::Update);
    }
    spawn_dialog(&mut commands, title, 440.0, |panel| {
        panel.spawn(text(ending.in_words(), TextSize::Body, theme::INK));
        if let Some(label) = way_back {
            panel
                .button(label)
                .observe(|_: On<Activate>, mut commands: Commands| commands.queue(come_back));
        }
        panel.button("Leave").observe(go_to::<Activate>(Screen::FRIENDS));
    })
    .insert((EndingDialog, Unasked, Layer::Fade.z(), DespawnOnExit(*screen.get())))
    .observe(go_to::<Dismissed>(Screen::FRIENDS));
}

fn come_back(world: &mut World) {
    let last = world
        .get_resource::<OpenRoom>()
        .and_then(|room| room.act(|it| Some((it.site().clone(), it.hello()?.clone()))));
    if let Some((site, hello)) = last {
        room::enter(world, site, hello);
        world.resource_mut::<NextState<Screen>>().set(Screen::LOBBY);
    }
}
