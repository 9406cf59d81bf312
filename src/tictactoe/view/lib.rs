//! Tic-tac-toe in the window: four screens that each show a [`board::Board`].

mod board;
mod content;
mod learning;
mod play;
mod puzzle_list;
mod screens;
mod setup;
mod training;

use bevy::prelude::*;
pub use board::{BoardArea, side_colour};
pub use screens::{BoardScreen, MoveMade, Opening, Reported};
pub use setup::{hide_board, show_example};
use shell::screens::Overlay;
use shell::seeds::Seeds;
use shell::{GameContent, saved};
use tictactoe_game::ai::{Opponent, Player, Setup};
use tictactoe_game::puzzles::Solved;
use tictactoe_game::rules::Variant;
use tictactoe_game::saved_games::SavedGames;

pub const CONTENT: GameContent = GameContent {
    help: &[content::HELP],
    sounds: content::BoardSound::ALL,
    achievements: content::BoardAchievement::ALL,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((saved::load::<SavedGames>, saved::load::<Solved>)).init_resource::<NextGame>();
    app.configure_sets(
        Update,
        (
            ViewSet::Listen,
            ViewSet::Input.run_if(in_state(Overlay::None)),
            ViewSet::Rules,
            ViewSet::Advise,
            ViewSet::Show,
            ViewSet::Dress,
            ViewSet::Animate.run_if(in_state(Overlay::None)),
            ViewSet::Frame,
            ViewSet::Pin,
        )
            .chain(),
    );
    app.add_plugins((
        board::plugin,
        learning::plugin,
        setup::plugin,
        play::plugin,
        training::plugin,
        puzzle_list::plugin,
    ));
}

/// The steps of a frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum ViewSet {
    /// The learner's job reports what it has done.
    Listen,
    /// People and AIs say what they want.
    Input,
    /// The game moves on.
    Rules,
    /// The coach catches up with it.
    Advise,
    /// Screens tell the board and the HUD what to show.
    Show,
    /// The board decides how each of its parts should look.
    Dress,
    /// The parts ease toward that.
    Animate,
    /// The camera fits the board into the window.
    Frame,
    /// Labels follow their cells to where it shows them.
    Pin,
}

/// What the game screen starts with, and what the set-up screen edits.
#[derive(Resource, Deref, DerefMut)]
pub struct NextGame(pub Setup);

impl FromWorld for NextGame {
    fn from_world(world: &mut World) -> Self {
        let (players, seed) =
            ([Player::Human, Player::Ai(Opponent::Rules)], world.resource_mut::<Seeds>().draw());
        let unfinished = world.resource::<saved::Saved<SavedGames>>().latest();
        let usual = Setup { variant: Variant::Classic, players, seed };
        Self(unfinished.map_or(usual, |saved| Setup { seed, ..saved.setup }))
    }
}
