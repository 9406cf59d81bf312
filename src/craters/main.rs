//! Noughts & Craters: 3D tic-tac-toe, worms against AI teams, and an all-AI battle royale.
//!
//! The stable interface is the `craters` command. `docs/architecture.md` is the map of the code.

// Part of what flags and links say is read only by the window, and part only by commands.
#![cfg_attr(any(not(feature = "window"), target_arch = "wasm32"), allow(dead_code, unused_imports))]

#[cfg(feature = "window")]
mod app;
mod backup;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod flags;
mod json_line;
mod link;
#[cfg(target_arch = "wasm32")]
mod page;
mod room_report;
#[cfg(not(target_arch = "wasm32"))]
mod site_folder;
mod start;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(feature = "window")]
const GAMES: [shell::GameContent; 2] = [tictactoe_view::CONTENT, worms_screens::CONTENT];

fn main() -> std::process::ExitCode {
    std::cfg_select! {
        target_arch = "wasm32" => { web::await_the_page() }
        _ => { cli::run() }
    }
}
