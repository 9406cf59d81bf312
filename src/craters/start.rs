//! What the window opens on. A command or a link decides it, whether or not this build has a window.

use tictactoe_game::ai::Setup;
use worms_game::driving::next_match::NextMatch;

pub(crate) enum Start {
    Splash,
    Worms(Box<NextMatch>),
    TicTacToe(Setup),
    /// By its place in the set.
    Puzzle(usize),
    /// With a notice that it may not be quite what was meant.
    Cautioned(Box<Self>, &'static str),
}
