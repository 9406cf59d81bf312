//! Wins by a chain of threats, each of which leaves the rival one reply, ending in a fork.
//!
//! The search is exhaustive and has no budget: so few moves are threats that it stays small.

use super::NODES_PER_STEP;
use super::table::Table;
use crate::tictactoe::ai::pace::Pace;
use crate::tictactoe::ai::score::Score;
use crate::tictactoe::rules::{Cell, CellSet, Move, Piece, Position};

const TABLE_BITS: u32 = 18;

/// Both count the pieces on the board at the end of the game.
#[derive(Clone, Copy)]
enum Finding {
    WinsAt(u8),
    NoWinBy(u8),
}

/// For `qubic`, where two marks in an open line are one move from a threat.
pub(super) struct Chains {
    table: Table<Finding>,
    nodes: u64,
    pace: Pace,
}

impl Chains {
    pub(super) fn new() -> Self {
        Self { table: Table::new(TABLE_BITS), nodes: 0, pace: Pace::new(NODES_PER_STEP) }
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Ends the job's step, if enough has been searched since the last.
    pub(super) async fn pause_if_due(&mut self) {
        self.pace.keep(self.nodes).await;
    }

    /// Some win by a chain for the side to move, in a game that is not over.
    pub(super) fn any_win(&mut self, position: &Position) -> Option<Score> {
        self.win_by(position, position.variant().geometry().cell_count()).map(Score::win_at)
    }

    /// What chains prove about a move that does not end the game: it lets the rival start one, or
    /// it starts one.
    pub(super) async fn score_move(&mut self, position: &Position, next: Move) -> Option<Score> {
        let after = position.after(next);
        if let Some(rivals_win) = self.shortest_win(&after).await {
            return Some(-rivals_win);
        }
        let block = after.threats(position.turn()).first()?;
        self.shortest_win(&mark(&after, block)).await
    }

    async fn shortest_win(&mut self, position: &Position) -> Option<Score> {
        self.pause_if_due().await;
        let longest = self.any_win(position)?.final_pieces();
        for limit in (position.placed() + 1..=longest).step_by(2) {
            self.pause_if_due().await;
            if let Some(end) = self.win_by(position, limit) {
                return Some(Score::win_at(end));
            }
        }
        None
    }

    /// The pieces on the board at the end of a winning chain, if there is one within `limit`.
    fn win_by(&mut self, position: &Position, limit: usize) -> Option<usize> {
        self.nodes += 1;
        let (me, placed) = (position.turn(), position.placed());
        let to_block = position.threats(me.other());
        if !position.threats(me).is_empty() {
            return Some(placed + 1);
        }
        if placed + 3 > limit || to_block.has_several() {
            return None;
        }
        let (mut threats, mut forks) = threatening_cells(position);
        if !to_block.is_empty() {
            // The chain goes on only if the forced block is itself a threat.
            (threats, forks) = (threats & to_block, forks & to_block);
        }
        if !forks.is_empty() {
            return Some(placed + 3);
        }
        if threats.is_empty() {
            return None;
        }
        match self.table.get(position.key()) {
            Some(Finding::WinsAt(end)) if usize::from(end) <= limit => return Some(end.into()),
            Some(Finding::NoWinBy(end)) if usize::from(end) >= limit => return None,
            _ => {}
        }

        let end = threats.iter().find_map(|cell| {
            let after = mark(position, cell);
            self.win_by(&mark(&after, after.threats(me).first()?), limit)
        });
        let finding = end.map_or(Finding::NoWinBy(limit as u8), |end| Finding::WinsAt(end as u8));
        self.table.set(position.key(), finding);
        end
    }
}

pub(super) fn mark(position: &Position, cell: Cell) -> Position {
    position.after(Move { cell, piece: Piece::Mark(position.turn()) })
}

/// The cells on which the side to move makes a threat, and those on which it makes two.
fn threatening_cells(position: &Position) -> (CellSet, CellSet) {
    let mine = position.owned_by(position.turn());
    let theirs = position.owned_by(position.turn().other());
    let (mut threats, mut forks) = (CellSet::EMPTY, CellSet::EMPTY);
    for &line in &position.variant().geometry().lines {
        // `&` rather than `&&`: a branch here is unpredictable, and this loop is most of the work.
        let is_half_made = (line & mine).has_several() & !line.touches(theirs);
        let gaps = if is_half_made { line - mine } else { CellSet::EMPTY };
        forks |= threats & gaps;
        threats |= gaps;
    }
    (threats, forks)
}
