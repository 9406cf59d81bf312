//! The figures on the result screen: a row for each team, and the best shot.

use bevy::prelude::*;
use shell::theme;
use shell::theme::TextSize;
use shell::typography::{capitalised, fitted, one_line, text};
use shell::widgets::plate;
use worms_game::career::league::League;
use worms_sim::{Match, MatchSetup, TeamId, TeamSetup};
use worms_view::{team_ink, team_title};

const TITLES: [&str; 5] = ["Team", "Plays as", "Damage", "Kills", "Accuracy"];
/// The columns after these hold numbers, and are set to the right.
const WORD_COLUMNS: usize = 2;
/// In interface pixels.
const WIDEST_NAME: f32 = 160.0;

type TableCell = (String, TextSize, Color);

/// How each team stands over several matches.
pub(super) struct LastColumn {
    title: &'static str,
    by_team: Vec<String>,
}

impl LastColumn {
    pub(super) fn wins(setup: &MatchSetup, wins_of: impl Fn(TeamId) -> usize) -> Self {
        Self {
            title: "Wins",
            by_team: setup.team_ids().map(|it| wins_of(it).to_string()).collect(),
        }
    }

    pub(super) fn ratings(setup: &MatchSetup, league: &League) -> Self {
        let change = |team: &TeamSetup| match league.standing(&team.name).change {
            0 => "0".to_owned(),
            change => format!("{change:+}").replace('-', "−"),
        };
        Self { title: "Rating", by_team: setup.teams.iter().map(change).collect() }
    }
}

pub(super) fn spawn_scoreboard(
    parent: &mut ChildSpawnerCommands,
    game: &Match,
    ranking: &[TeamId],
    last: Option<LastColumn>,
) {
    let titles = TITLES.into_iter().chain(last.as_ref().map(|last| last.title));
    let titles =
        Vec::from_iter(titles.map(|it| (it.to_owned(), TextSize::Tiny, theme::FADED_CREAM)));
    let columns = titles.len();
    let teams = ranking.iter().map(|&team| {
        let standing =
            last.as_ref().map(|it| (it.by_team[team.index()].clone(), TextSize::Body, theme::GOLD));
        row(game, team).into_iter().chain(standing).collect()
    });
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
        for (column, (words, size, colour)) in row.into_iter().enumerate() {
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

fn row(game: &Match, team: TeamId) -> [TableCell; TITLES.len()] {
    let (setup, stats) = (game.setup(), game.stats(team));
    let accuracy = (u64::from(stats.hits) * 100).checked_div(stats.shots.into());
    let player =
        setup.team(team).temperament.map_or(setup.team(team).player.name(), |it| it.name());
    let figure = |words| (words, TextSize::Body, theme::CREAM);
    [
        (team_title(setup, team), TextSize::Body, team_ink(team)),
        (capitalised(player), TextSize::Small, theme::FADED_CREAM),
        figure(stats.damage_dealt.to_string()),
        figure(stats.kills.to_string()),
        figure(accuracy.map_or("–".into(), |share| format!("{share}%"))),
    ]
}

fn best_shot(game: &Match) -> String {
    let Some(shot) = game.best_shot() else { return "Nobody hit an enemy.".into() };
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
