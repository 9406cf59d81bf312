//! The screens and dialogs around a match.

mod browser;
mod chart;
mod league;
mod listing;
mod missions;
mod modes;
mod offered_files;
mod own_teams;
mod picker;
mod podium;
mod restart;
mod result;
mod royale;
mod scoreboard;
mod setup;
mod skip;
mod take_over;

use std::path::{Path, PathBuf};

use bevy::prelude::*;
pub use setup::{LastMatch, RoomMatch, RulesChosen};
use shell::Home;
use shell::toast::Toast;
use worms_game::driving::next_match::NextMatch;
use worms_game::replay::Library;
use worms_view::on_screen::begin;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((setup::plugin, picker::plugin, result::plugin, royale::plugin));
    app.add_plugins((
        browser::plugin,
        skip::plugin,
        take_over::plugin,
        league::plugin,
        podium::plugin,
        offered_files::plugin,
    ));
    app.add_plugins((modes::plugin, missions::plugin, restart::plugin, own_teams::plugin));
}

/// What "Continue" would go on with.
pub struct SavedMatch {
    pub path: PathBuf,
    /// In a few words, such as `Moles v Blue · turn 5`.
    pub caption: String,
}

pub fn saved_match(home: &Home) -> Option<SavedMatch> {
    let entry = Library::in_folder(home).last_left().ok()??;
    Some(SavedMatch { caption: listing::where_it_stands(&entry)?, path: entry.path })
}

pub fn continue_match(path: &Path, commands: &mut Commands) {
    match NextMatch::continuing(path) {
        Ok(next_match) => begin(next_match, commands),
        Err(cause) => _ = commands.write_message(Toast::problem("Cannot continue", cause)),
    }
}
