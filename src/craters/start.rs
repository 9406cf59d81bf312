//! What the window opens on. A command or a link decides it, whether or not this build has a window.

use tictactoe_game::ai::Setup;
use worms_game::driving::next_match::NextMatch;

pub(crate) enum Start {
    Splash,
    Worms(Box<NextMatch>),
    TicTacToe(Setup),
    /// By its place in the set.
    Puzzle(usize),
}
