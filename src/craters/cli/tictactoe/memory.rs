//! `craters memory`: what the learner knows.

use std::io::{self, Write};

use store::{DataFolder, printable};
use tictactoe_game::ai::learner::{Learner, MAX_BOARDS, Memory, MemoryFile};
use tictactoe_game::rules::Position;

use super::board::Drawing;
use super::pass_on_notices;
use crate::cli::failure::{Failure, Outcome};
use crate::flags::BoardChoice;

pub(super) const EXAMPLES: &str = "\
Examples:
  craters memory                          how much it knows, and how each opening has gone
  craters memory x...o....                how each move from this position has gone
  craters memory --variant cube --reset   forget the cube";

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    #[command(flatten)]
    board: BoardChoice,
    /// Forget every game on this board
    #[arg(long)]
    reset: bool,
    /// Written as for `craters analyse` [default: the empty board]
    position: Option<String>,
}

pub(super) fn run(Arguments { board, reset, position }: Arguments) -> Outcome {
    let (variant, folder) = (board.variant, DataFolder::locate());
    let parse = |text: String| {
        let refuse = |why| Failure::work(format_args!("\"{}\": {why}", printable(text.trim())));
        Position::parse(variant, &text).map_err(refuse)
    };
    let position = position.map(parse).transpose()?;
    let mut output = io::stdout();
    if reset {
        let mut learner = Learner::open(&folder, variant);
        learner.forget_everything().map_err(Failure::work)?;
        pass_on_notices(&mut learner);
        return Ok(writeln!(output, "The learner has forgotten all it knew of {variant}.")?);
    }

    let memory = MemoryFile::new(&folder, variant).read().map_err(Failure::work)?;
    let position = position.unwrap_or(Position::empty(variant));
    write!(output, "At {variant} the learner remembers {}", memory.extent())?;
    writeln!(
        output,
        " (it has room for {MAX_BOARDS}).\n\n{}",
        Drawing { position: &position, last_move: None }
    )?;
    Ok(write_recollections(&mut output, &memory, &position)?)
}

pub(super) fn write_recollections(
    output: &mut impl Write,
    memory: &Memory,
    position: &Position,
) -> io::Result<()> {
    let (recalled, favourites) = (memory.recall(position), memory.favourites(position));
    if position.is_over() {
        return writeln!(output, "This game is over, so there is no move to remember.");
    }
    if recalled.is_empty() {
        if favourites.len() == position.moves().count() {
            return writeln!(
                output,
                "It knows nothing of this position, and would play at random."
            );
        }
        let picks: Vec<_> = favourites.iter().map(ToString::to_string).collect();
        return writeln!(
            output,
            "It has tried no move here. By the lines it knows, it would pick from: {}.",
            picks.join(", ")
        );
    }
    let mover = position.variant().side_name(position.turn());
    writeln!(
        output,
        "How games have gone after each move of {mover}'s (* marks those it would pick from):"
    )?;
    for next in position.moves() {
        let star = if favourites.contains(&next) { '*' } else { ' ' };
        match recalled.iter().find(|(met, _)| *met == next) {
            Some((_, recollection)) => writeln!(output, "{star} {next}: {recollection}")?,
            None => writeln!(output, "{star} {next}: never tried")?,
        }
    }
    Ok(())
}
