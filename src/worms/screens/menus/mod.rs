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
use shell::Home;
use shell::toast::Toast;
use worms_game::driving::next_match::NextMatch;
use worms_game::replay::{Library, Origin, Recorder};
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

/// The file that "Continue" would go on with. A royale is nearly always left unfinished, so
/// offering those would make the button permanent; the replay browser still can.
pub fn saved_match(home: &Home) -> Option<PathBuf> {
    let entry = Library::in_folder(home).last_unfinished().ok()??;
    entry.summary.is_ok_and(|summary| summary.origin != Origin::Spectated).then_some(entry.path)
}

pub fn continue_match(path: &Path, commands: &mut Commands) {
    match Recorder::reopen(path) {
        Ok((replay, recorder)) => begin(NextMatch::Resume(Box::new(replay), recorder), commands),
        Err(cause) => _ = commands.write_message(Toast::problem("Cannot continue", cause)),
    }
}
