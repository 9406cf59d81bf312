//! Wins by a chain of threats, each of which leaves the rival one reply, ending in a fork.

use super::board::{BitBoard, Key, Marks, Spot, Spots, each, has_several};
use crate::ai::pace::Pauses;
use crate::ai::table::TranspositionTable;

/// Small enough to stay in a processor's cache.
const TABLE_BITS: u32 = 14;
/// More threats than the board has room for.
const ANY_LENGTH: u8 = 32;
/// A few milliseconds.
const NODES_PER_STEP: u64 = 100_000;
/// A search that need not be complete gives up after this many nodes.
const GLANCE_NODES: u64 = 2_000;

/// The winner's threats in order, the fork last. None are needed where it can win at once.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Chain(pub(super) Vec<Spot>);

impl Chain {
    /// The moves of both sides, up to the one that wins.
    pub(super) fn plies(&self) -> usize {
        2 * self.0.len() + 1
    }

    /// Its length in plies if it also wins on `board`, where it may end early.
    pub(super) fn plies_on(&self, board: &BitBoard) -> Option<usize> {
        if board.winning_spots() != 0 {
            return Some(1);
        }
        let mut board = *board;
        for (index, &spot) in self.0.iter().enumerate() {
            if board.free() >> spot & 1 == 0 || board.spots_to_block() & !(1 << spot) != 0 {
                return None;
            }
            board = board.after(spot);
            let threats = board.spots_to_block();
            if has_several(threats) {
                return Some(2 * index + 3);
            }
            board = board.after(each(threats).next()?);
        }
        None
    }
}

/// Every search of `qubic` asks this one at each position, so its nodes measure their work too.
pub(super) struct Chains {
    /// The number of threats within which a position is known to have no chain.
    failures: TranspositionTable<Key, u8>,
    /// Filled backwards as a successful search returns.
    found: Vec<Spot>,
    nodes: u64,
    last_node: u64,
    pace: Pauses,
}

impl Chains {
    pub(super) fn new() -> Self {
        let (failures, pace) = (TranspositionTable::new(TABLE_BITS), Pauses::new(NODES_PER_STEP));
        Self { failures, found: Vec::new(), nodes: 0, last_node: 0, pace }
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Counts other work, as the nodes that take as long.
    pub(super) fn charge(&mut self, nodes: u64) {
        self.nodes += nodes;
    }

    /// Ends the job's step, if enough has been searched since the last.
    pub(super) async fn pause_if_due(&mut self) {
        self.pace.keep(self.nodes).await;
    }

    /// A chain for the side to move, if one is soon found.
    pub(super) fn glance(&mut self, board: &BitBoard) -> Option<Chain> {
        self.glance_within(board, ANY_LENGTH)
    }

    pub(super) fn glance_within(&mut self, board: &BitBoard, threats: u8) -> Option<Chain> {
        self.find(board, threats, GLANCE_NODES)
    }

    /// The shortest chain for the side to move. If this finds none, there is none.
    pub(super) async fn shortest(&mut self, board: &BitBoard) -> Option<Chain> {
        let mut shortest = self.exhaust(board, ANY_LENGTH).await?;
        for threats in 1..shortest.0.len() as u8 {
            if let Some(shorter) = self.exhaust(board, threats).await {
                shortest = shorter;
                break;
            }
        }
        Some(shortest)
    }

    /// A search too long for one step is split at its first threat.
    async fn exhaust(&mut self, board: &BitBoard, threats: u8) -> Option<Chain> {
        self.pause_if_due().await;
        let found = self.find(board, threats, NODES_PER_STEP);
        if found.is_some() || self.nodes < self.last_node {
            return found;
        }
        for spot in each(board.mover.threatening_spots(&board.rival).0 & board.sensible_spots()) {
            let after = board.after(spot);
            let blocked = after.after(each(after.spots_to_block()).next()?);
            if let Some(mut rest) = Box::pin(self.exhaust(&blocked, threats - 1)).await {
                rest.0.insert(0, spot);
                return Some(rest);
            }
        }
        None
    }

    fn find(&mut self, board: &BitBoard, threats: u8, budget: u64) -> Option<Chain> {
        self.nodes += 1;
        self.last_node = self.nodes + budget;
        let wins = board.winning_spots() != 0
            || threats > 0 && self.search(&board.mover, &board.rival, threats);
        wins.then(|| Chain(self.found.drain(..).rev().collect()))
    }

    fn search(&mut self, mine: &Marks, theirs: &Marks, threats_left: u8) -> bool {
        self.nodes += 1;
        let to_block = theirs.threats(mine);
        if has_several(to_block) {
            return false;
        }
        // After a threat of the rival's, the chain goes on only if the block is itself a threat.
        let allowed = if to_block == 0 { Spots::MAX } else { to_block };
        let (threats, forks) = mine.threatening_spots(theirs);
        if let Some(fork) = each(forks & allowed).next() {
            self.found.push(fork);
            return true;
        }
        let key = [mine.spots, theirs.spots];
        if threats & allowed == 0
            || threats_left == 1
            || self.failures.get(key).is_some_and(|within| within >= threats_left)
        {
            return false;
        }
        for spot in each(threats & allowed) {
            let next = mine.with(spot);
            let block = next.threats(theirs).trailing_zeros() as Spot;
            if self.search(&next, &theirs.with(block), threats_left - 1) {
                self.found.push(spot);
                return true;
            }
            if self.nodes >= self.last_node {
                return false;
            }
        }
        self.failures.set(key, threats_left);
        false
    }
}
