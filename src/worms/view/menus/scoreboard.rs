//! The figures on the result screen: a row for each team, and the best shot.

use bevy::prelude::*;

use crate::shell::theme::{self, TextSize};
use crate::shell::typography::{capitalised, fitted, one_line, text};
use crate::shell::widgets::plate;
use crate::worms::sim::{Match, TeamId};
use crate::worms::view::{team_ink, team_title};

/// The last is only for a series of matches.
const TITLES: [&str; 6] = ["Team", "Player", "Damage", "Kills", "Accuracy", "Wins"];
/// The columns after these hold numbers, and are set to the right.
const WORD_COLUMNS: usize = 2;
/// In interface pixels.
const WIDEST_NAME: f32 = 160.0;

type TableCell = (String, TextSize, Color);

pub(super) fn spawn_scoreboard(
    parent: &mut ChildSpawnerCommands,
    game: &Match,
    ranking: &[TeamId],
    wins_of: impl Fn(TeamId) -> Option<usize>,
) {
    let columns = TITLES.len() - usize::from(wins_of(TeamId(0)).is_none());
    let titles = TITLES.map(|title| (title.to_owned(), TextSize::Tiny, theme::FADED_CREAM));
    let teams = ranking.iter().map(|&team| row(game, team, wins_of(team).unwrap_or(0)));
    let grid = Node {
        display: Display::Grid,
        flex_grow: 1.0,
        grid_template_columns: RepeatedGridTrack::auto(columns as u16),
        align_items: AlignItems::Center,
        row_gap: px(6),
        ..default()
    };
    let mut table = parent.spawn(plate(grid));
    for row in [titles].into_iter().chain(teams) {
        for (column, (words, size, colour)) in row.into_iter().enumerate().take(columns) {
            let justify_self =
                if column < WORD_COLUMNS { JustifySelf::Start } else { JustifySelf::End };
            let cell = Node { justify_self, ..default() };
            match column {
                0 => table.with_child((
                    fitted(words, size, colour),
                    Node { max_width: px(WIDEST_NAME), ..cell },
                )),
                _ => table.with_child((one_line(words, size, colour), cell)),
            };
        }
    }
    parent.spawn(text(best_shot(game), TextSize::Small, theme::INK));
}

fn row(game: &Match, team: TeamId, wins: usize) -> [TableCell; TITLES.len()] {
    let (setup, stats) = (game.setup(), game.stats(team));
    let accuracy = (u64::from(stats.hits) * 100).checked_div(stats.shots.into());
    let figure = |words| (words, TextSize::Body, theme::CREAM);
    [
        (team_title(setup, team), TextSize::Body, team_ink(team)),
        (capitalised(setup.team(team).player.name()), TextSize::Small, theme::FADED_CREAM),
        figure(stats.damage_dealt.to_string()),
        figure(stats.kills.to_string()),
        figure(accuracy.map_or("–".into(), |share| format!("{share}%"))),
        (wins.to_string(), TextSize::Body, theme::GOLD),
    ]
}

fn best_shot(game: &Match) -> String {
    let Some(shot) = game.best_shot() else { return "Nobody hit anybody.".into() };
    let kills = match shot.kills {
        0 => String::new(),
        1 => " and a kill".into(),
        many => format!(" and {many} kills"),
    };
    let (name, weapon) = (game.setup().worm_name(shot.worm), game.weapon(shot.weapon).label());
    format!(
        "Best shot: {name}'s {weapon} on turn {}, for {} damage{kills}.",
        shot.turn + 1,
        shot.damage
    )
}
