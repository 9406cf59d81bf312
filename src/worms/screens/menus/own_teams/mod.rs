//! The screen of the player's own teams: a panel of pages, beside a worm on an island.

mod choice;
mod editor;
mod list;
mod page;
mod preview;
mod squad;
mod wardrobe;

use bevy::prelude::*;
use shell::saved::Saved;
use shell::toast::Toast;
use store::JsonFile;
use worms_game::career::own_teams::OwnTeams;

/// A notice names no more than this many.
const MOST_NAMES_TOLD: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((page::plugin, list::plugin, wardrobe::plugin));
    app.add_plugins((squad::plugin, editor::plugin, preview::plugin));
    app.add_systems(Startup, tell_of_mended_names);
}

fn tell_of_mended_names(teams: Res<Saved<OwnTeams>>, mut toasts: MessageWriter<Toast>) {
    let mended = teams.mended_names();
    if !mended.is_empty() {
        let names = mended[..mended.len().min(MOST_NAMES_TOLD)].join(", ");
        let more = if mended.len() > MOST_NAMES_TOLD { " and more" } else { "" };
        let why = "a name that is blank, too long, repeated or unprintable is changed";
        toasts.write(Toast::problem(OwnTeams::NAME, format!("{why}: see {names}{more}")));
    }
}
