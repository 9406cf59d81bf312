//! The words beside the board: whose turn it is, and what the coach has to say.

use bevy::prelude::*;
use shell::input::Device;
use shell::saved::Saved;
use shell::typography::{capitalised, set_text};
use shell::widgets::set_shown;
use tictactoe_game::ai::Verdict;
use tictactoe_game::puzzles::PuzzleState;
use tictactoe_game::rules::{Ending, Move, Naming, Side, Variant};
use tictactoe_game::saved_games::SavedGames;

use super::coach::{Coach, Notes};
use super::cursor::Cursor;
use super::move_verdicts::MoveVerdicts;
use super::rewards::Unaided;
use super::saving::on_offer;
use super::{Playing, Series};
use crate::ViewSet;
use crate::learning::Learning;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_status, show_advice).in_set(Playing).in_set(ViewSet::Show));
}

#[derive(Component)]
pub(super) struct Status;

#[derive(Component)]
pub(super) struct Advice;

fn name(series: &Series, side: Side) -> String {
    match series.lone_person() {
        Some(_) => series.player_name(side),
        None if series.table().is_online() => series.player_name(side),
        None => series.setup().variant.side_name(side).to_owned(),
    }
}

fn show_status(
    series: Single<&Series, Changed<Series>>,
    mut text: Single<&mut Text, With<Status>>,
) {
    let (turn, name) = (series.position().turn(), |side| name(&series, side));
    let status = match (series.looking_back(), series.standing(), series.ending()) {
        (Some(0), ..) => "The start".to_owned(),
        (Some(number), ..) => format!("Move {number} of {}", series.game().moves().len()),
        (_, Some(PuzzleState::Solved), _) => "Solved!".to_owned(),
        (_, Some(PuzzleState::Failed), _) => "Not that way".to_owned(),
        (.., Some(Ending::Won(side))) if series.lone_person() == Some(side) => {
            "You win!".to_owned()
        }
        (.., Some(Ending::Won(side))) => format!("{} wins!", name(side)),
        (.., Some(Ending::Drawn)) => "A draw".to_owned(),
        _ if series.report().is_some_and(|report| report.is_paused) => "Paused".to_owned(),
        _ if series.lone_person() == Some(turn) => "Your move".to_owned(),
        _ if series.is_local(turn) => format!("{} to move", name(turn)),
        _ => format!("{} is thinking…", name(turn)),
    };
    debug!("status: {status}");
    set_text(&mut text, status);
}

fn show_advice(
    table: Single<(&Series, &Coach, &Cursor, &MoveVerdicts, &Unaided)>,
    learning: Res<Learning>,
    device: Res<Device>,
    saved: Res<Saved<SavedGames>>,
    advice: Single<(&mut Text, &mut Node), With<Advice>>,
) {
    let ((series, coach, cursor, verdicts, unaided), (mut text, mut node)) =
        (*table, advice.into_inner());
    let words = match (coach.review(), coach.hint(), coach.notes()) {
        _ if let Some(number) = series.looking_back() => {
            explain_move(series, coach, verdicts, number)
        }
        _ if series.puzzle().is_some() && series.is_over() => {
            explain_attempt(series, unaided).to_owned()
        }
        _ if coach.is_thinking() => "The coach is thinking…".to_owned(),
        (Some(review), ..) => review.in_words(Naming::Places),
        _ if series.is_over() => String::new(),
        // A verdict counts the moves of both sides, and a puzzle only the solver's.
        (_, Some((next, _)), _) if series.puzzle().is_some() => {
            format!("Play {}, the green tile.", Naming::Places.of(series.setup().variant, next))
        }
        (_, Some((_, advice)), _) => format!("{advice} It is the green tile."),
        _ if let Some(warning) = warning(series, coach) => warning,
        (.., Notes::Verdicts) => explain_verdicts(series, coach),
        (.., Notes::Memory) => explain_memory(series, cursor, &learning),
        _ if on_offer(series, &saved).is_some() => {
            "This is a new game. The one that you left stays saved.".to_owned()
        }
        _ => {
            [last_move(series), first_steps(series, *device).to_owned()].join(" ").trim().to_owned()
        }
    };
    set_shown(&mut node, !words.is_empty());
    set_text(&mut text, words);
}

