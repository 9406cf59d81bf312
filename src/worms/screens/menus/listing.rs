//! What the replay browser says about a file.

use bevy::prelude::*;
use shell::theme;
use shell::typography::capitalised;
use store::printable;
use worms_game::career::contest::Series;
use worms_game::replay::{LibraryEntry, Origin, Summary, Thumbnail};

use crate::hud::verdict;
use crate::land_sketch::sketch_land;

/// The land as the match began. A file that cannot be opened leaves a gap.
pub(super) fn thumbnail(entry: &LibraryEntry, images: &mut Assets<Image>) -> impl Bundle + use<> {
    const SEA_ROWS: u32 = 3;
    let size = Thumbnail::SIZE;
    let picture = entry.summary.as_ref().map_or(ImageNode::solid_color(Color::NONE), |summary| {
        let is_ground = |at: UVec2| summary.thumbnail.0[(at.y * size.x + at.x) as usize];
        images.add(sketch_land(size, summary.setup.theme(), size.y - SEA_ROWS, is_ground)).into()
    });
    let frame = Node {
        width: px(size.x),
        height: px(size.y),
        flex_shrink: 0.0,
        margin: UiRect::new(px(-10), px(0), px(2), px(1)),
        border_radius: BorderRadius::all(px(7)),
        ..default()
    };
    (picture, frame)
}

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
        (capitalised(setup.map_name()), setup.teams.len(), setup.worms_per_team);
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

/// Who plays, and how far they have got.
pub(super) fn where_it_stands(entry: &LibraryEntry) -> Option<String> {
    let (summary, next) = (entry.summary.as_ref().ok()?, entry.next_of_series());
    let setup = next.as_ref().unwrap_or(&summary.setup);
    let who = match &setup.teams[..] {
        [one, other] => format!("{} v {}", one.name, other.name),
        teams => format!("{} teams, {}", teams.len(), setup.map_name()),
    };
    let score = Series::before(setup).map(|series| {
        let wins = Vec::from_iter(setup.team_ids().map(|team| series.wins(team).to_string()));
        format!("series {}", wins.join("–"))
    });
    let turn = next.is_none().then(|| format!("turn {}", summary.turns + 1));
    Some(Vec::from_iter([Some(who), score, turn].into_iter().flatten()).join(" · "))
}
