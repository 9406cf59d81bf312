//! Proof-number search. It keeps a guess at the work that each position needs to be proved a win
//! for the attacker, and always grows the proof that looks cheapest, at its most doubtful point.

use rustc_hash::FxHashMap;

use super::board::{BitBoard, Key, Spot, has_several};
use super::book::Book;
use super::chains::Chains;
use super::estimate::{estimate, likeliest_first};
use super::replies::Replies;
use super::symmetry::shared_key;

/// The cost of a position that the attacker is not going to win.
const HOPELESS: u32 = u32::MAX;
/// Keeping the graph takes as long for each position as this many nodes of a chain.
const BOOKKEEPING_NODES: u64 = 200;

// Guesses at costs. They decide how soon a proof is found, and never whether it holds.

/// For a position that the attacker is expected to win easily: one with this estimate, or better.
const EASY_COST: i32 = 10;
const EASY_ESTIMATE: i32 = 30;
/// Taken from the estimate where the attacker must block, and so has no choice of move.
const BLOCKING_HANDICAP: i32 = 20;
/// For each place that a move stands behind the likeliest.
const COST_PER_RANK: u16 = 4;
/// Work that has brought no proof is a sign that more is needed.
const VISITS_PER_COST: u32 = 4;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum ProofSide {
    Attacker,
    Defender,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct NodeId(u32);

struct ProofNode {
    /// Shared by all the position's images. The moves are those of this one.
    key: Key,
    mover: ProofSide,
    /// Zero once proved.
    cost: u32,
    /// The positions that have been added on the way through this one.
    visits: u32,
    /// Once proved, the most pieces on the board when the attacker wins.
    ending: u8,
    moves: Vec<Edge>,
}

#[derive(Clone, Copy)]
struct Edge {
    spot: Spot,
    /// Its cost until it has been tried.
    guess: u16,
    node: Option<NodeId>,
}

pub(super) struct ProofSearch<'a> {
    nodes: Vec<ProofNode>,
    ids: FxHashMap<(Key, ProofSide), NodeId>,
    /// Wins that need no proving.
    book: &'a Book,
}

impl<'a> ProofSearch<'a> {
    pub(super) fn new(book: &'a Book) -> Self {
        Self { nodes: Vec::new(), ids: FxHashMap::default(), book }
    }

    pub(super) fn positions(&self) -> usize {
        self.nodes.len()
    }

    /// Searches until the attacker's win is proved, or out of reach, or `chains` has counted
    /// `budget` more nodes. Gives the most pieces on the board at the end of a proved win.
    pub(super) async fn prove(
        &mut self,
        board: &BitBoard,
        mover: ProofSide,
        chains: &mut Chains,
        budget: u64,
    ) -> Option<usize> {
        let last_node = chains.nodes().saturating_add(budget);
        let root = self.node_for(board, mover, chains).await;
        while !self.is_settled(root) && chains.nodes() < last_node {
            self.grow(root, chains).await;
        }
        self.ending(board, mover)
    }

    /// The same for a position that has been proved already.
    pub(super) fn ending(&self, board: &BitBoard, mover: ProofSide) -> Option<usize> {
        let node = self.node(self.id_of(board, mover)?);
        (node.cost == 0).then_some(node.ending.into())
    }

    pub(super) fn is_hopeless(&self, board: &BitBoard, mover: ProofSide) -> bool {
        self.id_of(board, mover).is_some_and(|id| self.node(id).cost == HOPELESS)
    }

    /// How much of the proof that looks cheapest is done, from 0 to 1, looking `plies` ahead.
    pub(super) fn progress(&self, board: &BitBoard, plies: usize) -> f32 {
        let root = self.id_of(board, ProofSide::Attacker);
        root.map_or(0.0, |root| self.share_proved(root, plies))
    }

    fn share_proved(&self, id: NodeId, plies: usize) -> f32 {
        let node = self.node(id);
        if self.is_settled(id) || plies == 0 {
            return f32::from(node.cost == 0);
        }
        let shares =
            node.moves.iter().filter_map(|edge| Some(self.share_proved(edge.node?, plies - 1)));
        match node.mover {
            ProofSide::Attacker => shares.fold(0.0, f32::max),
            ProofSide::Defender => shares.sum::<f32>() / node.moves.len() as f32,
        }
    }

    fn id_of(&self, board: &BitBoard, mover: ProofSide) -> Option<NodeId> {
        self.ids.get(&(shared_key(board.key()), mover)).copied()
    }

    fn node(&self, id: NodeId) -> &ProofNode {
        &self.nodes[id.0 as usize]
    }

    fn node_mut(&mut self, id: NodeId) -> &mut ProofNode {
        &mut self.nodes[id.0 as usize]
    }

    fn is_settled(&self, id: NodeId) -> bool {
        matches!(self.node(id).cost, 0 | HOPELESS)
    }

    fn cost(&self, edge: &Edge) -> u32 {
        edge.node.map_or(edge.guess.into(), |id| self.node(id).cost)
    }

