//! Whatever the plan, the worm runs from a trapped crate or a mine that it has set off.

use worms_sim::{Controls, Facing, Match, Ticks};

use super::thinker::Thinker;

/// In metres.
const TOO_CLOSE: f32 = 4.0;
/// It looks this far down each way.
const RUN: Ticks = Ticks::from_seconds(1.0);

/// `None` while nothing near is about to go off, or if it cannot run.
pub(super) fn flinch(game: &Match, thinker: &Thinker) -> Option<Controls> {
    if game.rules().rooted {
        return None;
    }
    let me = thinker.me;
    let mut lit = game.props().filter(|prop| prop.fuse.is_some()).map(|prop| prop.position);
    let danger =
        lit.find(|lit| lit.distance(me.position) < TOO_CLOSE && me.motion.is_grounded())?;
    let situation = thinker.look(game);
    let gap_after_running =
        |facing| situation.end_of_run(game, (me.position, facing), RUN).distance(danger);
    let [left, right] = Facing::BOTH.map(gap_after_running);
    let is_better = left.max(right) > me.position.distance(danger);
    Some(Facing::toward(right - left).button().when(is_better))
}
