//! Ways into the game screen other than a new game.

use bevy::prelude::*;
use shell::screens::Screen;
use tictactoe_game::saved_games::SavedGame;

use super::BoardScreen;

/// The game screen takes this resource, if it is there, in place of the `NextGame`.
#[derive(Resource, Clone)]
pub enum Opening {
    Saved(Box<SavedGame>),
    /// By its place in the set.
    Puzzle(usize),
}

impl Command for Opening {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.insert_resource(self);
        world.resource_mut::<NextState<Screen>>().set(BoardScreen::GAME);
    }
}
