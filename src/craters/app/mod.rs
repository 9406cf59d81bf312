//! Puts the window together: Bevy, the shell and both games.

#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod allocator;
mod backups;
#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod engine;
mod logo;
mod menu;
#[cfg(not(target_arch = "wasm32"))]
mod rooms;
mod splash;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use desktop::WindowError;
use shell::Home;
use shell::screens::Screen;
use shell::seeds::Seeds;
use shell::toast::Toast;
use store::DataFolder;
use tictactoe_view::BoardScreen;
use worms_view::WormsScreen;

use crate::start::Start;

/// Returns when the window closes.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn run(start: Start) -> Result<(), WindowError> {
    let mut app = desktop::in_a_window()?;
    add_game(&mut app, DataFolder::locate(), Seeds::new(rand::random()), start);
    let downloads = dirs::download_dir().or_else(dirs::home_dir).unwrap_or_default();
    app.insert_resource(backups::BackupFolder(downloads));
    app.insert_resource(rooms::hosting(
        online_server::address_on_this_network,
        DataFolder::locate(),
    ));
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(WindowError::Lost),
    }
}

/// Returns at once, and leaves the browser to run the frames.
#[cfg(target_arch = "wasm32")]
pub(crate) fn run_in_page(
    start: Start,
    site: Option<online_protocol::Site>,
    log_filter: Option<String>,
) {
    let mut app = browser::on_the_canvas(log_filter);
    add_game(&mut app, DataFolder::locate(), Seeds::new(rand::random()), start);
    site.into_iter().for_each(|site| _ = app.insert_resource(online_view::OwnSite(site)));
    app.add_plugins(browser::plugin).run();
}

fn add_game(app: &mut App, folder: DataFolder, seeds: Seeds, start: Start) {
    app.insert_resource(Home(folder)).insert_resource(seeds);
    shell::plugin(app, &crate::GAMES);
    app.add_plugins((logo::plugin, splash::plugin, menu::plugin, backups::plugin));
    app.add_plugins((
        tictactoe_view::plugin,
        worms_view::plugin,
        worms_screens::plugin,
        online_view::plugin,
    ));
    let first_screen = open(app, start);
    app.insert_state(first_screen);
}

fn open(app: &mut App, start: Start) -> Screen {
    match start {
        Start::Cautioned(start, caution) => {
            app.world_mut().write_message(Toast::problem("Made under other rules", caution));
            open(app, *start)
        }
        Start::Splash => Screen::SPLASH,
        Start::Worms(next_match) => {
            let screen = WormsScreen::opening(&next_match);
            app.insert_resource(*next_match);
            screen
        }
        Start::TicTacToe(setup) => {
            app.insert_resource(tictactoe_view::NextGame(setup));
            BoardScreen::GAME
        }
        #[cfg_attr(
            target_arch = "wasm32",
            expect(unused_variables, reason = "a page has nowhere to print")
        )]
        Start::Room { link, watch, json } => {
            #[cfg(not(target_arch = "wasm32"))]
            app.add_systems(Last, rooms::print_turns.run_if(move || json));
            online_view::join(app.world_mut(), &link, watch);
            Screen::LOBBY
        }
        Start::Puzzle(index) => {
            app.insert_resource(tictactoe_view::Opening::Puzzle(index));
            BoardScreen::GAME
        }
    }
}
