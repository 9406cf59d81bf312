//! The words beside the board: whose turn it is, and what the coach has to say.

use bevy::prelude::*;

use super::coach::{Coach, Notes};
use super::cursor::Cursor;
use super::score::player_name;
use super::{Playing, Series};
use crate::shell::input::Device;
use crate::shell::typography::set_text;
use crate::shell::widgets::set_shown;
use crate::tictactoe::ai::Verdict;
use crate::tictactoe::rules::{Ending, Move, Side, Variant};
use crate::tictactoe::view::ViewSet;
use crate::tictactoe::view::learning::Learning;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_status, show_advice).in_set(Playing).in_set(ViewSet::Show));
}

#[derive(Component)]
pub(super) struct Status;

#[derive(Component)]
pub(super) struct Advice;

fn show_status(
    series: Single<&Series, Changed<Series>>,
    mut text: Single<&mut Text, With<Status>>,
) {
    let (setup, turn) = (series.setup, series.position().turn());
    let name = |side: Side| match series.lone_person() {
        Some(_) => player_name(&setup, side),
        None => setup.variant.side_name(side).to_owned(),
    };
    let status = match series.position().ending() {
        Some(Ending::Won(side)) if series.lone_person() == Some(side) => "You win!".to_owned(),
        Some(Ending::Won(side)) => format!("{} wins!", name(side)),
        Some(Ending::Drawn) => "A draw".to_owned(),
        None if series.lone_person() == Some(turn) => "Your move".to_owned(),
        None if setup.is_person(turn) => format!("{} to move", name(turn)),
        None => format!("{} is thinking…", name(turn)),
    };
    debug!("status: {status}");
    set_text(&mut text, status);
}

fn show_advice(
    table: Single<(&Series, &Coach, &Cursor)>,
    learning: Res<Learning>,
    device: Res<Device>,
    advice: Single<(&mut Text, &mut Node), With<Advice>>,
) {
    let ((series, coach, cursor), (mut text, mut node)) = (*table, advice.into_inner());
    let words = match (coach.review(), coach.hint(), coach.notes()) {
        _ if coach.is_thinking() => "The coach is thinking…".to_owned(),
        (Some(review), ..) => review.to_string(),
        _ if series.position().is_over() => String::new(),
        (_, Some((_, advice)), _) => format!("{advice} It is the green tile."),
        (.., Notes::Verdicts) => explain_verdicts(series, coach),
        (.., Notes::Memory) => explain_memory(series, cursor, &learning),
        _ => first_steps(series, *device).to_owned(),
    };
    set_shown(&mut node, !words.is_empty());
    set_text(&mut text, words);
}

fn explain_verdicts(series: &Series, coach: &Coach) -> String {
    let Some(analysis) = coach.analysis() else { return String::new() };
    let mut words =
        "How each move ends with best play, and after how many moves of both sides.".to_owned();
    if !series.setup.variant.geometry().is_flat() {
        words += " W wins, D draws, L loses.";
    }
    let verdicts = || analysis.moves.iter().map(|&(_, verdict)| verdict);
    if verdicts().filter_map(Verdict::length).any(|length| !length.exact) {
        words += " ≤ means at most.";
    }
    if verdicts().any(|verdict| verdict == Verdict::Unknown) {
        words += " ? is not proved.";
    }
    words
}

fn explain_memory(series: &Series, cursor: &Cursor, learning: &Learning) -> String {
    let Some(memory) = learning.memory() else { return String::new() };
    let recalled = memory.recall(series.position());
    let pointed = cursor
        .cell
        .zip(cursor.in_hand(series.position()))
        .map(|(cell, piece)| Move { cell, piece });
    let detail = match recalled.iter().find(|(met, _)| Some(*met) == pointed) {
        Some((_, recollection)) => format!("This move: {recollection}."),
        None if recalled.is_empty() => "It knows nothing of this one.".to_owned(),
        None => "Each move shows the games it won, drew and lost.".to_owned(),
    };
    format!("The learner remembers {}. {detail}", memory.extent())
}

/// The controls are taught until the first game is under way.
fn first_steps(series: &Series, device: Device) -> &'static str {
    let is_new = series.games_begun == 0 && series.position().placed() < 4;
    match (series.setup.variant, device) {
        _ if !is_new || !series.awaits_person() => "",
        (Variant::Numerical, _) => "Pick a number from your tray, then a tile for it.",
        (_, Device::Gamepad) => "Move to a tile, and place your piece.",
        (Variant::Classic, _) => "Click a tile to place your piece.",
        _ => "Click a tile on any layer. Drag to turn the cube, and scroll to zoom.",
    }
}
