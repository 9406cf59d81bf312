//! The result screen: who won, how everyone did, and what to do next.

use bevy::prelude::*;

use super::chart::{spawn_chart, spawn_podium};
use super::royale::{Evening, rematch};
use super::scoreboard::spawn_scoreboard;
use crate::shell::screens::{Screen, go_to};
use crate::shell::theme::{self, TextSize};
use crate::shell::widgets::{Activate, Dismissed, Widgets, set_text, spawn_dialog, text};
use crate::worms::next_match::NextMatch;
use crate::worms::view::ViewSet;
use crate::worms::view::hud::{CoversHud, ranking, verdict};
use crate::worms::view::show::{Role, Show};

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
    show: Res<Show>,
    evening: Res<Evening>,
    time: Res<Time>,
    mut waited: Local<f32>,
    shown: Query<(), With<ResultScreen>>,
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

    let evening = (show.role() == Role::Royale).then_some(&*evening);
    spawn_dialog(&mut commands, &verdict(game.settings(), outcome), 876.0, |panel| {
        panel.spawn(Node { column_gap: px(14), ..default() }).with_children(|halves| {
            halves.spawn(theme::equal_column()).with_children(|left| {
                spawn_scoreboard(left, game, &ranking, evening);
            });
            halves.spawn(theme::column()).with_children(|right| {
                spawn_podium(right, game.settings(), &ranking);
                spawn_chart(right, game.settings(), show.session().health_history());
            });
        });
        let centred = Node { justify_content: JustifyContent::Center, ..theme::row() };
        panel.spawn(centred).with_children(|row| spawn_choices(row, show.role()));
    })
    .insert((ResultScreen, CoversHud, DespawnOnExit(Screen::Worms)))
    .observe(go_to::<Dismissed>(Screen::Menu));
}

fn spawn_choices(row: &mut ChildSpawnerCommands, role: Role) {
    let mut again = match role {
        Role::Royale => {
            let interval = Interval(Timer::from_seconds(INTERVAL_SECONDS, TimerMode::Once));
            let mut button = row.blank_button();
            button.with_child((interval, text("Next match", TextSize::Body, theme::INK)));
            button
        }
        Role::Replay => row.button("Watch again"),
        _ => row.button("Play again"),
    };
    again.observe(|_: On<Activate>, mut commands: Commands, show: Res<Show>| {
        encore(&show).begin(&mut commands);
    });
    if role == Role::Play {
        row.button("Change the set-up").observe(go_to::<Activate>(Screen::WormsSetup));
    }
    row.button("Replays").observe(go_to::<Activate>(Screen::Replays));
    row.button("Main menu").observe(go_to::<Activate>(Screen::Menu));
}

fn encore(show: &Show) -> NextMatch {
    match show.session().replay() {
        Some(replay) => NextMatch::Watch(replay.clone()),
        None => rematch(show.game().settings()),
    }
}

fn count_down_to_next(
    mut commands: Commands,
    show: Res<Show>,
    evening: Res<Evening>,
    time: Res<Time>,
    interval: Single<(&mut Interval, &mut Text)>,
) {
    let (mut interval, mut text) = interval.into_inner();
    if interval.0.tick(time.delta()).just_finished() {
        encore(&show).begin(&mut commands);
    }
    let (number, seconds) = (evening.matches() + 1, interval.0.remaining_secs().ceil());
    set_text(&mut text, format!("Match {number} starts in {seconds}"));
}
