//! The tic-tac-toe commands.

mod analyse;
mod board;
mod duel;
mod lines;
mod memory;
mod play;
mod prove;
mod puzzles;
mod terminal;
mod train;

use std::ffi::OsString;

use tictactoe_game::ai::learner::Learner;
use tictactoe_game::rules::Variant;

use super::failure::{Outcome, remark};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Play tic-tac-toe, in a window or in the terminal
    #[command(name = "tictactoe", after_help = play::EXAMPLES)]
    Play(play::Arguments),
    /// Say who wins a tic-tac-toe position, how soon, and by which moves
    #[command(alias = "analyze", after_help = analyse::EXAMPLES)]
    Analyse(analyse::Arguments),
    /// Play two tic-tac-toe AIs against each other and count the results
    #[command(after_help = duel::EXAMPLES)]
    Duel(duel::Arguments),
    /// Give the tic-tac-toe learner practice, and show its learning curve
    #[command(after_help = train::EXAMPLES)]
    Train(train::Arguments),
    /// Show what the tic-tac-toe learner knows, or make it forget
    #[command(after_help = memory::EXAMPLES)]
    Memory(memory::Arguments),
    /// Find, or check, the proof that the first player wins qubic
    #[command(after_help = prove::EXAMPLES)]
    Prove(prove::Arguments),
    /// List the tic-tac-toe puzzles, and which are solved
    #[command(after_help = puzzles::EXAMPLES)]
    Puzzles(puzzles::Arguments),
}

impl Command {
    pub(super) fn run(self) -> Outcome {
        match self {
            Self::Play(arguments) => play::run(arguments),
            Self::Analyse(arguments) => analyse::run(arguments),
            Self::Duel(arguments) => duel::run(arguments),
            Self::Train(arguments) => train::run(arguments),
            Self::Memory(arguments) => memory::run(arguments),
            Self::Prove(arguments) => prove::run(arguments),
            Self::Puzzles(arguments) => puzzles::run(arguments),
        }
    }
}

/// A position may start with `-`, an empty cell, and would then be taken for a flag. A space in
/// front, which the notation ignores, prevents that.
pub(super) fn shield_position(argument: OsString) -> OsString {
    let is_position = |text: &&str| {
        text.starts_with('-')
            && text.len() >= Variant::Classic.geometry().cell_count()
            && text.chars().all(|c| "-_.xoXO123456789@,/|".contains(c) || c.is_whitespace())
    };
    argument.to_str().filter(is_position).map(|text| format!(" {text}").into()).unwrap_or(argument)
}

fn pass_on_notices(learner: &mut Learner) {
    for notice in learner.take_notices() {
        remark(format_args!("notice: {notice}"));
    }
}
