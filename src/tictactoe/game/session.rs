//! A series of games between two seats, or the attempts at one puzzle. The window and the terminal
//! drive the same one.

use std::sync::Arc;

use rand::seq::IndexedRandom;
use table::{ClockPolicy, Seat, Table};

use crate::ai::learner::Memory;
use crate::ai::{Dice, Master, Opponent, Player, Setup, dice_for};
use crate::puzzles::{PUZZLES, Puzzle, PuzzleState};
use crate::rules::{Ending, Game, Move, Position, Side, Tally};
use crate::saved_games::SavedGame;

/// An AI's move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Answer {
    pub next: Move,
    /// In a puzzle, the master has seen that the win in time is gone.
    refutes: bool,
}

/// All that a referee elsewhere has said of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub game: Game,
    pub table: Table,
    pub names: [String; 2],
    /// With this game, once it is over.
    pub score: Tally,
    /// It may come before the board's, as when someone resigns.
    pub ending: Option<Ending>,
    pub is_paused: bool,
}

pub struct Session {
    setup: Setup,
    table: Table,
    game: Game,
    games_begun: u32,
    puzzle_index: Option<usize>,
    looking_back: Option<usize>,
    earlier_games: Tally,
    is_swapped: bool,
    is_refuted: bool,
    last_finish: Option<Position>,
    report: Option<Report>,
}

impl Session {
    /// Every person is at this machine.
    pub fn new(setup: Setup) -> Self {
        let seat = |player| Some(if player == Player::Human { Seat::Local } else { Seat::Ai });
        Self {
            setup,
            table: Table::new(setup.players.map(seat), ClockPolicy::MayPause),
            game: Game::new(setup.variant),
            games_begun: 0,
            puzzle_index: None,
            looking_back: None,
            earlier_games: Tally::default(),
            is_swapped: false,
            is_refuted: false,
            last_finish: None,
            report: None,
        }
    }

    pub fn refereed(report: Report) -> Self {
        let variant = report.game.position().variant();
        let mut session = Self::new(Setup { variant, players: [Player::Human; 2], seed: 0 });
        session.hear(report);
        session
    }

    pub fn hear(&mut self, report: Report) {
        (self.game, self.table) = (report.game.clone(), report.table.clone());
        self.report = Some(report);
    }

    /// The last that a referee gave.
    pub fn report(&self) -> Option<&Report> {
        self.report.as_ref()
    }

    pub fn ending(&self) -> Option<Ending> {
        self.position().ending().or(self.report.as_ref().and_then(|report| report.ending))
    }

    /// By its place in the set.
    pub fn of_puzzle(index: usize) -> Self {
        let position = PUZZLES[index].position;
        let mut players = [Player::Ai(Opponent::Master); 2];
        players[position.turn()] = Player::Human;
        let setup = Setup { variant: position.variant(), players, seed: index as u64 };
        Self { game: Game::starting_at(position), puzzle_index: Some(index), ..Self::new(setup) }
    }

    pub fn resumed(saved: SavedGame) -> Self {
        let SavedGame { setup, game, earlier_games, games_begun, is_swapped, .. } = saved;
        Self { game, earlier_games, games_begun, is_swapped, ..Self::new(setup) }
    }

    pub fn saved(&self, is_unaided: bool) -> SavedGame {
        let Self { setup, earlier_games, games_begun, is_swapped, .. } = *self;
        let game = self.game.cut_to(self.game.moves().len());
        SavedGame { setup, game, earlier_games, games_begun, is_swapped, is_unaided }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn position(&self) -> &Position {
        self.game.position()
    }

    /// Before this one.
    pub fn games_begun(&self) -> u32 {
        self.games_begun
    }

    /// The players are on the other sides than in the first game.
    pub fn is_swapped(&self) -> bool {
        self.is_swapped
    }

    /// How many moves of a finished game are shown, if not all.
    pub fn looking_back(&self) -> Option<usize> {
        self.looking_back
    }

    /// The game as far as the board shows it.
    pub fn shown(&self) -> Game {
        self.game.cut_to(self.shown_moves().len())
    }

    pub fn shown_moves(&self) -> &[Move] {
        let moves = self.game.moves();
        self.looking_back.and_then(|shown| moves.get(..shown)).unwrap_or(moves)
    }

    pub fn puzzle_index(&self) -> Option<usize> {
        self.puzzle_index
    }

    pub fn puzzle(&self) -> Option<&'static Puzzle> {
        self.puzzle_index.map(|index| &PUZZLES[index])
    }

    pub fn standing(&self) -> Option<PuzzleState> {
        let standing = self.puzzle()?.standing(self.position());
        Some(if self.is_refuted { PuzzleState::Failed } else { standing })
    }

    /// A puzzle can be over before its game is.
    pub fn is_over(&self) -> bool {
        self.ending().is_some() || self.standing() == Some(PuzzleState::Failed)
    }

    /// Taking back the last move of a game takes back its point too.
    pub fn score(&self) -> Tally {
        let mut score = self.earlier_games;
        score.count(&self.game);
        self.report.as_ref().map_or(score, |report| report.score)
    }

    pub fn seat_to_move(&self) -> Option<Seat> {
        let is_paused = self.report.as_ref().is_some_and(|report| report.is_paused);
        self.table.seat(self.position().turn() as usize).filter(|_| !self.is_over() && !is_paused)
    }

    pub fn is_local(&self, side: Side) -> bool {
        self.table.seat(side as usize) == Some(Seat::Local)
    }

    /// At this machine, as in the two below.
    pub fn awaits_person(&self) -> bool {
        self.seat_to_move() == Some(Seat::Local)
    }

    pub fn has_persons_move(&self) -> bool {
        self.game.moves().iter().any(|past| self.is_local(past.piece.side()))
    }