fn explain_move(series: &Series, coach: &Coach, verdicts: &MoveVerdicts, number: usize) -> String {
    let Some(&played) = series.shown_moves().last() else {
        return "W wins, D draws and L loses, in that many moves of both sides. ? is not proved."
            .to_owned();
    };
    let mover = series.setup().variant.side_name(played.piece.side());
    let worth = match verdicts.of(number) {
        None => return "The coach is thinking…".to_owned(),
        Some(Verdict::Win(length)) if length.plies == 1 => format!("It wins the game for {mover}."),
        Some(Verdict::Unknown) => "The coach cannot prove who wins from here.".to_owned(),
        Some(verdict) => format!("With best play, a {verdict} for {mover}."),
    };
    let thrown_away = verdicts.threw_away(number).map(|result| format!(" It threw away {result}."));
    let slip = coach.review().and_then(|review| review.slip.as_ref());
    let better = slip
        .filter(|slip| slip.turn == number && slip.better != played)
        .map(|slip| format!(" Try {}.", Naming::Places.of(series.setup().variant, slip.better)));
    [Some(worth), thrown_away, better].into_iter().flatten().collect()
}

fn explain_attempt(series: &Series, unaided: &Unaided) -> &'static str {
    match series.standing() {
        Some(PuzzleState::Solved) if unaided.holds() => "",
        Some(PuzzleState::Solved) => "Solve it with no hint to earn its tick.",
        _ if series.position().winning_lines().count() > 0 => "That let the master win.",
        _ => "The master has a defence: you can no longer win in time.",
    }
}

fn warning(series: &Series, coach: &Coach) -> Option<String> {
    let (threats, variant) = (coach.warnings(series), series.setup().variant);
    let (first, rival) = (threats.first()?, name(series, series.position().turn().other()));
    Some(match variant {
        Variant::Ultimate => format!("{rival} would take a small board on a red tile."),
        _ if threats.has_several() => format!("{rival} threatens to win on each red tile."),
        _ => format!("{rival} threatens to win on the red tile: {}.", variant.place_name(first)),
    })
}

fn explain_verdicts(series: &Series, coach: &Coach) -> String {
    let Some(analysis) = coach.analysis() else { return String::new() };
    let mut words = "How each move ends with best play, in moves of both sides.".to_owned();
    if !series.setup().variant.is_small() {
        words += " W wins, D draws, L loses.";
    }
    let verdicts = || analysis.moves.iter().map(|&(_, verdict)| verdict);
    if verdicts().filter_map(Verdict::length).any(|length| !length.exact) {
        words += " ≤ is at most.";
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
        Some((_, recollection)) => format!("After this move {recollection}."),
        None if recalled.is_empty() => "It has never seen a move made from here.".to_owned(),
        None => "Each move shows how many games each side won after it, in colour if it is sure."
            .to_owned(),
    };
    format!("The learner remembers {}. {detail}", memory.extent())
}

/// On a large board, where the last piece went.
fn last_move(series: &Series) -> String {
    let (variant, position) = (series.setup().variant, series.position());
    let Some(last) = series.game().last_move().filter(|_| !variant.is_small()) else {
        return String::new();
    };
    let played = format!(
        "{} played {}.",
        capitalised(&name(series, last.piece.side())),
        variant.place_name(last.cell)
    );
    match position.large_board().sent_to() {
        _ if variant != Variant::Ultimate || !series.awaits_person() => played,
        Some(_) => format!("{played} That sends you to the golden board."),
        None => format!("{played} Its board is finished, so choose any golden one."),
    }
}

/// The controls are taught until the first move has been made.
fn first_steps(series: &Series, device: Device) -> &'static str {
    let is_new = series.games_begun() == 0 && !series.has_persons_move();
    match (series.setup().variant, device) {
        _ if !is_new || !series.awaits_person() => "",
        (Variant::Numerical, Device::Gamepad) => {
            "Pick a number from your tray, then a tile for it."
        }
        (Variant::Numerical, Device::Touch) => "Tap a number in your tray, then a tile for it.",
        (Variant::Ultimate, Device::Touch) => "Tap a golden board, then a square of the flat grid.",
        (Variant::Cube | Variant::Qubic, Device::Touch) => {
            "Choose a layer with ▲ ▼, then tap a square of the flat grid."
        }
        (_, Device::Touch) => "Tap a tile to place your piece.",
        (Variant::Numerical, _) => {
            "Click a number in your tray, or type it. Then click a tile for it."
        }
        (_, Device::Gamepad) => "Move to a tile, and place your piece.",
        (Variant::Classic, _) => "Click a tile to place your piece.",
        (Variant::Ultimate, _) => {
            "Click a tile on a golden board. Blue shows where it sends your rival."
        }
        _ => {
            "Click a tile, in the cube or in the flat layers. Yellow ones share a line with it. Drag to turn the cube."
        }
    }
}
