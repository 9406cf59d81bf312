//! Puts the window together: Bevy, the shell and both games.

#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod allocator;
mod engine;
mod logo;
mod menu;
mod splash;
#[cfg(test)]
pub(crate) mod tests;

use bevy::prelude::*;

use crate::shell::screens::Screen;
use crate::shell::seeds::Seeds;
use crate::shell::{self, Home};
use crate::start::Start;
use crate::storage::DataFolder;
use crate::tictactoe::view::BoardScreen;
use crate::worms::view::WormsScreen;
use crate::{tictactoe, worms};
pub(crate) use engine::WindowError;

/// Returns when the window closes.
pub(crate) fn run(start: Start) -> Result<(), WindowError> {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    allocator::keep_no_spare_memory();
    let mut app = engine::with_window()?;
    add_game(&mut app, DataFolder::locate(), Seeds::new(rand::random()), start);
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(WindowError::Lost),
    }
}

fn add_game(app: &mut App, folder: DataFolder, seeds: Seeds, start: Start) {
    app.insert_resource(Home(folder)).insert_resource(seeds);
    shell::plugin(app, &[tictactoe::view::CONTENT, worms::view::CONTENT]);
    app.add_plugins((logo::plugin, splash::plugin, menu::plugin));
    app.add_plugins((tictactoe::view::plugin, worms::view::plugin));
    let first_screen = match start {
        Start::Splash => Screen::SPLASH,
        Start::Worms(next_match) => {
            let screen = WormsScreen::opening(&next_match);
            app.insert_resource(*next_match);
            screen
        }
        Start::TicTacToe(setup) => {
            app.insert_resource(tictactoe::view::NextGame(setup));
            BoardScreen::GAME
        }
    };
    app.insert_state(first_screen);
}
