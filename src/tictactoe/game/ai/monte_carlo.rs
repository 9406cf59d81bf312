//! Monte Carlo tree search, for `ultimate`. It plays random games to their end, and more of them
//! after the moves that have done well. It proves nothing.

use rand::RngExt;

use super::pace::Pauses;
use super::{Dice, all_best, dice_for};
use crate::rules::{Ending, Move, Piece, Position, Side};

/// How strongly a move is favoured for having been little tried.
const EXPLORATION: f32 = 0.8;
/// A few milliseconds.
const MOVES_PER_STEP: u64 = 50_000;

struct TreeNode {
    played: Move,
    games: u32,
    /// For the side that played the move: 1 for each win, and half for each draw.
    points: f32,
    /// Listed on the second visit, since most nodes get only one.
    replies: Vec<TreeNode>,
}

impl TreeNode {
    fn new(played: Move) -> Self {
        Self { played, games: 0, points: 0.0, replies: Vec::new() }
    }
}

/// The most promising of `moves`, after imagining `budget` moves. The same question always gets the
/// same answer.
pub(super) async fn best_of(position: &Position, moves: &[Move], budget: u64) -> (Vec<Move>, u64) {
    let mut nodes: Vec<_> = moves.iter().copied().map(TreeNode::new).collect();
    let mut search = TreeSearch { dice: dice_for(0, 0), moves_played: 0 };
    let (mut pace, mut games) = (Pauses::new(MOVES_PER_STEP), 0);
    while nodes.len() > 1 && search.moves_played < budget {
        search.play_through(position, &mut nodes, games);
        games += 1;
        pace.keep(search.moves_played).await;
    }
    let best = all_best(nodes, |node| node.games).into_iter().map(|node| node.played);
    (best.collect(), search.moves_played)
}

struct TreeSearch {
    dice: Dice,
    moves_played: u64,
}

impl TreeSearch {
    /// Plays one game by way of the node that most deserves it, and gives its winner.
    fn play_through(
        &mut self,
        position: &Position,
        nodes: &mut [TreeNode],
        games: u32,
    ) -> Option<Side> {
        let doubt = EXPLORATION * libm::logf(games as f32 + 1.0).sqrt();
        let urgency = |node: &TreeNode| match node.games as f32 {
            0.0 => f32::INFINITY,
            games => node.points / games + doubt / games.sqrt(),
        };
        let node = nodes.iter_mut().max_by(|a, b| urgency(a).total_cmp(&urgency(b)))?;
        let after = position.after(node.played);
        self.moves_played += 1;
        let winner = if node.games == 0 || after.is_over() || !after.winning_moves().is_empty() {
            self.play_at_random(after)
        } else {
            if node.replies.is_empty() {
                node.replies = after.moves().map(TreeNode::new).collect();
            }
            self.play_through(&after, &mut node.replies, node.games)
        };
        node.games += 1;
        node.points += winner.map_or(0.5, |side| f32::from(side == position.turn()));
        winner
    }

    /// Both sides take a win when they have one.
    fn play_at_random(&mut self, mut position: Position) -> Option<Side> {
        while position.winning_moves().is_empty() {
            let cells = position.playable_cells();
            let Some(cell) = cells.iter().nth(self.dice.random_range(0..cells.len().max(1))) else {
                return position.ending().and_then(Ending::winner);
            };
            position = position.after(Move { cell, piece: Piece::Mark(position.turn()) });
            self.moves_played += 1;
        }
        Some(position.turn())
    }
}
