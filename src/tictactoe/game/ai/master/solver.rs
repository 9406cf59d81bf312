//! Alpha-beta with a transposition table. All that it reports is exact.

use crate::ai::Verdict;
use crate::ai::pace::Pauses;
use crate::ai::score::Score;
use crate::ai::table::TranspositionTable;
use crate::rules::{BoardKey, CellSet, Ending, Images, Move, Position, Side, Variant};

/// Up to this many pieces, mirror images share an entry. Later they meet too seldom to pay for it.
const SYMMETRIC_PIECES: usize = 3;
/// Classic has few positions, and a small table is quicker to make.
const CLASSIC_TABLE_BITS: u32 = 12;
const TABLE_BITS: u32 = 16;
/// A few milliseconds.
pub(super) const NODES_PER_STEP: u64 = 20_000;

struct OutOfBudget;

/// The least and the most that a position can be worth to the side to move.
#[derive(Clone, Copy)]
struct Bounds {
    least: Score,
    most: Score,
}

/// What is known of a position before any of its moves is tried.
enum Glance {
    Decided(Score),
    Open(BoardKey, Bounds),
}

pub(super) struct Solver {
    table: TranspositionTable<BoardKey, Bounds>,
    nodes: u64,
    budget: u64,
    pace: Pauses,
    earliest_open_ending: usize,
}

impl Solver {
    pub(super) fn new(variant: Variant) -> Self {
        let table = TranspositionTable::new(if variant == Variant::Classic {
            CLASSIC_TABLE_BITS
        } else {
            TABLE_BITS
        });
        Self {
            table,
            nodes: 0,
            budget: 0,
            pace: Pauses::new(NODES_PER_STEP),
            earliest_open_ending: 0,
        }
    }

    /// The nodes that the last `judge_moves` visited.
    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// No move that the last `judge_moves` left unknown ends the game with fewer pieces than this.
    pub(super) fn earliest_open_ending(&self) -> usize {
        self.earliest_open_ending
    }

    /// The verdict on each move; unknown for those that `budget` nodes do not settle.
    pub(super) async fn judge_moves(
        &mut self,
        position: &Position,
        budget: u64,
    ) -> Vec<(Move, Verdict)> {
        self.begin(budget);
        let mut moves: Vec<_> = position.moves().map(|next| (next, Verdict::Unknown)).collect();
        if self.find_decided_moves(position, &mut moves).await.is_ok() {
            for (_, verdict) in moves.iter_mut().filter(|(_, v)| *v == Verdict::Unknown) {
                *verdict = Verdict::from_score(position, Score::DRAW, true);
            }
        }
        moves
    }

    /// Whether the side to move is beaten by the time there are `pieces` on the board. None if
    /// `budget` nodes do not settle it.
    pub(super) async fn is_lost_by(
        &mut self,
        position: &Position,
        pieces: usize,
        budget: u64,
    ) -> Option<bool> {
        self.begin(budget);
        self.loses_by(position, pieces).await.ok()
    }

    /// For a board that needs no budget.
    pub(super) async fn is_lost(&mut self, position: &Position) -> bool {
        self.budget = u64::MAX;
        self.pace.keep(self.nodes).await;
        self.loses_by(position, position.variant().geometry().cell_count()).await.unwrap_or(false)
    }

    fn begin(&mut self, budget: u64) {
        (self.nodes, self.budget, self.pace) = (0, budget, Pauses::new(NODES_PER_STEP));
    }

    async fn loses_by(&mut self, position: &Position, pieces: usize) -> Result<bool, OutOfBudget> {
        let win = Score::win_at(pieces);
        Ok(self.search(position, -win, -win.just_below()).await? <= -win)
    }

    /// Asks of ever longer games whether each move ends in one, so the first yes is the shortest.
    async fn find_decided_moves(
        &mut self,
        position: &Position,
        moves: &mut [(Move, Verdict)],
    ) -> Result<(), OutOfBudget> {
        for pieces in position.placed() + 1..=position.placed() + position.free_cells().len() {
            self.earliest_open_ending = pieces;
            let win = Score::win_at(pieces);
            let mover_ends_it = Side::after(pieces - 1) == position.turn();
            for (next, verdict) in moves.iter_mut().filter(|(_, v)| *v == Verdict::Unknown) {
                let after = position.after(*next);
                if mover_ends_it && self.loses_by(&after, pieces).await? {
                    *verdict = Verdict::from_score(position, win, true);
                } else if !mover_ends_it && self.search(&after, win.just_below(), win).await? >= win
                {
                    *verdict = Verdict::from_score(position, -win, true);
                }
            }
        }
        Ok(())
    }

