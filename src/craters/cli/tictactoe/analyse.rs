//! `craters analyse`: the master's verdict on positions.

use std::io::{self, Write};

use serde::Serialize;
use store::printable;
use tictactoe_game::ai::{Analysis, Master, Verdict};
use tictactoe_game::rules::{Ending, Move, Position, Side, Variant};

use super::lines::{Line, Lines, MAX_LINE_BYTES};
use crate::cli::failure::{Failure, Outcome, remark};
use crate::flags::BoardChoice;
use crate::json_line::write_json_line;

pub(super) const EXAMPLES: &str = "\
A position is one character a cell, left to right, top row first, layer by layer: x (moves first),
o, a digit in numerical, and . _ or - for empty. Case, white space, commas, / and | are ignored.
Ultimate is nine rows of nine, and then @1 to @9 if the player has been sent to that small board.

Examples:
  craters analyse xx.oo....
  craters analyse --variant numerical --json '.1./.../...'
  craters analyse --variant cube < positions.txt";

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    #[command(flatten)]
    board: BoardChoice,
    /// Print one JSON object a position
    #[arg(long)]
    json: bool,
    /// With none, positions are read from standard input, one a line
    #[arg(value_name = "POSITION")]
    positions: Vec<String>,
}

pub(super) fn run(Arguments { board, json, positions }: Arguments) -> Outcome {
    let mut analyst =
        Analyst { variant: board.variant, json, master: Master::default(), refused: 0 };
    for position in &positions {
        analyst.answer(position.trim(), "")?;
    }
    if positions.is_empty() {
        let mut lines = Lines::of_standard_input();
        for number in 1_u64.. {
            let place = format!("line {number}: ");
            match lines.read()? {
                None => break,
                Some(Line::Text(text)) if text.is_empty() => {}
                Some(Line::Text(text)) => analyst.answer(&text, &place)?,
                Some(Line::TooLong(start)) => {
                    let why = format!("the line is over the limit of {MAX_LINE_BYTES} bytes");
                    analyst.refuse(&start, &place, &why)?;
                }
            }
        }
    }
    if analyst.refused == 0 { Ok(()) } else { Err(Failure::Reported) }
}

struct Analyst {
    variant: Variant,
    json: bool,
    master: Master,
    refused: u64,
}

impl Analyst {
    fn answer(&mut self, text: &str, place: &str) -> io::Result<()> {
        let position = match Position::parse(self.variant, text) {
            Ok(position) => position,
            Err(why) => return self.refuse(text, place, &why.to_string()),
        };
        let analysis = self.master.analyse(&position);
        if self.json {
            write_json_line(&mut io::stdout(), &Answer::new(&position, &analysis))
        } else {
            writeln!(io::stdout(), "{position}  {}", in_words(&position, &analysis))
        }
    }

    fn refuse(&mut self, position: &str, place: &str, error: &str) -> io::Result<()> {
        self.refused += 1;
        if self.json {
            return write_json_line(&mut io::stdout(), &Refusal { position, error });
        }
        remark(format_args!("error: {place}\"{}\": {error}", printable(position)));
        Ok(())
    }
}

fn in_words(position: &Position, analysis: &Analysis) -> String {
    let name = |side| position.variant().side_name(side);
    match position.ending() {
        Some(Ending::Won(side)) => format!("{} has won", name(side)),
        Some(Ending::Drawn) => "drawn".to_owned(),
        None => {
            let best: Vec<_> = analysis.best.iter().map(Move::to_string).collect();
            let kind = if analysis.verdict == Verdict::Unknown { "best guess" } else { "best" };
            let (mover, verdict) = (name(position.turn()), analysis.verdict);
            format!("{mover} to move: {verdict}; {kind}: {}", best.join(", "))
        }
    }
}

#[derive(Serialize)]
struct Refusal<'a> {
    position: &'a str,
    error: &'a str,
}

#[derive(Serialize)]
struct Answer {
    position: String,
    to_move: Option<Side>,
    winner: Option<Side>,
    value: Option<&'static str>,
    plies: Option<usize>,
    /// Present when the result is proved but a quicker way to it is not ruled out.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    plies_at_most: bool,
    best: Vec<BestMove>,
}

#[derive(Serialize)]
struct BestMove {
    cell: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<u8>,
}

impl Answer {
    fn new(position: &Position, analysis: &Analysis) -> Self {
        let (goes_on, length) = (!position.is_over(), analysis.verdict.length());
        let best = |next: &Move| BestMove { cell: next.cell.number(), number: next.piece.number() };
        Self {
            position: position.to_string(),
            to_move: goes_on.then(|| position.turn()),
            winner: position.ending().and_then(Ending::winner),
            value: goes_on.then(|| analysis.verdict.name()),
            plies: if goes_on { length.map(|length| length.plies) } else { Some(0) },
            plies_at_most: length.is_some_and(|length| !length.exact),
            best: analysis.best.iter().map(best).collect(),
        }
    }
}
