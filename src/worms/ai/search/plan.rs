//! A shot, the place to go for it, and whether it is any good.

use crate::appraisal::Appraisal;
use crate::travel::Stand;

/// The least damage that makes a shot worth stopping for.
const DECENT_DAMAGE: f32 = 20.0;
/// What a second of walking costs, in the units of [`Appraisal::worth`].
const WALKING_COST: f32 = 0.25;

#[derive(Clone, Copy)]
pub(crate) struct Plan {
    pub(crate) appraisal: Appraisal,
    pub(crate) stand: Stand,
    pub(super) is_rehearsed: bool,
}

impl Plan {
    /// Doing nothing is better than a shot that does more harm than good, and than one that may
    /// kill the worm for all it knows.
    pub(super) fn is_better_than_nothing(&self, is_seasoned: bool) -> bool {
        let is_rash = is_seasoned && self.appraisal.is_close_to_home && !self.is_rehearsed;
        !is_rash && (self.appraisal.worth() > 0.0 || self.appraisal.toll.is_fair_trade())
    }

    pub(crate) fn is_decent(&self) -> bool {
        self.appraisal.toll.damage > 0.0 && self.appraisal.worth() >= DECENT_DAMAGE
    }

    pub(super) fn merit(&self) -> f32 {
        self.appraisal.worth() - WALKING_COST * self.stand.time.seconds() - self.stand.fare
    }
}
