//! What the learner remembers, and how it chooses by it.

use std::fmt;

use rand::seq::SliceRandom;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::patterns::Patterns;
use crate::ai::score::Score;
use crate::ai::{Verdict, all_best, dice_for};
use crate::rules::{BoardKey, Ending, Game, Images, Move, Position, Side, Variant};

/// The most boards that one memory holds. Classic has only 764 to meet.
pub const MAX_BOARDS: usize = 200_000;
/// A full memory forgets its least-met boards, down to this many.
const BOARDS_AFTER_FORGETTING: usize = MAX_BOARDS * 3 / 4;
/// In training, what a move never tried is worth on top of its record. A sure win is worth 1.
const CURIOSITY: f32 = 0.5;
/// How much of a move's lesson comes from how the game went on, and not from the next board alone.
const HINDSIGHT: f32 = 0.6;
/// The most boards of an old memory that are gone through for their patterns.
const BOARDS_REVISED: usize = 30_000;

/// How games went for the side whose move made a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Experience {
    wins: u32,
    draws: u32,
    losses: u32,
    /// Set once the remembered games leave no doubt: this board ended one, or a winning reply to it
    /// is certain, or every reply is.
    pub(super) certain: Option<Score>,
}

impl Experience {
    fn games(&self) -> u64 {
        u64::from(self.wins) + u64::from(self.draws) + u64::from(self.losses)
    }

    /// From -1 to 1. One imagined game, which went as `expected`, stands in for those not played.
    fn record(&self, expected: f32) -> f32 {
        (self.wins as f32 - self.losses as f32 + expected) / (self.games() + 1) as f32
    }

    /// Compared in order: a certain win beats any record, and any record beats a certain loss.
    fn merit(&self, expected: f32) -> (Score, f32) {
        match self.certain {
            Some(Score::DRAW) => (Score::DRAW, self.record(expected).max(0.0)),
            certain => (certain.unwrap_or(Score::DRAW), self.record(expected)),
        }
    }
}

/// Boards are stored once for all their rotations and mirror images. A move is remembered as the
/// board it makes, so two ways to one board share what was learned.
#[derive(Clone, Debug, PartialEq)]
pub struct Memory {
    pub(in crate::ai) variant: Variant,
    pub(in crate::ai) games: u64,
    pub(super) boards: FxHashMap<BoardKey, Experience>,
    pub(super) patterns: Patterns,
}

