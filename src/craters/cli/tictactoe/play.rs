//! `craters tictactoe`: a game in the window, or failing that in the terminal.

use super::terminal;
use crate::cli::failure::{Outcome, remark};
use crate::cli::window;
use crate::flags::GameOptions;
use crate::start::Start;

pub(super) const EXAMPLES: &str = "\
Examples:
  craters tictactoe                                    you, as X, against the rules AI
  craters tictactoe --first master --second human      you, as O, against perfect play
  craters tictactoe --variant cube --second human      two people in a 3×3×3 cube
  craters tictactoe --variant numerical --terminal     no window";

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    #[command(flatten)]
    game: GameOptions,
    /// Play in the terminal, by typing cell numbers
    #[arg(long)]
    terminal: bool,
}

pub(super) fn run(arguments: Arguments) -> Outcome {
    let setup = arguments.game.setup();
    if !arguments.terminal {
        if window::has_display() {
            return window::open(Start::TicTacToe(setup));
        }
        remark("There is no display, so this game is in the terminal.");
    }
    terminal::play(setup)
}
