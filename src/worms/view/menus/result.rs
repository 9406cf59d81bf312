//! The result screen: who won, how everyone did, and what to do next.

use bevy::prelude::*;

use super::chart::{spawn_chart, spawn_podium};
use super::royale::{Evening, rematch};
use crate::shell::screens::{Screen, go_to};
use crate::shell::theme::{self, TextSize};
use crate::shell::widgets::{
    Activate, Dismissed, Widgets, capitalised, plate, set_text, spawn_dialog, text,
};
use crate::worms::sim::{Match, TeamId};
use crate::worms::view::hud::{Hud, ranking, verdict};
use crate::worms::view::show::{Programme, Role, Show};
use crate::worms::view::{ViewSet, team_ink, team_title};

/// The winners celebrate for this long before the screen covers them.
const CELEBRATION_SECONDS: f32 = 2.5;
/// The next royale starts by itself after this long.
const INTERVAL_SECONDS: f32 = 14.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (await_result, count_down_to_next).in_set(ViewSet::Hud));
}

#[derive(Component)]
struct ResultScreen;

#[derive(Component)]
struct Interval(Timer);

fn await_result(
    mut commands: Commands,
    (show, evening, time): (Res<Show>, Res<Evening>, Res<Time>),
    mut waited: Local<f32>,
    shown: Query<(), With<ResultScreen>>,
    mut hud: Query<&mut Visibility, With<Hud>>,
) {
    let Some(outcome) = show.game().outcome().filter(|_| shown.is_empty()) else {
        *waited = 0.0;
        return;
    };
    *waited += time.delta_secs();
    if *waited < CELEBRATION_SECONDS {
        return;
    }
    let (game, ranking) = (show.game(), ranking(&show));
    debug!("result: {outcome:?}, hash {}", game.opening().hash());
    hud.iter_mut().for_each(|mut visibility| *visibility = Visibility::Hidden);
    let evening = (show.role() == Role::Royale).then_some(&*evening);
    spawn_dialog(&mut commands, &verdict(game.settings(), outcome), 876.0, |panel| {
        panel.spawn(Node { column_gap: px(14), ..default() }).with_children(|halves| {
            halves.spawn(theme::equal_column()).with_children(|left| {
                spawn_table(left, game, &ranking, evening);
                left.spawn(text(best_shot(game), TextSize::Small, theme::INK));
            });
            halves.spawn(theme::column()).with_children(|right| {
                spawn_podium(right, game.settings(), &ranking);
                spawn_chart(right, game.settings(), show.session().health_history());
            });
        });
        spawn_choices(panel, &show, evening);
    })
    .insert((ResultScreen, DespawnOnExit(Screen::Worms)))
    .observe(go_to::<Dismissed>(Screen::Menu));
}

fn spawn_table(
    parent: &mut ChildSpawnerCommands,
    game: &Match,
    ranking: &[TeamId],
    evening: Option<&Evening>,
) {
    let titles = ["Team", "Player", "Damage", "Kills", "Accuracy"]
        .into_iter()
        .chain(evening.map(|_| "Wins"));
    let grid = Node {
        display: Display::Grid,
        flex_grow: 1.0,
        grid_template_columns: RepeatedGridTrack::auto(titles.clone().count() as u16),
        align_items: AlignItems::Center,
        row_gap: px(6),
        ..default()
    };
    parent.spawn(plate(grid)).with_children(|table| {
        let mut column = (0..titles.clone().count()).cycle();
        let mut cell = |words: String, size, colour| {
            let justify_self =
                if column.next() < Some(2) { JustifySelf::Start } else { JustifySelf::End };
            table.spawn((
                text(words, size, colour),
                TextLayout::no_wrap(),
                Node { justify_self, ..default() },
            ));
        };
        titles.for_each(|title| cell(title.into(), TextSize::Tiny, theme::FADED_CREAM));
        for &team in ranking {
            let stats = game.team(team).stats;
            cell(team_title(game.settings(), team), TextSize::Body, team_ink(team));
            cell(
                capitalised(game.settings().team(team).player.name()),
                TextSize::Small,
                theme::FADED_CREAM,
            );
            let accuracy = (stats.hits * 100)
                .checked_div(stats.shots)
                .map_or("–".into(), |share| format!("{share}%"));
            for figure in [stats.damage_dealt.to_string(), stats.kills.to_string(), accuracy] {
                cell(figure, TextSize::Body, theme::CREAM);
            }
            if let Some(evening) = evening {
                cell(evening.wins(team).to_string(), TextSize::Body, theme::GOLD);
            }
        }
    });
}

fn best_shot(game: &Match) -> String {
    let Some(shot) = game.best_shot() else { return "Nobody hit anybody.".into() };
    let kills = match shot.kills {
        0 => String::new(),
        1 => " and a kill".into(),
        many => format!(" and {many} kills"),
    };
    let (name, weapon) = (game.settings().worm_name(shot.worm), &shot.weapon.spec().label);
    format!(
        "Best shot: {name}'s {weapon} on turn {}, for {} damage{kills}.",
        shot.turn + 1,
        shot.damage
    )
}

fn spawn_choices(panel: &mut ChildSpawnerCommands, show: &Show, evening: Option<&Evening>) {
    panel.spawn(Node { justify_content: JustifyContent::Center, ..theme::row() }).with_children(
        |row| {
            let mut again = row.blank_button();
            again.observe(|_: On<Activate>, mut commands: Commands, show: Res<Show>| {
                encore(&show).begin(&mut commands)
            });
            let label = if show.role() == Role::Replay { "Watch again" } else { "Play again" };
            again.with_children(|button| {
                let mut words = button.spawn(text(label, TextSize::Body, theme::INK));
                words.insert_if(
                    Interval(Timer::from_seconds(INTERVAL_SECONDS, TimerMode::Once)),
                    || evening.is_some(),
                );
            });
            if show.role() == Role::Play {
                row.button("Change the set-up").observe(go_to::<Activate>(Screen::WormsSetup));
            }
            row.button("Replays").observe(go_to::<Activate>(Screen::Replays));
            row.button("Main menu").observe(go_to::<Activate>(Screen::Menu));
        },
    );
}

fn encore(show: &Show) -> Programme {
    match show.session().replay() {
        Some(replay) => Programme::Watch(replay.clone()),
        None => rematch(show.game().settings()),
    }
}

fn count_down_to_next(
    mut commands: Commands,
    (show, evening, time): (Res<Show>, Res<Evening>, Res<Time>),
    interval: Single<(&mut Interval, &mut Text)>,
) {
    let (mut interval, mut text) = interval.into_inner();
    if interval.0.tick(time.delta()).just_finished() {
        encore(&show).begin(&mut commands);
    }
    let (number, seconds) = (evening.matches() + 1, interval.0.remaining_secs().ceil());
    set_text(&mut text, format!("Match {number} starts in {seconds}"));
}
