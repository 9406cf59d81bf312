//! The screen opens as it was last left, even after a restart.

use bevy::prelude::*;
use shell::saved::{Saved, SavedFile};
use shell::seeds::Seeds;
use shell::{Home, saved};
use worms_game::career::own_teams::OwnTeams;
use worms_game::picture_map::pictures_in;
use worms_game::scheme_file::SchemeFolder;
use worms_view::WormsScreen;

use super::draft::Draft;
use super::for_room::RoomMatch;
use super::last_match::LastMatch;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(saved::load::<LastMatch>);
    app.add_systems(OnEnter(WormsScreen::SETUP), recall);
    app.add_systems(OnExit(WormsScreen::SETUP), remember.run_if(not(resource_exists::<RoomMatch>)));
}

#[derive(Resource)]
struct AsOpened(LastMatch);

fn recall(
    mut commands: Commands,
    (last, own_teams): (Res<Saved<LastMatch>>, Res<Saved<OwnTeams>>),
    (home, room): (Res<Home>, Option<Res<RoomMatch>>),
    mut seeds: ResMut<Seeds>,
) {
    // The choosers report a folder that cannot be listed.
    let schemes = SchemeFolder::in_folder(&home).files().unwrap_or_default();
    let pictures = pictures_in(&home).unwrap_or_default();
    if let Some(room) = room {
        return commands.insert_resource(room.to_draft(schemes, pictures));
    }
    let mut draft = Draft { seed: seeds.draw(), ..last.to_draft(&own_teams, schemes) };
    if let Some(path) = last.picture_among(pictures) {
        draft.choose_picture(path);
        if let Some(picture) = draft.picture.as_mut().filter(|_| last.swap_land_and_sky) {
            picture.swap_land_and_sky();
        }
    }
    commands.insert_resource(AsOpened(LastMatch::of(&draft)));
    commands.insert_resource(draft);
}

/// Until something is changed, the first duel goes on following the player's first team.
fn remember(draft: Res<Draft>, opened: Res<AsOpened>, mut file: SavedFile<LastMatch>) {
    let now = LastMatch::of(&draft);
    if now != opened.0 {
        file.change(move |last| last.clone_from(&now));
    }
}
