//! Noughts & Craters: 3D tic-tac-toe, worms against AI teams, and an all-AI battle royale.
//!
//! The stable interface is the `craters` command. `docs/architecture.md` is the map of the code.

// Part of what the rules and the AIs offer is read only by the window.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

#[cfg(feature = "window")]
mod app;
#[cfg(feature = "benchmarks")]
#[doc(hidden)]
pub mod benchmarks;
mod cli;
mod edited_file;
mod job;
#[cfg(feature = "window")]
mod shell;
mod start;
mod storage;
mod tictactoe;
mod worms;

/// Runs the `craters` command with this process's arguments.
pub fn run() -> std::process::ExitCode {
    cli::run()
}
