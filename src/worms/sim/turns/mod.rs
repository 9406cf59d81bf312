//! Whose turn it is, how far it has got, and what each team has and has done.

mod endgame;
mod grudge;
mod inventory;
mod order;
mod score;
mod selection;
mod team;
mod turn;

pub use endgame::Endgame;
pub(crate) use endgame::reckon_turn;
pub use grudge::Grudge;
pub use inventory::Inventory;
pub use order::{Outcome, Rotation, TurnOrder};
pub(crate) use order::{next_after, outcome_among};
pub(crate) use score::close_shot;
pub use score::{BestShot, Records, TeamStats};
pub(crate) use selection::put_down_empty_weapon;
pub use selection::{FUSE_SECONDS, Selection};
pub use team::Team;
pub use turn::Phase;
pub(crate) use turn::{Trigger, Turn};

use crate::basics::SimBuilder;

pub(crate) fn plugin(sim: &mut SimBuilder) {
    turn::plugin(sim);
    selection::plugin(sim);
    inventory::plugin(sim);
    score::plugin(sim);
    endgame::plugin(sim);
}
