//! What the window opens on. A command or a link decides it, whether or not this build has a window.

use crate::tictactoe::ai::Setup;
use crate::worms::next_match::NextMatch;

pub(crate) enum Start {
    Splash,
    Worms(Box<NextMatch>),
    TicTacToe(Setup),
    /// By its place in the set.
    Puzzle(usize),
}
