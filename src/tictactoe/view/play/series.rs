//! The games played since the screen opened, or the attempts at one puzzle.

use bevy::prelude::*;
use shell::typography::capitalised;
use tictactoe_game::ai::{Dice, Opponent, Player, Setup, dice_for};
use tictactoe_game::puzzles::{PUZZLES, Puzzle, PuzzleState};
use tictactoe_game::rules::{Game, Move, Position, Side, Tally};
use tictactoe_game::saved_games::SavedGame;

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(super) enum Request {
    Play(Move),
    /// The master's move in a puzzle, once it has seen that the win in time is gone.
    Refute(Move),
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
#[derive(Component)]
pub(super) struct Series {
    pub(super) setup: Setup,
    pub(super) game: Game,
    pub(super) games_begun: u32,
    /// Its place in the set.
    pub(super) puzzle_index: Option<usize>,
    pub(super) looking_back: Option<usize>,
    earlier_games: Tally,
    is_swapped: bool,
    is_refuted: bool,
    last_finish: Option<Position>,
}

impl Series {
    pub(super) fn new(setup: Setup) -> Self {
        Self {
            setup,
            game: Game::new(setup.variant),
            games_begun: 0,
            puzzle_index: None,
            looking_back: None,
            earlier_games: default(),
            is_swapped: false,
            is_refuted: false,
            last_finish: None,
        }
    }

    pub(super) fn of_puzzle(index: usize) -> Self {
        let position = PUZZLES[index].position;
        let mut players = [Player::Ai(Opponent::Master); 2];
        players[position.turn()] = Player::Human;
        let setup = Setup { variant: position.variant(), players, seed: index as u64 };
        Self { game: Game::starting_at(position), puzzle_index: Some(index), ..Self::new(setup) }
    }

    pub(super) fn resumed(saved: SavedGame) -> Self {
        let SavedGame { setup, game, earlier_games, games_begun, is_swapped, .. } = saved;
        Self { game, earlier_games, games_begun, is_swapped, ..Self::new(setup) }
    }

    pub(super) fn saved(&self, is_unaided: bool) -> SavedGame {
        let Self { setup, earlier_games, games_begun, is_swapped, .. } = *self;
        let game = self.game.cut_to(self.game.moves().len());
        SavedGame { setup, game, earlier_games, games_begun, is_swapped, is_unaided }
    }

    pub(super) fn position(&self) -> &Position {
        self.game.position()
    }

    /// The game as far as the board shows it.
    pub(super) fn shown(&self) -> Game {
        self.game.cut_to(self.shown_moves().len())
    }

    pub(super) fn shown_moves(&self) -> &[Move] {
        let moves = self.game.moves();
        self.looking_back.and_then(|shown| moves.get(..shown)).unwrap_or(moves)
    }

    pub(super) fn puzzle(&self) -> Option<&'static Puzzle> {
        self.puzzle_index.map(|index| &PUZZLES[index])
    }

    pub(super) fn standing(&self) -> Option<PuzzleState> {
        let standing = self.puzzle()?.standing(self.position());
        Some(if self.is_refuted { PuzzleState::Failed } else { standing })
    }

    /// A puzzle can be over before its game is.
    pub(super) fn is_over(&self) -> bool {
        self.position().is_over() || self.standing() == Some(PuzzleState::Failed)
    }

    pub(super) fn awaits_person(&self) -> bool {
        !self.is_over() && self.setup.is_person(self.position().turn())
    }

    pub(super) fn has_persons_move(&self) -> bool {
        self.game.moves().iter().any(|past| self.setup.is_person(past.piece.side()))
    }

    /// The side of the one person, where they play against an AI.
    pub(super) fn lone_person(&self) -> Option<Side> {
        let is_person = |side| self.setup.is_person(side);
        Side::BOTH.into_iter().find(|&side| is_person(side) && !is_person(side.other()))
    }

    pub(super) fn player_name(&self, side: Side) -> String {
        let first_game_side = if self.is_swapped { side.other() } else { side };
        match (self.setup.players[side], self.setup.is_person(side.other())) {
            (Player::Human, true) => format!("Player {}", first_game_side as usize + 1),
            (Player::Human, false) => "You".to_owned(),
            (ai, _) => capitalised(ai.name()),
        }
    }

    /// Taking back the last move of a game takes back its point too.
    pub(super) fn score(&self) -> Tally {
        let mut score = self.earlier_games;
        score.count(&self.game);
        score
    }

    /// The dice for this move, so that a seed gives the same game however the frames fall.
    pub(super) fn dice(&self) -> Dice {
        let cells = self.setup.variant.geometry().cell_count() as u64;
        dice_for(
            self.setup.seed,
            u64::from(self.games_begun) * cells + self.position().placed() as u64,
        )
    }

    /// Whether the request was granted. None if it is for the coach.
    pub(super) fn grant(&mut self, request: Request) -> Option<bool> {
        let setup = self.setup;
        let is_person = |side| setup.is_person(side);
        Some(match request {
            Request::Play(next) => self.game.play(next).is_ok(),
            Request::Refute(next) => {
                self.is_refuted = true;
                self.game.play(next).is_ok()
            }
            Request::Undo | Request::Redo
                if self.puzzle_index.is_some() || self.looking_back.is_some() =>
            {
                false
            }
            Request::Undo => self.game.undo(is_person),
            Request::Redo => self.game.redo(is_person),
            Request::NewGame | Request::NewGameSwapped => {
                self.start_again(request == Request::NewGameSwapped);
                true
            }
            Request::LookBack(moves) => {
                self.looking_back = moves.filter(|_| self.is_over());
                true
            }
            Request::PlayOn if self.shown().position().is_over() => false,
            Request::PlayOn => {
                (self.game, self.looking_back) = (self.shown(), None);
                true
            }
            Request::TakeBack => {
                let before = self.shown_moves().len().saturating_sub(1);
                (self.game, self.looking_back) = (self.game.cut_to(before), None);
                true
            }
            Request::Hint
            | Request::ToggleVerdicts
            | Request::ToggleMemory
            | Request::ToggleWarnings => return None,
        })
    }

    /// Whether the game has ended, in a way that it had not when last asked.
    pub(super) fn note_finish(&mut self) -> bool {
        let position = *self.position();
        let is_new_finish = self.is_over() && self.last_finish != Some(position);
        if is_new_finish {
            self.last_finish = Some(position);
        }
        is_new_finish
    }

    fn start_again(&mut self, swaps: bool) {
        self.earlier_games = self.score();
        self.games_begun = self.games_begun.saturating_add(1);
        (self.game, self.last_finish) = (self.game.cut_to(0), None);
        (self.looking_back, self.is_refuted) = (None, false);
        if swaps && self.puzzle_index.is_none() {
            self.setup.players.reverse();
            self.earlier_games.wins.reverse();
            self.is_swapped = !self.is_swapped;
        }
    }
}