    /// Tries one more move, and brings the costs on the way to it up to date.
    async fn grow(&mut self, root: NodeId, chains: &mut Chains) {
        let mut path = vec![root];
        while let Some(&id) = path.last()
            && let Some(index) = self.move_to_work_on(id)
        {
            match self.node(id).moves[index].node {
                Some(child) => path.push(child),
                None => {
                    self.try_move(id, index, chains).await;
                    break;
                }
            }
        }
        for &id in path.iter().rev() {
            self.update(id);
        }
        chains.charge(BOOKKEEPING_NODES);
        chains.pause_if_due().await;
    }

    /// None if the position is settled, perhaps by way of another that leads to the same ones.
    fn move_to_work_on(&self, id: NodeId) -> Option<usize> {
        let node = self.node(id);
        let costs = node.moves.iter().map(|edge| self.cost(edge)).zip(0..);
        let (cost, index) = match node.mover {
            ProofSide::Attacker => costs.min(),
            ProofSide::Defender => costs.max(),
        }?;
        (!matches!(cost, 0 | HOPELESS)).then_some(index)
    }

    async fn try_move(&mut self, id: NodeId, index: usize, chains: &mut Chains) {
        let ProofNode { key, mover, ref moves, .. } = *self.node(id);
        let next_mover =
            if mover == ProofSide::Attacker { ProofSide::Defender } else { ProofSide::Attacker };
        let after = BitBoard::with_key(key).after(moves[index].spot);
        let child = Some(self.node_for(&after, next_mover, chains).await);
        let moves = &mut self.node_mut(id).moves;
        if moves.iter().any(|image| image.node == child) {
            moves.remove(index);
        } else {
            moves[index].node = child;
        }
    }

    fn update(&mut self, id: NodeId) {
        if self.is_settled(id) {
            return;
        }
        let node = self.node(id);
        let costs = node.moves.iter().map(|edge| self.cost(edge));
        let children = node.moves.iter().filter_map(|edge| Some(self.node(edge.node?)));
        let endings = children.filter(|child| child.cost == 0).map(|child| child.ending);
        let (cost, ending) = match node.mover {
            ProofSide::Attacker => match costs.min().unwrap_or(HOPELESS) {
                0 => (0, endings.min()),
                cost => (cost.saturating_add(node.visits / VISITS_PER_COST), None),
            },
            ProofSide::Defender => (costs.fold(0, u32::saturating_add), endings.max()),
        };
        let node = self.node_mut(id);
        (node.cost, node.ending) = (cost, node.ending.max(ending.unwrap_or(0)));
        node.visits += 1;
        if self.is_settled(id) {
            self.node_mut(id).moves = Vec::new();
        }
    }

    async fn node_for(
        &mut self,
        board: &BitBoard,
        mover: ProofSide,
        chains: &mut Chains,
    ) -> NodeId {
        let key = shared_key(board.key());
        if let Some(&id) = self.ids.get(&(key, mover)) {
            return id;
        }
        let mut node = ProofNode { key, mover, cost: 1, visits: 0, ending: 0, moves: Vec::new() };
        match mover {
            ProofSide::Attacker => self.open_attack(&mut node, chains),
            ProofSide::Defender => open_defence(&mut node, chains).await,
        }
        let id = NodeId(self.nodes.len() as u32);
        self.nodes.push(node);
        self.ids.insert((key, mover), id);
        self.update(id);
        id
    }

    fn open_attack(&self, node: &mut ProofNode, chains: &mut Chains) {
        let board = BitBoard::with_key(node.key);
        let by_chain = chains.glance(&board).map(|chain| board.placed() + chain.plies());
        if let Some(ending) = by_chain.or_else(|| Some(self.book.entry(node.key)?.ending.into())) {
            (node.cost, node.ending) = (0, ending as u8);
        } else if !has_several(board.spots_to_block()) {
            let first = guess(&board);
            let edge = |(spot, rank): (Spot, u16)| Edge {
                spot,
                guess: first + rank * COST_PER_RANK,
                node: None,
            };
            node.moves = likeliest_first(&board).into_iter().zip(0..).map(edge).collect();
        }
    }
}

async fn open_defence(node: &mut ProofNode, chains: &mut Chains) {
    let board = BitBoard::with_key(node.key);
    if board.free() == 0 || chains.glance(&board).is_some() {
        node.cost = HOPELESS;
        return;
    }
    let Replies { holding, longest_beaten } = Replies::on(&board, chains).await;
    node.ending = (board.placed() + longest_beaten) as u8;
    let edge = |spot| Edge { spot, guess: guess(&board.after(spot)), node: None };
    node.moves = holding.into_iter().map(edge).collect();
}

/// The cost of a position with the attacker to move, before any search.
fn guess(board: &BitBoard) -> u16 {
    let standing = match board.spots_to_block() {
        0 => estimate(board),
        block => {
            estimate(&board.after(block.trailing_zeros() as Spot).passed()) - BLOCKING_HANDICAP
        }
    };
    (EASY_COST + (EASY_ESTIMATE - standing).max(0) * 3 / 2) as u16
}
