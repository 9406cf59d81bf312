//! The puzzles that ship, as text: a line each, of board, position, moves and key.

use std::sync::LazyLock;

use jiff::civil::Date;
use rand::seq::SliceRandom;

use super::Puzzle;
use crate::ai::dice_for;
use crate::rules::{Position, Variant};

const HEADER: &str = "craters puzzles 1\n";

/// From the easiest to the hardest.
pub static PUZZLES: LazyLock<Vec<Puzzle>> =
    LazyLock::new(|| parse(assets::PUZZLES).expect("a test reads every puzzle"));

pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

/// Each puzzle has its day before any has a second.
pub fn index_for_day(day: Date) -> usize {
    let mut order: Vec<_> = (0..PUZZLES.len()).collect();
    order.shuffle(&mut dice_for(0, 0));
    let days = day.duration_since(Date::ZERO).as_hours() / 24;
    order[days.rem_euclid(order.len() as i64) as usize]
}

pub fn as_text(puzzles: &[Puzzle]) -> String {
    let line = |Puzzle { position, moves, key }: &Puzzle| {
        format!("{} {position} {moves} {} {}\n", position.variant(), key.cell, key.piece.symbol())
    };
    HEADER.to_owned() + &puzzles.iter().map(line).collect::<String>()
}

fn parse(text: &str) -> Option<Vec<Puzzle>> {
    let puzzle = |line: &str| {
        let [variant, position, moves, cell, piece] = line.split(' ').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let position = Position::parse(Variant::named(variant)?, position).ok()?;
        let mut keys = position.moves().filter(|key| key.cell.to_string() == cell);
        let key = keys.find(|key| piece.starts_with(key.piece.symbol()))?;
        Some(Puzzle { position, moves: moves.parse().ok()?, key })
    };
    let mut lines = text.lines();
    lines.next().filter(|&header| header == HEADER.trim_end())?;
    lines.map(puzzle).collect()
}
