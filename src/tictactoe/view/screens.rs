//! Tic-tac-toe's screens, and the ways into a game other than a new one.

use bevy::prelude::*;
use shell::screens::Screen;
use tictactoe_game::rules::Move;
use tictactoe_game::saved_games::SavedGame;
use tictactoe_game::session::Report;

pub struct BoardScreen;

impl BoardScreen {
    pub const SETUP: Screen = Screen::menu("TicTacToeSetup");
    pub const GAME: Screen = Screen::game("TicTacToe");
    pub(crate) const PUZZLES: Screen = Screen::menu("Puzzles");
    pub const TRAINING: Screen = Screen::menu("Training");
}

/// The game screen takes this resource, if it is there, in place of the `NextGame`.
#[derive(Resource, Clone)]
pub enum Opening {
    Saved(Box<SavedGame>),
    /// By its place in the set.
    Puzzle(usize),
    Online(Box<Report>),
}

impl Command for Opening {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.insert_resource(self);
        world.resource_mut::<NextState<Screen>>().set(BoardScreen::GAME);
    }
}

/// What the server now says of the online game on screen.
#[derive(Message)]
pub struct Reported(pub Report);

/// A move that was made at this machine in an online game, for the server.
#[derive(Message)]
pub struct MoveMade(pub Move);
