//! `craters puzzles`: the puzzles, and which are solved.

use std::io::{self, Write};

use futures_lite::future;
use serde::Serialize;
use store::{DataFolder, JsonFile};
use tictactoe_game::puzzles;
use tictactoe_game::puzzles::{PUZZLES, Solved};

use crate::cli::failure::{Failure, Outcome};
use crate::cli::progress::progress_bar;
use crate::flags::SeedChoice;
use crate::json_line::write_json_line;

pub(super) const EXAMPLES: &str = "\
They are played in the window: choose Tic-tac-toe, and then Puzzles.

Examples:
  craters puzzles
  craters puzzles --find --seed 1    how the game's own set was made";

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    /// Print one JSON object a puzzle
    #[arg(long, conflicts_with = "find")]
    json: bool,
    /// Search for a new set, and print it with its answers
    #[arg(long)]
    find: bool,
    #[command(flatten)]
    seed: SeedChoice,
}

#[derive(Serialize)]
struct Listing {
    number: usize,
    variant: &'static str,
    position: String,
    moves: usize,
    grade: &'static str,
    solved: bool,
    today: bool,
}

pub(super) fn run(Arguments { json, find, seed }: Arguments) -> Outcome {
    let mut output = io::stdout();
    if find {
        let progress = progress_bar(puzzles::number_wanted() as u64, "puzzles");
        let found = future::block_on(puzzles::find(seed.or_random(), |_| progress.inc(1)));
        drop(progress);
        return Ok(output.write_all(puzzles::as_text(&found).as_bytes())?);
    }
    let solved = Solved::read(&DataFolder::locate()).map_err(Failure::work)?;
    let todays = puzzles::index_for_day(puzzles::today());
    for (index, puzzle) in PUZZLES.iter().enumerate() {
        let listing = Listing {
            number: index + 1,
            variant: puzzle.position.variant().name(),
            position: puzzle.position.to_string(),
            moves: puzzle.moves,
            grade: puzzle.grade().name(),
            solved: solved.has(puzzle),
            today: index == todays,
        };
        if json {
            write_json_line(&mut output, &listing)?;
        } else {
            writeln!(output, "{}", in_words(&listing))?;
        }
    }
    Ok(())
}

fn in_words(
    Listing { number, variant, position, moves, grade, solved, today }: &Listing,
) -> String {
    let [solved, today] =
        [if *solved { "solved" } else { "" }, if *today { "  (today's)" } else { "" }];
    format!("{number:>3}  {solved:<6}  {grade:<9}  {variant:<9}  win in {moves}  {position}{today}")
}
