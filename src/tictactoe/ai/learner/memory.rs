//! What the learner remembers, and how it chooses by it.

use std::fmt;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::tictactoe::ai::score::Score;
use crate::tictactoe::ai::{Verdict, all_best};
use crate::tictactoe::rules::{BoardKey, Ending, Game, Images, Move, Position, Variant};

/// The most boards that one memory holds. Classic has only 764 to meet.
pub(crate) const MAX_BOARDS: usize = 200_000;
/// A full memory forgets its least-met boards, down to this many.
const BOARDS_AFTER_FORGETTING: usize = MAX_BOARDS * 3 / 4;
/// In training, what a move never tried is worth on top of its record. A sure win is worth 1.
const CURIOSITY: f32 = 0.5;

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

    /// From -1 to 1. One imagined draw keeps a single lucky game from counting for too much.
    fn record(&self) -> f32 {
        (self.wins as f32 - self.losses as f32) / (self.games() + 1) as f32
    }

    /// Compared in order: a certain win beats any record, and any record beats a certain loss.
    fn merit(&self) -> (Score, f32) {
        match self.certain {
            Some(Score::DRAW) => (Score::DRAW, self.record().max(0.0)),
            certain => (certain.unwrap_or(Score::DRAW), self.record()),
        }
    }
}

/// Boards are stored once for all their rotations and mirror images. A move is remembered as the
/// board it makes, so two ways to one board share what was learned.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Memory {
    pub(in crate::tictactoe::ai) variant: Variant,
    pub(in crate::tictactoe::ai) games: u64,
    pub(super) boards: FxHashMap<BoardKey, Experience>,
}

impl Memory {
    pub(crate) fn new(variant: Variant) -> Self {
        Self { variant, games: 0, boards: FxHashMap::default() }
    }

    pub(crate) fn variant(&self) -> Variant {
        self.variant
    }

    /// How much it holds, in words: "7 boards from 1 game".
    pub(crate) fn extent(&self) -> String {
        let games = if self.games == 1 { "game" } else { "games" };
        format!("{} boards from {} {games}", self.boards.len(), self.games)
    }

    /// What it remembers of each move from `position` that it has met.
    pub(crate) fn recall(&self, position: &Position) -> Vec<(Move, Recollection)> {
        let met = self.options(position).filter(|(_, experience)| experience.games() > 0);
        let recollect = |Experience { wins, draws, losses, certain }| {
            let certain = certain.map(|score| Verdict::from_score(position, score, false));
            Recollection { wins, draws, losses, certain }
        };
        met.map(|(next, experience)| (next, recollect(experience))).collect()
    }

    /// Its best moves. Where it knows nothing, that is all of them.
    pub(crate) fn favourites(&self, position: &Position) -> Vec<Move> {
        self.best_by(position, Experience::merit)
    }

    /// The moves with most to teach: those still in doubt that have done well or been little tried.
    pub(in crate::tictactoe::ai) fn experiments(&self, position: &Position) -> Vec<Move> {
        self.best_by(position, |experience| {
            let novelty = CURIOSITY / ((experience.games() + 1) as f32).sqrt();
            let (certainty, record) = experience.merit();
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
        merit: fn(&Experience) -> M,
    ) -> Vec<Move> {
        let best = all_best(self.options(position), |(_, experience)| merit(experience));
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
        _ => (first | second).count_ones() as usize,
    }
}

/// How a move has gone for the side that played it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Recollection {
    pub(crate) wins: u32,
    pub(crate) draws: u32,
    pub(crate) losses: u32,
    /// What the learner's own games have proved, if anything.
    pub(crate) certain: Option<Verdict>,
}

impl fmt::Display for Recollection {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "won {}, drew {}, lost {}", self.wins, self.draws, self.losses)?;
        self.certain.map_or(Ok(()), |verdict| write!(f, "; a sure {}", verdict.name()))
    }
}
