//! Sorts a defender's replies into those that a chain of threats beats, and the rest.

use super::board::{BitBoard, Spot, each};
use super::chains::{Chain, Chains};

pub(super) struct Replies {
    /// Those that no chain was found to beat.
    pub(super) holding: Vec<Spot>,
    /// The longest that any other lasts, in plies, itself included.
    pub(super) longest_beaten: usize,
}

impl Replies {
    /// The defender is to move, and cannot win at once.
    pub(super) async fn on(board: &BitBoard, chains: &mut Chains) -> Self {
        let sensible = each(board.sensible_spots());
        // A defender's mark never helps a chain, so if a pass would hold, every move does.
        let Some(threatened) = chains.glance(&board.passed()) else {
            return Self { holding: sensible.collect(), longest_beaten: 0 };
        };
        let mut replies = Self { holding: Vec::new(), longest_beaten: 2 };
        let mut known: Vec<Chain> = vec![threatened];
        for spot in sensible {
            chains.pause_if_due().await;
            chains.charge(2 * known.len() as u64);
            let after = board.after(spot);
            let plies = known.iter().find_map(|chain| chain.plies_on(&after)).or_else(|| {
                known.push(chains.glance(&after)?);
                known.last().map(Chain::plies)
            });
            match plies {
                Some(plies) => replies.longest_beaten = replies.longest_beaten.max(1 + plies),
                None => replies.holding.push(spot),
            }
        }
        replies
    }
}
