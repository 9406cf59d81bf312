//! The screens and dialogs around a match.

mod browser;
mod chart;
mod picker;
mod result;
mod royale;
mod setup;
mod take_over;

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::show::{Programme, library};
use crate::shell::Home;
use crate::shell::toast::Toast;
use crate::worms::replay::{Origin, Recorder};
pub(super) use picker::open_picker;
pub(crate) use royale::start_royale;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((setup::plugin, picker::plugin, result::plugin, royale::plugin));
    app.add_plugins((browser::plugin, take_over::plugin));
}

/// A seed short enough to read out to a friend.
fn fresh_seed() -> u64 {
    rand::random_range(1..1_000_000)
}

/// The file that "Continue" would go on with. A royale is nearly always left unfinished, so
/// offering those would make the button permanent; the replay browser still can.
pub(crate) fn saved_match(home: &Home) -> Option<PathBuf> {
    let entry = library(home).last_unfinished()?;
    entry.summary.is_ok_and(|summary| summary.origin != Origin::Spectated).then_some(entry.path)
}

pub(crate) fn continue_match(path: &Path, commands: &mut Commands) {
    match Recorder::reopen(path) {
        Ok((replay, recorder)) => Programme::Resume(replay, recorder).begin(commands),
        Err(cause) => _ = commands.write_message(Toast::problem("Cannot continue", cause)),
    }
}
