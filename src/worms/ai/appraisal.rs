//! What the outcome of a shot is worth, counted in points of damage to an enemy.

use super::situation::Situation;
use crate::worms::sim::{Match, Placed, Shot, Worm, WormId};

const KILL_WORTH: f32 = 35.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Appraisal {
    pub(super) shot: Shot,
    pub(super) toll: Toll,
    /// For digging, less the cost of the ammunition and the risk of a slip.
    pub(super) other_worth: f32,
    /// Friend or foe.
    pub(super) reaches_anyone: bool,
    /// Something goes off near the AI's own worm.
    pub(super) is_close_to_home: bool,
}

/// What a shot costs the worms.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Toll {
    worth: f32,
    /// The health that enemies lose.
    pub(super) damage: f32,
    /// The enemy that loses most.
    pub(super) victim: Option<WormId>,
}

impl Appraisal {
    pub(super) fn worth(&self) -> f32 {
        self.toll.worth + self.other_worth
    }
}

impl Toll {
    /// `losses` are each worm's health lost to one shot.
    pub(super) fn of(
        game: &Match,
        situation: &Situation,
        shot: &Shot,
        losses: impl Iterator<Item = (Placed<Worm>, f32)>,
    ) -> Self {
        // A gun's later shots are expected to do as well as this one.
        let shots = f32::from(game.weapon(shot.weapon).shots.saturating_sub(game.shots_fired()));
        let (mut toll, mut worst) = (Self::default(), 0.0);
        for (worm, loss) in losses {
            let health = f32::from(worm.health.0);
            let lost = (loss * shots).min(health);
            let is_kill = lost == health && situation.skill.sees_consequences;
            let stake = lost + if is_kill { KILL_WORTH } else { 0.0 };
            if worm.team() == situation.me.team() {
                toll.worth -= stake * situation.skill.loyalty;
                continue;
            }
            toll.worth += stake;
            toll.damage += lost;
            if lost > worst {
                (worst, toll.victim) = (lost, Some(worm.id));
            }
        }
        toll
    }
}
