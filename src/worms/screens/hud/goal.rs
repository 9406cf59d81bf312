//! A mission's title, its limit, how its stars stand, and the way to its flag or its crates.

use bevy::prelude::*;
use shell::theme;
use shell::theme::TextSize;
use shell::typography::{one_line, set_text};
use shell::widgets::{Hint, HintLine, plate};
use worms_game::missions::Objective;
use worms_view::ViewSet;
use worms_view::actions::WormAction;
use worms_view::on_screen::{MatchOnScreen, Viewer};

use super::BlocksLabels;
use super::edge_arrows::{EdgeArrow, edge_arrow};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_tally, show_merits).in_set(ViewSet::Hud));
    app.add_systems(Update, point_at_goal.in_set(ViewSet::Mirror));
}

#[derive(Component)]
struct TurnsAndTime;

#[derive(Component)]
struct ArrowToGoal;

/// By its place among the mission's merits.
#[derive(Component)]
struct MeritLine(usize);

pub(super) fn spawn(hud: &mut ChildSpawnerCommands, game: &MatchOnScreen) {
    let Some(mission) = game.session().attempt().map(|attempt| attempt.mission()) else { return };
    let layout = Node { row_gap: px(2), ..theme::column() };
    hud.spawn((plate(layout), BlocksLabels)).with_children(|plate| {
        plate.spawn(one_line(&mission.title, TextSize::Body, theme::CREAM));
        plate.spawn((TurnsAndTime, one_line("", TextSize::Tiny, theme::FADED_CREAM)));
        for place in 0..mission.merits.len() {
            plate.spawn((MeritLine(place), one_line("", TextSize::Tiny, theme::GOLD)));
        }
    });
    hud.commands().spawn((ArrowToGoal, edge_arrow("★", theme::GOLD)));
    let again = if game.session().is_live() { "Retry" } else { "Try it yourself" };
    let retry = HintLine(vec![Hint::new(&[WormAction::RETRY], again)]);
    hud.spawn((Node::default(), BlocksLabels, children![retry]));
}

fn show_tally(game: MatchOnScreen, mut line: Single<&mut Text, With<TurnsAndTime>>) {
    let Some(attempt) = game.session().attempt() else { return };
    let limit = attempt.mission().turn_limit.map_or(String::new(), |most| format!(" of {most}"));
    let (turn, seconds) = (attempt.turns().max(1), attempt.time().seconds().floor());
    set_text(&mut line, format!("Turn {turn}{limit} · {seconds} s"));
}

fn show_merits(game: MatchOnScreen, mut lines: Query<(&MeritLine, &mut Text, &mut TextColor)>) {
    let Some(attempt) = game.session().attempt() else { return };
    for (&MeritLine(place), mut text, mut colour) in &mut lines {
        let Some((merit, holds)) = attempt.merits(&game).nth(place) else { continue };
        let (star, ink) = if holds { ('★', theme::GOLD) } else { ('☆', theme::FADED_CREAM) };
        set_text(&mut text, format!("{star} {merit}"));
        colour.set_if_neq(TextColor(ink));
    }
}

/// An enemy has an arrow already.
fn point_at_goal(
    game: MatchOnScreen,
    viewer: Viewer,
    mut arrow: Single<&mut EdgeArrow, With<ArrowToGoal>>,
) {
    let Some(attempt) = game.session().attempt() else { return };
    let is_enemy = attempt.step().is_some_and(|step| matches!(step.until, Objective::Beat(_)));
    arrow.target = attempt.nearest_goal(&game).filter(|_| viewer.is_in_control() && !is_enemy);
}
