//! Noughts & Craters: 3D tic-tac-toe, worms against AI teams, and an all-AI battle royale.
//!
//! The stable interface is the `craters` command. `docs/architecture.md` is the map of the code.

mod app;
mod cli;
mod shell;
mod storage;
mod tictactoe;
mod worms;

/// Runs the `craters` command with this process's arguments.
pub fn run() -> std::process::ExitCode {
    cli::run()
}
