//! What the window opens on. A command or a link decides it, whether or not this build has a window.

use online_protocol::RoomLink;
use tictactoe_game::ai::Setup;
use worms_game::driving::next_match::NextMatch;

pub(crate) enum Start {
    Splash,
    Worms(Box<NextMatch>),
    TicTacToe(Setup),
    /// By its place in the set.
    Puzzle(usize),
    Room {
        link: RoomLink,
        /// Only to watch, even if a seat is open or is this player's.
        watch: bool,
        /// Each turn is printed as a line of JSON.
        json: bool,
    },
    /// With a notice that it may not be quite what was meant.
    Cautioned(Box<Self>, &'static str),
}
