//! Tic-tac-toe's screens.

use shell::screens::Screen;

pub struct BoardScreen;

impl BoardScreen {
    pub const SETUP: Screen = Screen::menu("TicTacToeSetup");
    pub const GAME: Screen = Screen::game("TicTacToe");
    pub const PUZZLES: Screen = Screen::menu("Puzzles");
    pub const TRAINING: Screen = Screen::menu("Training");
}