    /// The score for the side to move if it lies between `alpha` and `beta`, or else a bound on it.
    async fn search(
        &mut self,
        position: &Position,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, OutOfBudget> {
        match self.glance(position, alpha, beta)? {
            Glance::Decided(score) => Ok(score),
            Glance::Open(key, bounds) => self.search_open(position, key, bounds, alpha, beta).await,
        }
    }

    /// Most nodes end here, and so cost no allocation.
    fn glance(
        &mut self,
        position: &Position,
        alpha: Score,
        beta: Score,
    ) -> Result<Glance, OutOfBudget> {
        self.nodes += 1;
        if self.nodes > self.budget {
            return Err(OutOfBudget);
        }
        let plain = plain_bounds(position);
        if let Some(score) = plain.decide(alpha, beta) {
            return Ok(Glance::Decided(score));
        }
        let key = table_key(position);
        let bounds = self.table.get(key).unwrap_or(plain);
        Ok(bounds.decide(alpha, beta).map_or(Glance::Open(key, bounds), Glance::Decided))
    }

    async fn search_open(
        &mut self,
        position: &Position,
        key: BoardKey,
        mut bounds: Bounds,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, OutOfBudget> {
        self.pace.keep(self.nodes).await;
        let (alpha, beta) = (alpha.max(bounds.least), beta.min(bounds.most));
        let best = Box::pin(self.search_moves(position, alpha, beta)).await?;
        if best > alpha {
            bounds.least = best;
        }
        if best < beta {
            bounds.most = best;
        }
        self.table.set(key, bounds);
        Ok(best)
    }

    async fn search_moves(
        &mut self,
        position: &Position,
        mut alpha: Score,
        beta: Score,
    ) -> Result<Score, OutOfBudget> {
        let me = position.turn();
        let to_block = cells_to_block(position);
        let cells = if to_block.is_empty() { position.playable_cells() } else { to_block };
        // Threats go first: they are often best, and leave only one reply to look at.
        for threatening in [true, false] {
            for next in position.moves_on(cells) {
                let after = position.after(next);
                if after.threats(me).is_empty() != threatening {
                    alpha = alpha.max(-self.search(&after, -beta, -alpha).await?);
                    if alpha >= beta {
                        return Ok(alpha);
                    }
                }
            }
        }
        Ok(alpha)
    }
}

impl Bounds {
    fn exactly(score: Score) -> Self {
        Self { least: score, most: score }
    }

    /// The answer to a search between `alpha` and `beta`, if these bounds already give it.
    fn decide(self, alpha: Score, beta: Score) -> Option<Score> {
        if self.least >= beta || self.least == self.most {
            Some(self.least)
        } else {
            (self.most <= alpha).then_some(self.most)
        }
    }
}

/// What can be told without trying a move. This is also what keeps a search for a quick win
/// shallow.
fn plain_bounds(position: &Position) -> Bounds {
    let win_in = |plies| match position.placed() + plies {
        pieces if pieces <= position.variant().geometry().cell_count() => Score::win_at(pieces),
        _ => Score::DRAW,
    };
    match position.ending() {
        Some(Ending::Won(_)) => Bounds::exactly(-win_in(0)),
        Some(Ending::Drawn) => Bounds::exactly(Score::DRAW),
        None if !position.winning_moves().is_empty() => Bounds::exactly(win_in(1)),
        None if cells_to_block(position).has_several() => Bounds::exactly(-win_in(2)),
        None => {
            // Only on these boards can a move hand the rival a win.
            let soonest_loss =
                if matches!(position.variant(), Variant::Numerical | Variant::Ultimate) {
                    2
                } else {
                    4
                };
            Bounds { least: -win_in(soonest_loss), most: win_in(3) }
        }
    }
}

/// In `ultimate` a threat need not be blocked, since the rival can be sent elsewhere.
fn cells_to_block(position: &Position) -> CellSet {
    match position.variant() {
        Variant::Ultimate => CellSet::EMPTY,
        _ => position.threats(position.turn().other()),
    }
}

fn table_key(position: &Position) -> BoardKey {
    if position.placed() <= SYMMETRIC_PIECES { Images::of(position).key() } else { position.key() }
}
