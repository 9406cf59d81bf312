//! What a player types at the prompt.

use store::printable;
use tictactoe_game::rules::{Move, Piece, Position, Variant};

pub(super) const COMMANDS: &str =
    "You can also type hint, moves, memory, undo, redo, help or quit.";

pub(super) enum Typed {
    Play(Move),
    Hint,
    Moves,
    Memory,
    Undo,
    Redo,
    Help,
    Quit,
}

impl Typed {
    /// The error tells the player what was wrong. A move that is returned is legal.
    pub(super) fn parse(text: &str, position: &Position) -> Result<Self, String> {
        Ok(match text.to_lowercase().as_str() {
            "hint" => Self::Hint,
            "moves" => Self::Moves,
            "memory" => Self::Memory,
            "undo" | "u" => Self::Undo,
            "redo" | "r" => Self::Redo,
            "help" | "h" | "?" => Self::Help,
            "quit" | "q" | "exit" => Self::Quit,
            _ => Self::Play(parse_move(text, position)?),
        })
    }
}

pub(super) fn how_to_move(variant: Variant) -> String {
    let cells = variant.geometry().cell_count();
    match variant {
        Variant::Numerical => {
            format!(
                "Type a cell from 1 to {cells}, then the number to put there: 2 7 puts 7 on cell 2."
            )
        }
        Variant::Ultimate => "Type one of the cell numbers shown on the right.".to_owned(),
        _ => format!("Type the number of a cell, from 1 to {cells}."),
    }
}

fn parse_move(text: &str, position: &Position) -> Result<Move, String> {
    let variant = position.variant();
    let not_a_move = || format!("\"{}\" is not a move. {}", printable(text), how_to_move(variant));
    let words = text.split(|c: char| c.is_whitespace() || ",:=".contains(c));
    let numbers: Result<Vec<usize>, _> = words.filter(|w| !w.is_empty()).map(str::parse).collect();
    let (cell, piece) = match (variant, numbers.map_err(|_| not_a_move())?.as_slice()) {
        (Variant::Numerical, &[cell, number @ 1..=9]) => (cell, Piece::Number(number as u8)),
        (Variant::Numerical, _) => return Err(not_a_move()),
        (_, &[cell]) => (cell, Piece::Mark(position.turn())),
        _ => return Err(not_a_move()),
    };
    let no_such_cell = || format!("There is no cell {cell}. {}", how_to_move(variant));
    let attempt = Move { cell: variant.geometry().cell(cell).ok_or_else(no_such_cell)?, piece };
    position.check(attempt).map_err(|why| format!("That is not allowed: {why}."))?;
    Ok(attempt)
}
