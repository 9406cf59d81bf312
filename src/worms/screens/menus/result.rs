//! The result screen: who won, how everyone did, and what to do next.

use std::cmp::Ordering;

use bevy::prelude::*;
use shell::saved::Saved;
use shell::screens::{RoomSlot, Screen, go_to};
use shell::theme;
use shell::theme::TextSize;
use shell::typography::{capitalised, set_text, text};
use shell::widgets::{Activate, Dismissed, Unasked, Widgets, footer, spawn_dialog};
use worms_game::career::contest::{Series, quick_levels};
use worms_game::career::league;
use worms_game::career::league::{Finish, League};
use worms_game::driving::next_match::NextMatch;
use worms_game::sharing::challenge::query_for;
use worms_sim::{Contest, Level, Match, MatchSetup, Outcome, TeamId};
use worms_view::models::Portraits;
use worms_view::on_screen::{MatchOnScreen, Presentation, Viewer, begin};
use worms_view::{ViewSet, WormsScreen};

use super::chart::spawn_chart;
use super::modes::start_quick_match;
use super::podium::spawn_podium;
use super::royale::{RoyaleSeries, finish_of, rematch};
use super::scoreboard::{LastColumn, spawn_scoreboard};
use crate::hud::{CoversHud, ranking, verdict};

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
    (series, league): (Res<RoyaleSeries>, Res<Saved<League>>),
    (time, mut waited): (Res<Time>, Local<f32>),
    mut portraits: Portraits,
    shown: Query<(), With<ResultScreen>>,
) {
    let is_mission = game.session().attempt().is_some();
    let Some(outcome) = game.outcome().filter(|_| shown.is_empty() && !is_mission) else {
        *waited = 0.0;
        return;
    };
    *waited += time.delta_secs();
    if *waited < CELEBRATION_SECONDS || game.has_reel_to_come() {
        return;
    }
    let ranking = ranking(&game);
    debug!("result: {outcome:?}, hash {}", game.session().hash());

    let setup = game.setup();
    let is_rated = presentation.is_series && league::is_rated(setup);
    let last_column = match Series::after(setup, outcome) {
        Some(best_of_three) => Some(LastColumn::wins(setup, |team| best_of_three.wins(team))),
        None if is_rated && !series.is_repeat => Some(LastColumn::ratings(setup, &league)),
        None => presentation.is_series.then(|| LastColumn::wins(setup, |team| series.wins(team))),
    };
    let finish = finish_of(&game);
    let news = match is_rated {
        true if series.is_repeat => Some("The league has rated this match before.".to_owned()),
        true => backed_news(setup, &league, &finish),
        false => news(setup, outcome),
    };
    let way_out = if game.session().table().is_online() { Screen::LOBBY } else { Screen::MENU };
    spawn_dialog(&mut commands, &verdict(game.setup(), outcome), 876.0, |panel| {
        if let Some(news) = news.filter(|_| game.session().is_live()) {
            panel.spawn((
                text(news, TextSize::Body, theme::INK),
                TextLayout::justify(Justify::Center),
            ));
        }
        panel.spawn(Node { column_gap: px(14), ..default() }).with_children(|halves| {
            halves.spawn(theme::equal_column()).with_children(|left| {
                spawn_scoreboard(left, &game, &ranking, last_column);
            });
            halves.spawn(theme::column()).with_children(|right| {
                spawn_podium(right, &game, (&ranking, &finish), &mut portraits);
                spawn_chart(right, game.setup(), game.session().health_history());
            });
        });
        let centred = Node { justify_content: JustifyContent::Center, ..theme::row() };
        panel
            .spawn(footer(centred))
            .with_children(|row| spawn_choices(row, &game, &viewer, *presentation));
    })
    .insert((ResultScreen, Unasked, CoversHud, DespawnOnExit(WormsScreen::MATCH)))
    .observe(go_to::<Dismissed>(way_out));
}

fn backed_news(setup: &MatchSetup, league: &League, finish: &Finish) -> Option<String> {
    let (club, team) = (league.backed()?, league.backed_in(setup)?);
    let place = finish.place(team);
    let is_shared = setup.team_ids().any(|other| other != team && finish.place(other) == place);
    let in_table = league.table().into_iter().position(|other| other == club)? + 1;
    let result = match place {
        _ if is_shared => format!("shares no. {place} here"),
        1 => "comes top".to_owned(),
        _ => format!("is no. {place} here"),
    };
    Some(format!("Your pick, {}, {result}, and is no. {in_table} in the league.", club.name))
}