impl Memory {
    pub fn new(variant: Variant) -> Self {
        Self { variant, games: 0, boards: FxHashMap::default(), patterns: Patterns::new(variant) }
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// How much it holds, in words: "7 boards from 1 game".
    pub fn extent(&self) -> String {
        let games = if self.games == 1 { "game" } else { "games" };
        format!("{} boards from {} {games}", self.boards.len(), self.games)
    }

    /// What it remembers of each move from `position` that it has met.
    pub fn recall(&self, position: &Position) -> Vec<(Move, Recollection)> {
        let met = self.options(position).filter(|(_, experience)| experience.games() > 0);
        let recollect = |Experience { wins, draws, losses, certain }| {
            let certain = certain.map(|score| Verdict::from_score(position, score, false));
            Recollection {
                variant: self.variant,
                mover: position.turn(),
                wins,
                draws,
                losses,
                certain,
            }
        };
        met.map(|(next, experience)| (next, recollect(experience))).collect()
    }

    /// Its best moves. Where it knows nothing, that is all of them.
    pub fn favourites(&self, position: &Position) -> Vec<Move> {
        self.best_by(position, Experience::merit)
    }

    /// The moves with most to teach: those still in doubt that have done well or been little tried.
    pub(in crate::ai) fn experiments(&self, position: &Position) -> Vec<Move> {
        self.best_by(position, |experience, expected| {
            let novelty = CURIOSITY / ((experience.games() + 1) as f32).sqrt();
            let (certainty, record) = experience.merit(expected);
            (certainty, experience.certain.is_none(), record + novelty)
        })
    }

    /// Learns from the moves of both sides in a game, if it is over.
    pub(super) fn learn(&mut self, game: &Game) {
        let Some(ending) = game.position().ending() else { return };
        let history = game.history();
        if self.boards.len() + history.len() > MAX_BOARDS {
            self.forget_rare_boards();
        }
        self.games = self.games.saturating_add(1);
        self.learn_patterns(&history, ending);
        // Last move first, so that a certainty travels back through the game as far as it holds.
        let mut reply_is_certain = true;
        for (before, played) in history.into_iter().rev() {
            let board = before.after(played);
            let certain = reply_is_certain.then(|| self.deduce(&board)).flatten();
            let experience = self.boards.entry(Images::of(&board).key()).or_default();
            experience.certain = certain.or(experience.certain);
            reply_is_certain = experience.certain.is_some();
            let count = match ending.winner() {
                Some(winner) if winner == before.turn() => &mut experience.wins,
                Some(_) => &mut experience.losses,
                None => &mut experience.draws,
            };
            *count = count.saturating_add(1);
        }
    }

    /// Each board should have been judged as the one after it was, and the last as the game ended.
    fn learn_patterns(&mut self, history: &[(Position, Move)], ending: Ending) {
        if let (Ending::Won(_), Some((before, winning))) = (ending, history.last()) {
            self.patterns.learn_to_prefer(before, *winning);
        }
        let mut truth = f32::from(ending != Ending::Drawn);
        for &(before, played) in history.iter().rev() {
            let board = before.after(played);
            self.patterns.learn(&board, truth);
            truth = -(HINDSIGHT * truth + (1.0 - HINDSIGHT) * self.patterns.judge(&board));
        }
    }

    /// For a memory from before there were patterns: learns them from the boards that it holds.
    pub(super) fn revise_boards(&mut self) {
        let mut boards: Vec<_> = self.boards.iter().collect();
        boards.sort_unstable_by_key(|&(key, _)| key);
        boards.shuffle(&mut dice_for(0, 0));
        for (&key, experience) in boards.into_iter().take(BOARDS_REVISED) {
            if let Some(board) = Position::with_key(self.variant, key) {
                let certain =
                    experience.certain.map(|score| f32::from(score.cmp(&Score::DRAW) as i8));
                self.patterns.learn(&board, certain.unwrap_or(experience.record(0.0)));
            }
        }
    }

    /// What `board` is sure to bring the side that made it, going by the replies remembered.
    fn deduce(&self, board: &Position) -> Option<Score> {
        match board.ending() {
            Some(Ending::Won(_)) => Some(Score::win_at(board.placed())),
            Some(Ending::Drawn) => Some(Score::DRAW),
            None => {
                let replies: Vec<_> = self.options(board).map(|(_, reply)| reply.certain).collect();
                let best = *replies.iter().flatten().max()?;
                (best > Score::DRAW || !replies.contains(&None)).then_some(-best)
            }
        }
    }

    fn options(&self, position: &Position) -> impl Iterator<Item = (Move, Experience)> {
        let images = Images::of(position);
        position.moves().map(move |next| {
            (next, self.boards.get(&images.key_after(next)).copied().unwrap_or_default())
        })
    }

    fn best_by<M: PartialOrd>(
        &self,
        position: &Position,
        merit: fn(&Experience, f32) -> M,
    ) -> Vec<Move> {
        let expected = |next| self.patterns.judge(&position.after(next));
        let best = all_best(self.options(position), |(next, experience)| {
            merit(experience, expected(*next))
        });
        best.into_iter().map(|(next, _)| next).collect()
    }

    fn forget_rare_boards(&mut self) {
        // Of boards met equally often, an emptier one is likelier to come up again.
        let rarity = |(key, experience): (&BoardKey, &Experience)| {
            (std::cmp::Reverse(experience.games()), pieces_in(self.variant, *key), *key)
        };
        let mut ranked: Vec<_> = self.boards.iter().map(rarity).collect();
        let (_, _, rare) = ranked.select_nth_unstable(BOARDS_AFTER_FORGETTING - 1);
        for (_, _, key) in rare {
            self.boards.remove(key);
        }
    }
}

pub(super) fn pieces_in(variant: Variant, [first, second]: BoardKey) -> usize {
    match variant {
        Variant::Numerical => (0..16).filter(|cell| first >> (4 * cell) & 0xF != 0).count(),
        _ => variant
            .geometry()
            .cells
            .iter()
            .filter(|cell| (first | second) >> cell.index() & 1 == 1)
            .count(),
    }
}

/// How a move has gone for the side that played it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recollection {
    variant: Variant,
    pub mover: Side,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// What the learner's own games have proved, if anything.
    pub certain: Option<Verdict>,
}

impl fmt::Display for Recollection {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [mover, rival] =
            [self.mover, self.mover.other()].map(|side| self.variant.side_name(side));
        write!(f, "{mover} won {}, {rival} won {}, drawn {}", self.wins, self.losses, self.draws)?;
        self.certain.map_or(Ok(()), |verdict| write!(f, "; a sure {} for {mover}", verdict.name()))
    }
}
