//! What the replay browser says about a file.

use bevy::prelude::*;

use crate::shell::theme;
use crate::shell::typography::capitalised;
use crate::storage::printable;
use crate::worms::replay::{LibraryEntry, Origin, Summary};
use crate::worms::view::hud::verdict;

/// Each with its width in percent.
pub(super) fn columns(entry: &LibraryEntry) -> [(String, f32, Color); 3] {
    let when = jiff::ZonedDateTime::try_from(entry.modified)
        .map(|time| time.strftime("%-d %b %Y, %H:%M").to_string());
    let (what, how) = match &entry.summary {
        Ok(summary) => (describe(summary), ending(summary)),
        Err(_) => (file_name(entry), "Cannot be opened".into()),
    };
    [
        (when.unwrap_or_default(), 21.0, theme::FADED_INK),
        (what, 46.0, theme::INK),
        (how, 33.0, theme::INK),
    ]
}

pub(super) fn describe(summary: &Summary) -> String {
    let kind = match summary.origin {
        Origin::Played => "Match",
        Origin::Spectated => "Royale",
        Origin::TakenOver { .. } => "Take-over",
    };
    let (setup, minutes) = (&summary.setup, (summary.length.seconds() / 60.0).ceil().max(1.0));
    let (map, teams, worms) =
        (capitalised(setup.map.name()), setup.teams.len(), setup.worms_per_team);
    format!("{kind} · {map} · {teams} teams of {worms} · {minutes} min")
}

pub(super) fn ending(summary: &Summary) -> String {
    match summary.outcome {
        Some(outcome) => verdict(&summary.setup, outcome),
        None if summary.is_cut_short => format!("Cut short at turn {}", summary.turns + 1),
        None => format!("Unfinished, at turn {}", summary.turns + 1),
    }
}

pub(super) fn file_name(entry: &LibraryEntry) -> String {
    printable(&entry.path.file_name().unwrap_or_default().to_string_lossy())
}
