//! The session on screen, and what may be asked of it.

use bevy::prelude::*;
use shell::typography::capitalised;
use table::Seat;
use tictactoe_game::ai::Player;
use tictactoe_game::rules::{Move, Side};
use tictactoe_game::session::{Answer, Session};

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(super) enum Request {
    Play(Move),
    Answer(Answer),
    Undo,
    Redo,
    NewGame,
    NewGameSwapped,
    /// Shows a finished game as it stood after this many moves, or with none as it ended.
    LookBack(Option<usize>),
    /// Takes the game up from where it is shown.
    PlayOn,
    /// The same, but from before the last move that is shown.
    TakeBack,
    /// The rest are for the coach.
    Hint,
    ToggleVerdicts,
    ToggleMemory,
    ToggleWarnings,
}

/// The rest of the screen's state is on its entity.
#[derive(Component, Deref, DerefMut)]
pub(super) struct Series(pub(super) Session);

impl Series {
    pub(super) fn player_name(&self, side: Side) -> String {
        let first_game_side = if self.is_swapped() { side.other() } else { side };
        match self.setup().players[side] {
            _ if self.lone_person() == Some(side) => "You".to_owned(),
            _ if let Some(report) = self.report() => report.names[side].clone(),
            Player::Human => format!("Player {}", first_game_side as usize + 1),
            ai => capitalised(ai.name()),
        }
    }

    /// Whether the request was granted. None if it is for the coach.
    pub(super) fn grant(&mut self, request: Request) -> Option<bool> {
        let shown = self.shown_moves().len();
        Some(match request {
            Request::Play(next) => self.play(Seat::Local, next),
            Request::Answer(answer) => self.answer(answer),
            Request::Undo => self.undo(),
            Request::Redo => self.redo(),
            Request::NewGame => self.start_again(false),
            Request::NewGameSwapped => self.start_again(true),
            Request::LookBack(moves) => {
                self.look_back(moves);
                true
            }
            Request::PlayOn => self.play_on_from(shown),
            Request::TakeBack => self.play_on_from(shown.saturating_sub(1)),
            Request::Hint
            | Request::ToggleVerdicts
            | Request::ToggleMemory
            | Request::ToggleWarnings => return None,
        })
    }
}
