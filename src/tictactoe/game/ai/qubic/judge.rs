//! Takes up the moves of a `qubic` position that the solver has left unknown.

use super::board::{BitBoard, Key, Spot, each, move_on, spot_of};
use super::book::Book;
use super::chains::Chains;
use super::proof_search::{ProofSearch, ProofSide};
use super::symmetry::shared_key;
use super::{lookahead, trials};
use crate::ai::Verdict;
use crate::ai::score::Score;
use crate::rules::{Move, Position};

/// Each move gets this many nodes to be proved lost, then four times as many, and so on.
const FIRST_ATTEMPT_NODES: u64 = 20_000;

/// Budgets are in nodes of a chain, of which there are some 30 million to a second.
pub(crate) struct Judge<'a> {
    position: &'a Position,
    board: BitBoard,
    /// For each cell, the key that the images of the position after it share.
    keys: [Key; 64],
    moves: &'a mut [(Move, Verdict)],
    /// No unknown move ends the game with fewer pieces than this.
    earliest_ending: usize,
    book: &'a Book,
    chains: Chains,
}

impl<'a> Judge<'a> {
    pub(crate) fn new(
        position: &'a Position,
        moves: &'a mut [(Move, Verdict)],
        earliest_ending: usize,
        book: &'a Book,
    ) -> Self {
        let board = BitBoard::of(position);
        let keys = std::array::from_fn(|spot| shared_key(board.after(spot as Spot).key()));
        Self { position, board, keys, moves, earliest_ending, book, chains: Chains::new() }
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.chains.nodes()
    }

    /// Whether no move is known to win, and some may not lose.
    pub(crate) fn is_open(&self) -> bool {
        let verdicts = self.moves.iter().map(|&(_, verdict)| verdict);
        verdicts.max_by_key(|verdict| verdict.merit()) == Some(Verdict::Unknown)
    }

    pub(crate) fn is_won(&self) -> bool {
        self.moves.iter().any(|(_, verdict)| matches!(verdict, Verdict::Win(_)))
    }

    /// Settles the moves that start a chain or allow one, and those that the book knows.
    pub(crate) async fn apply_chains_and_book(&mut self) {
        for spot in self.unknown_spots() {
            let after = self.board.after(spot);
            if let Some(ending) = self.known_win(&after).await {
                self.settle(spot, -Score::win_at(ending));
            } else if let Some(block) = each(after.spots_to_block()).next()
                && let Some(ending) = self.known_win(&after.after(block)).await
            {
                self.settle(spot, Score::win_at(ending));
            }
        }
        if let Some((spot, ending)) = self.book.advice(&self.board) {
            self.settle(spot, Score::win_at(ending));
        }
    }

    pub(crate) async fn seek_win(&mut self, budget: u64) {
        let mut search = ProofSearch::new(self.book);
        if self.is_open()
            && search
                .prove(&self.board, ProofSide::Attacker, &mut self.chains, budget)
                .await
                .is_some()
        {
            for spot in self.unknown_spots() {
                if let Some(ending) = search.ending(&self.board.after(spot), ProofSide::Defender) {
                    self.settle(spot, Score::win_at(ending));
                }
            }
        }
    }

    /// Shares the budget among the moves, so that the easy proofs are not kept waiting by the hard.
    pub(crate) async fn seek_losses(&mut self, budget: u64) {
        let (mut search, last_node) = (ProofSearch::new(self.book), self.nodes() + budget);
        let (mut spots, mut attempt) = (self.unknown_spots(), FIRST_ATTEMPT_NODES);
        while !spots.is_empty() && self.nodes() < last_node {
            attempt = attempt.min((last_node - self.nodes()).div_ceil(spots.len() as u64));
            for spot in std::mem::take(&mut spots) {
                let after = self.board.after(spot);
                match search.prove(&after, ProofSide::Attacker, &mut self.chains, attempt).await {
                    Some(ending) => self.settle(spot, -Score::win_at(ending)),
                    None if search.is_hopeless(&after, ProofSide::Attacker) => {}
                    None => spots.push(spot),
                }
            }
            attempt *= 4;
        }
    }

    /// The most promising of the moves that are still unknown.
    pub(crate) async fn guess(&mut self, budget: u64) -> Vec<Move> {
        let best =
            lookahead::best_of(&self.board, &self.unknown_spots(), &mut self.chains, budget).await;
        self.with_images(&best)
    }

    /// The move, and its images, that gives a fallible rival most chances to go wrong. It risks a
    /// proved loss only where the others are threats, which would merely put the loss off.
    pub(crate) async fn most_testing(&mut self, budget: u64, seed: u64) -> Vec<Move> {
        let threats = self.board.mover.threatening_spots(&self.board.rival).0;
        let holding = self.distinct_spots(|verdict| !matches!(verdict, Verdict::Loss(_)));
        let spots = match holding.iter().any(|spot| threats >> spot & 1 == 0) {
            true => holding,
            false => self.distinct_spots(|_| true),
        };
        let sensible = self.board.sensible_spots();
        let spots: Vec<_> = spots.into_iter().filter(|spot| sensible >> spot & 1 == 1).collect();
        let best = trials::best_of(&self.board, &spots, &mut self.chains, budget, seed).await;
        self.with_images(best.as_slice())
    }

    /// The most pieces at the end of a win for the side to move, by a chain or else by the book.
    async fn known_win(&mut self, board: &BitBoard) -> Option<usize> {
        let by_chain =
            self.chains.shortest(board).await.map(|chain| board.placed() + chain.plies());
        by_chain.or_else(|| Some(self.book.advice(board)?.1))
    }

    /// Gives a verdict to a move and to its images, unless they have a better proof.
    fn settle(&mut self, spot: Spot, score: Score) {
        let exact = score.final_pieces() <= self.earliest_ending + 1;
        let images = self.with_images(&[spot]);
        for (next, verdict) in self.moves.iter_mut() {
            if *verdict == Verdict::Unknown && images.contains(next) {
                *verdict = Verdict::from_score(self.position, score, exact);
            }
        }
    }

    fn unknown_spots(&self) -> Vec<Spot> {
        self.distinct_spots(|verdict| verdict == Verdict::Unknown)
    }

    /// One move for each set of them that are images of each other.
    fn distinct_spots(&self, is_wanted: impl Fn(Verdict) -> bool) -> Vec<Spot> {
        let wanted = self.moves.iter().filter(|&&(_, verdict)| is_wanted(verdict));
        let mut spots: Vec<_> = wanted.map(|&(next, _)| spot_of(next)).collect();
        let mut seen = Vec::new();
        spots.retain(|&spot| {
            let is_new = !seen.contains(&self.key_after(spot));
            seen.push(self.key_after(spot));
            is_new
        });
        spots
    }

    fn with_images(&self, spots: &[Spot]) -> Vec<Move> {
        let keys: Vec<_> = spots.iter().map(|&spot| self.key_after(spot)).collect();
        let images = each(self.board.free()).filter(|&spot| keys.contains(&self.key_after(spot)));
        images.map(|spot| move_on(self.position, spot)).collect()
    }

    fn key_after(&self, spot: Spot) -> Key {
        self.keys[usize::from(spot)]
    }
}
