//! Tic-tac-toe's screens.

use crate::shell::screens::Screen;

pub(crate) struct BoardScreen;

impl BoardScreen {
    pub(crate) const SETUP: Screen = Screen::menu("TicTacToeSetup");
    pub(crate) const GAME: Screen = Screen::game("TicTacToe");
    pub(crate) const PUZZLES: Screen = Screen::menu("Puzzles");
    pub(crate) const TRAINING: Screen = Screen::menu("Training");
}
