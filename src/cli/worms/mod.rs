//! The worms commands.

use super::failure::Outcome;

#[derive(clap::Subcommand)]
pub(super) enum Command {}

impl Command {
    pub(super) fn run(self) -> Outcome {
        match self {}
    }
}

pub(super) fn open_menu() -> Outcome {
    Err(super::Failure::work("this build has no menu"))
}
