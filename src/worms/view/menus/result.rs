//! The result screen: who won, how everyone did, and what to do next.

use bevy::prelude::*;

use super::chart::{spawn_chart, spawn_podium};
use super::royale::{RoyaleSeries, rematch};
use super::scoreboard::spawn_scoreboard;
use crate::shell::screens::{Screen, go_to};
use crate::shell::theme::{self, TextSize};
use crate::shell::typography::{set_text, text};
use crate::shell::widgets::{Activate, Dismissed, Unasked, Widgets, spawn_dialog};
use crate::worms::next_match::NextMatch;
use crate::worms::view::hud::{CoversHud, ranking, verdict};
use crate::worms::view::on_screen::{MatchOnScreen, Presentation, Viewer};
use crate::worms::view::{ViewSet, WormsScreen};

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
    (game, viewer, presentation): (MatchOnScreen, Viewer, Res<Presentation>),
    series: Res<RoyaleSeries>,
    time: Res<Time>,
    mut waited: Local<f32>,
    shown: Query<(), With<ResultScreen>>,
) {
    let Some(outcome) = game.outcome().filter(|_| shown.is_empty()) else {
        *waited = 0.0;
        return;
    };
    *waited += time.delta_secs();
    if *waited < CELEBRATION_SECONDS {
        return;
    }
    let ranking = ranking(&game);
    debug!("result: {outcome:?}, hash {}", game.session().hash());

    let series = presentation.is_series.then_some(&*series);
    spawn_dialog(&mut commands, &verdict(game.setup(), outcome), 876.0, |panel| {
        panel.spawn(Node { column_gap: px(14), ..default() }).with_children(|halves| {
            halves.spawn(theme::equal_column()).with_children(|left| {
                spawn_scoreboard(left, &game, &ranking, series);
            });
            halves.spawn(theme::column()).with_children(|right| {
                spawn_podium(right, game.setup(), &ranking);
                spawn_chart(right, game.setup(), game.session().health_history());
            });
        });
        let centred = Node { justify_content: JustifyContent::Center, ..theme::row() };
        panel.spawn(centred).with_children(|row| spawn_choices(row, &viewer, *presentation));
    })
    .insert((ResultScreen, Unasked, CoversHud, DespawnOnExit(WormsScreen::MATCH)))
    .observe(go_to::<Dismissed>(Screen::MENU));
}

fn spawn_choices(row: &mut ChildSpawnerCommands, viewer: &Viewer, presentation: Presentation) {
    let mut again = if presentation.is_series {
        let interval = Interval(Timer::from_seconds(INTERVAL_SECONDS, TimerMode::Once));
        let mut button = row.blank_button();
        button.with_child((interval, text("Next match", TextSize::Body, theme::INK)));
        button
    } else {
        row.button(if viewer.may_seek() { "Watch again" } else { "Play again" })
    };
    again.observe(|_: On<Activate>, mut commands: Commands, game: MatchOnScreen| {
        next_match(&game).begin(&mut commands);
    });
    if viewer.may_play() {
        row.button("Change the set-up").observe(go_to::<Activate>(WormsScreen::SETUP));
    }
    row.button("Replays").observe(go_to::<Activate>(WormsScreen::REPLAYS));
    row.button("Main menu").observe(go_to::<Activate>(Screen::MENU));
}

fn next_match(game: &MatchOnScreen) -> NextMatch {
    match game.session().replay() {
        Some(replay) => NextMatch::Watch(replay.clone()),
        None => rematch(game.setup()),
    }
}

fn count_down_to_next(
    mut commands: Commands,
    game: MatchOnScreen,
    series: Res<RoyaleSeries>,
    time: Res<Time>,
    interval: Single<(&mut Interval, &mut Text)>,
) {
    let (mut interval, mut text) = interval.into_inner();
    if interval.0.tick(time.delta()).just_finished() {
        next_match(&game).begin(&mut commands);
    }
    let (number, seconds) = (series.matches() + 1, interval.0.remaining_secs().ceil());
    set_text(&mut text, format!("Match {number} starts in {seconds}"));
}