/// What the result means for the quick matches, or for a best of three.
fn news(setup: &MatchSetup, outcome: Outcome) -> Option<String> {
    if let Some(series) = Series::after(setup, outcome) {
        let words =
            if series.is_decided() { "That wins the series!" } else { "Two wins take the series." };
        return Some(words.into());
    }
    let [level, next] = quick_levels(setup, outcome)?;
    let name = capitalised(next.name());
    Some(match next.cmp(&level) {
        Ordering::Greater => format!("You move up! Your next quick match is against a {name}."),
        Ordering::Less => format!("Your next quick match is a step easier, against a {name}."),
        Ordering::Equal if outcome == Outcome::Won(TeamId(0)) => {
            format!("There is nobody above a {name}.")
        }
        Ordering::Equal if level == Level::Rookie => {
            format!("Your next quick match is against a {name} again. Boot camp may help.")
        }
        Ordering::Equal => format!("Your next quick match is against a {name} again."),
    })
}

fn spawn_choices(
    row: &mut ChildSpawnerCommands,
    game: &MatchOnScreen,
    viewer: &Viewer,
    presentation: Presentation,
) {
    if game.session().table().is_online() {
        row.spawn((RoomSlot::Result, theme::row()));
    } else if viewer.may_play() && game.setup().contest == Contest::Quick {
        row.button("Next quick match").observe(start_quick_match);
        row.button("More ways to play").observe(go_to::<Activate>(WormsScreen::MODES));
    } else {
        spawn_rematch(row, game, viewer, presentation);
    }
    if presentation.is_series && league::is_rated(game.setup()) {
        row.button("League table").observe(go_to::<Activate>(WormsScreen::LEAGUE));
    }
    if !game.session().table().is_online() {
        query_for(game.setup()).into_iter().for_each(|query| row.link_button(query));
        row.button("Replays").observe(go_to::<Activate>(WormsScreen::REPLAYS));
    }
    row.button("Main menu").observe(go_to::<Activate>(Screen::MENU));
}

fn spawn_rematch(
    row: &mut ChildSpawnerCommands,
    game: &MatchOnScreen,
    viewer: &Viewer,
    presentation: Presentation,
) {
    let mut again = if presentation.is_series {
        let interval = Interval(Timer::from_seconds(INTERVAL_SECONDS, TimerMode::Once));
        let mut button = row.blank_button();
        button.with_child((interval, text("Next match", TextSize::Body, theme::INK)));
        button
    } else {
        row.button(match series_after(game) {
            _ if viewer.may_seek() => "Watch again",
            Some(series) if !series.is_decided() => "Next match",
            _ => "Play again",
        })
    };
    again.observe(
        |_: On<Activate>,
         mut commands: Commands,
         game: MatchOnScreen,
         league: Res<Saved<League>>| {
            begin(next_match(&game, &league), &mut commands);
        },
    );
    if viewer.may_play() {
        row.button("Change the set-up").observe(go_to::<Activate>(WormsScreen::SETUP));
    }
}

fn series_after(game: &Match) -> Option<Series<'_>> {
    Series::after(game.setup(), game.outcome()?)
}

fn next_match(game: &MatchOnScreen, league: &League) -> NextMatch {
    match game.session().replay() {
        Some(replay) => NextMatch::Watch(replay.clone()),
        None => {
            let contest = series_after(game).map_or(Contest::Single, Series::carried_on);
            rematch(&MatchSetup { contest, ..game.setup().clone() }, league)
        }
    }
}

fn count_down_to_next(
    mut commands: Commands,
    game: MatchOnScreen,
    (series, league): (Res<RoyaleSeries>, Res<Saved<League>>),
    time: Res<Time>,
    interval: Single<(&mut Interval, &mut Text)>,
) {
    let (mut interval, mut text) = interval.into_inner();
    if interval.0.tick(time.delta()).just_finished() {
        begin(next_match(&game, &league), &mut commands);
    }
    let (number, seconds) = (series.matches() + 1, interval.0.remaining_secs().ceil());
    set_text(&mut text, format!("Match {number} starts in {seconds}"));
}
