//! `craters tictactoe`: a game in the window, or failing that in the terminal.

use super::{BoardChoice, SeedChoice, terminal};
use crate::cli::failure::{Outcome, remark};
use crate::cli::window;
use crate::start::Start;
use crate::tictactoe::ai::{Player, Setup};

pub(super) const EXAMPLES: &str = "\
Examples:
  craters tictactoe                                    you, as X, against the rules AI
  craters tictactoe --first master --second human      you, as O, against perfect play
  craters tictactoe --variant cube --second human      two people in a 3×3×3 cube
  craters tictactoe --variant numerical --terminal     no window";

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    #[command(flatten)]
    board: BoardChoice,
    /// Who moves first, with X or the odd numbers
    #[arg(long, value_name = "P", ignore_case = true, default_value = "human")]
    first: Player,
    /// Who moves second, with O or the even numbers
    #[arg(long, value_name = "P", ignore_case = true, default_value = "rules")]
    second: Player,
    #[command(flatten)]
    seed: SeedChoice,
    /// Play in the terminal, by typing cell numbers
    #[arg(long)]
    terminal: bool,
}

pub(super) fn run(arguments: Arguments) -> Outcome {
    let setup = Setup {
        variant: arguments.board.variant,
        players: [arguments.first, arguments.second],
        seed: arguments.seed.or_random(),
    };
    if !arguments.terminal {
        if window::has_display() {
            return window::open(Start::TicTacToe(setup));
        }
        remark("There is no display, so this game is in the terminal.");
    }
    terminal::play(setup)
}
