//! The set-up screen's buttons for a picture and, in a browser, for bringing files in and out.

use std::path::PathBuf;

use bevy::prelude::*;
use shell::host::{BrowserRequest, IN_A_BROWSER, ask_browser, download};
use shell::theme;
use shell::widgets::{Activate, Widgets};
use worms_game::scheme_file::{OwnScheme, SchemeFile};

use super::chosen::SchemeSource;
use super::draft::Draft;
use super::{SetupPage, ShowDraft};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Arrival>();
    app.add_systems(Update, choose_arrivals.run_if(in_state(SetupPage::Match)));
    app.add_systems(Update, offer_map.in_set(ShowDraft));
}

/// A file that has just joined the player's own.
#[derive(Message)]
pub(in crate::menus) enum Arrival {
    Scheme(SchemeFile),
    Map(PathBuf),
}

/// It holds buttons while the map is a picture.
#[derive(Component)]
struct MapButtonSlot;

pub(super) fn spawn_buttons(row: &mut ChildSpawnerCommands) {
    row.button("Open a file…").observe(ask_browser(BrowserRequest::File));
    row.button("↓ Scheme").observe(download_scheme);
}

pub(super) fn spawn_slot_for_picture(row: &mut ChildSpawnerCommands) {
    row.spawn((MapButtonSlot, theme::row()));
}

fn choose_arrivals(
    mut commands: Commands,
    mut arrivals: MessageReader<Arrival>,
    mut draft: ResMut<Draft>,
) {
    for arrival in arrivals.read() {
        match arrival {
            Arrival::Scheme(file) => draft.choose_scheme(SchemeSource::Own(file.clone())),
            Arrival::Map(path) => draft.choose_picture(path.clone()),
        }
        // The page lists the files as it opens.
        commands.set_state(SetupPage::Match);
    }
}

fn offer_map(
    mut commands: Commands,
    draft: Res<Draft>,
    slot: Single<(Entity, Has<Children>), With<MapButtonSlot>>,
) {
    let (slot, has_button) = *slot;
    if draft.picture.is_none() {
        commands.entity(slot).despawn_children();
    } else if !has_button {
        commands.entity(slot).with_children(|slot| {
            slot.button("Swap land and sky").observe(
                |_: On<Activate>, mut draft: ResMut<Draft>| {
                    draft.picture.iter_mut().for_each(|picture| picture.swap_land_and_sky());
                },
            );
            if IN_A_BROWSER {
                slot.button("↓ Map").observe(download_map);
            }
        });
    }
}

fn download_scheme(_: On<Activate>, mut commands: Commands, draft: Res<Draft>) {
    match &draft.scheme.source {
        SchemeSource::Own(file) => download(file.path(), &mut commands),
        &SchemeSource::BuiltIn(scheme) => {
            let name = format!("my {}.toml", scheme.name());
            let bytes = OwnScheme::from(scheme).to_text().into_bytes();
            commands.write_message(BrowserRequest::Download { name, bytes });
        }
    }
}

fn download_map(_: On<Activate>, mut commands: Commands, draft: Res<Draft>) {
    if let Some(picture) = &draft.picture {
        download(&picture.path, &mut commands);
    }
}
