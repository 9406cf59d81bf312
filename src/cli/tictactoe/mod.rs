//! The tictactoe commands.

use super::failure::Outcome;

#[derive(clap::Subcommand)]
pub(super) enum Command {}

impl Command {
    pub(super) fn run(self) -> Outcome {
        match self {}
    }
}
