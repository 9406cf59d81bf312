//! Noughts & Craters: 3D tic-tac-toe, worms against AI teams, and an all-AI battle royale.
//!
//! The stable interface is the `craters` command. `docs/architecture.md` is the map of the code.

// Part of what the rules and the AIs offer is read only by the window, and part only by commands.
#![cfg_attr(any(not(feature = "window"), target_arch = "wasm32"), allow(dead_code, unused_imports))]

#[cfg(feature = "window")]
mod app;
#[cfg(feature = "benchmarks")]
#[doc(hidden)]
pub mod benchmarks;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod edited_file;
mod flags;
mod job;
mod link;
#[cfg(target_arch = "wasm32")]
mod page;
#[cfg(feature = "window")]
mod shell;
mod start;
mod storage;
mod tictactoe;
#[cfg(target_arch = "wasm32")]
mod web;
mod worms;

/// Runs the `craters` command with this process's arguments.
pub fn run() -> std::process::ExitCode {
    std::cfg_select! {
        target_arch = "wasm32" => { web::await_the_page() }
        _ => { cli::run() }
    }
}