    /// The side of the person, where there is just one.
    pub fn lone_person(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.is_local(side) && !self.is_local(side.other()))
    }

    /// A job that finds the AI's move, if it is an AI's turn.
    pub fn thinking(
        &self,
        memory: Arc<Memory>,
    ) -> Option<impl Future<Output = Option<Answer>> + use<>> {
        let opponent = self.setup.opponent_to_move(&self.game);
        let opponent = opponent.filter(|_| self.seat_to_move() == Some(Seat::Ai))?;
        let (position, puzzle, mut dice) = (*self.position(), self.puzzle(), self.dice());
        Some(async move {
            let mut master = Master::default();
            let Some(puzzle) = puzzle else {
                let next = opponent.choosing(&position, &memory, &mut master, &mut dice).await?;
                return Some(Answer { next, refutes: false });
            };
            // The longest defence, since a puzzle is a race against its number of moves.
            let analysis = master.analysing(&position).await;
            let next = *analysis.best.choose(&mut dice)?;
            Some(Answer { next, refutes: puzzle.is_refuted(&position, analysis.verdict) })
        })
    }

    /// The dice for this move, so that a seed gives the same game however it is driven.
    fn dice(&self) -> Dice {
        let cells = self.setup.variant.geometry().cell_count() as u64;
        let placed = self.position().placed() as u64;
        dice_for(self.setup.seed, u64::from(self.games_begun) * cells + placed)
    }

    /// Refused unless it is legal, and that seat's turn. This and the rest tell if they were done.
    pub fn play(&mut self, from: Seat, next: Move) -> bool {
        self.seat_to_move() == Some(from) && self.game.play(next).is_ok()
    }

    pub fn answer(&mut self, answer: Answer) -> bool {
        let is_played = self.play(Seat::Ai, answer.next);
        self.is_refuted |= is_played && answer.refutes;
        is_played
    }

    pub fn undo(&mut self) -> bool {
        let local = Side::BOTH.map(|side| self.is_local(side));
        self.may_step() && self.game.undo(|side| local[side])
    }

    pub fn redo(&mut self) -> bool {
        let local = Side::BOTH.map(|side| self.is_local(side));
        self.may_step() && self.game.redo(|side| local[side])
    }

    fn may_step(&self) -> bool {
        self.table.allows_help() && self.puzzle_index.is_none() && self.looking_back.is_none()
    }

    /// Shows a finished game as it stood after this many moves, or with none as it ended.
    pub fn look_back(&mut self, moves: Option<usize>) {
        self.looking_back = moves.filter(|_| self.is_over());
    }

    /// Takes the game up after this many of its moves.
    pub fn play_on_from(&mut self, moves: usize) -> bool {
        let cut = self.game.cut_to(moves);
        let is_allowed = self.table.allows_help() && !cut.position().is_over();
        if is_allowed {
            (self.game, self.looking_back) = (cut, None);
        }
        is_allowed
    }

    /// With `swaps`, each player's seat and score go with them.
    pub fn start_again(&mut self, swaps: bool) -> bool {
        if self.table.is_online() {
            return false;
        }
        self.earlier_games = self.score();
        self.games_begun = self.games_begun.saturating_add(1);
        (self.game, self.last_finish) = (self.game.cut_to(0), None);
        (self.looking_back, self.is_refuted) = (None, false);
        if swaps && self.puzzle_index.is_none() {
            self.setup.players.reverse();
            self.table.swap_sides();
            self.earlier_games.wins.reverse();
            self.is_swapped = !self.is_swapped;
        }
        true
    }

    /// Whether the game has ended, in a way that it had not when last asked.
    pub fn note_finish(&mut self) -> bool {
        let position = *self.position();
        let is_new_finish = self.is_over() && self.last_finish != Some(position);
        if is_new_finish {
            self.last_finish = Some(position);
        }
        is_new_finish
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Variant;

    fn against_someone_elsewhere(seats: [Seat; 2]) -> Session {
        Session::refereed(Report {
            game: Game::new(Variant::Classic),
            table: Table::new(seats.map(Some), ClockPolicy::Live),
            names: ["Ann", "Bo"].map(str::to_owned),
            score: Tally::default(),
            ending: None,
            is_paused: false,
        })
    }

    fn first_move(session: &Session) -> Move {
        session.position().moves().next().unwrap()
    }

    #[test]
    fn two_machines_play_one_game_and_neither_can_move_for_the_other() {
        let mut machines = [[Seat::Local, Seat::Remote], [Seat::Remote, Seat::Local]]
            .map(against_someone_elsewhere);
        while !machines[0].is_over() {
            let next = first_move(&machines[0]);
            machines.sort_by_key(|session| !session.awaits_person());
            let [mover, other] = &mut machines;
            assert!(!other.play(Seat::Local, next) && !mover.play(Seat::Remote, next));
            assert!(mover.play(Seat::Local, next) && other.play(Seat::Remote, next));
        }
        assert_eq!(machines.map(|session| session.ending()), [Some(Ending::Won(Side::First)); 2]);
    }

    #[test]
    fn against_someone_elsewhere_only_the_referee_takes_back_ends_or_begins_a_game() {
        let mut session = against_someone_elsewhere([Seat::Local, Seat::Remote]);
        session.play(Seat::Local, first_move(&session));
        assert!(!session.undo() && !session.play_on_from(0) && !session.start_again(false));
        let ending = Some(Ending::Won(Side::Second));
        session.hear(Report { ending, ..session.report().unwrap().clone() });
        assert!(session.is_over() && session.game().moves().is_empty());
        assert!(!session.start_again(true) && !session.play(Seat::Local, first_move(&session)));
    }
}
