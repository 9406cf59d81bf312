//! What the outcome of a shot is worth, counted in points of damage to an enemy.

use worms_sim::{HazardKind, HazardSpec, Match, Placed, Shot, Worm, WormId};

use super::inclination::relish;
use super::situation::Situation;

const KILL_WORTH: f32 = 35.0;
/// Dying by its own hand, with nobody to show for it, costs this on top.
const DISGRACE: f32 = 300.0;
/// Damage that is still to come may never do so.
const LATER_WORTH: f32 = 0.8;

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
    pub(super) worth: f32,
    /// The health that enemies lose, and that its own side does.
    pub(super) damage: f32,
    own_damage: f32,
    kills_a_friend: bool,
    /// The enemy that loses most.
    pub(super) victim: Option<WormId>,
}

/// What one worm loses to a shot.
#[derive(Clone, Copy)]
pub(super) struct Loss {
    pub(super) worm: Placed<Worm>,
    pub(super) now: f32,
    /// To poison and fire.
    pub(super) later: f32,
}

impl Appraisal {
    pub(super) fn worth(&self) -> f32 {
        self.toll.worth + self.other_worth
    }
}

impl Toll {
    /// It costs the enemy clearly more than its own side, which beats doing nothing.
    pub(super) fn is_fair_trade(&self) -> bool {
        self.worth > 0.0 || (self.damage > 1.3 * self.own_damage && !self.kills_a_friend)
    }

    pub(super) fn of(
        game: &Match,
        situation: &Situation,
        shot: &Shot,
        losses: impl Iterator<Item = Loss>,
    ) -> Self {
        // A gun's later shots are expected to do as well as this one.
        let shots = game.weapon(shot.weapon).shots.saturating_sub(game.shots_fired()).max(1);
        let (mut toll, mut worst) = (Self::default(), 0.0);
        let (mut kills_itself, mut kills_an_enemy) = (false, false);
        for Loss { worm, now, later } in losses {
            let at_once = (now * f32::from(shots)).min(worm.health_at_stake().into());
            let left = f32::from(worm.health.0) - at_once;
            let lost = at_once + LATER_WORTH * later.min(left - 1.0).max(0.0);
            let is_kill = left <= 0.0;
            let stake = lost + KILL_WORTH * f32::from(is_kill && situation.skill.sees_consequences);
            if situation.is_friend(&worm) {
                toll.worth -= stake * situation.skill.loyalty;
                toll.own_damage += lost;
                toll.kills_a_friend |= is_kill;
                kills_itself |= is_kill && worm.id == situation.me.id;
                continue;
            }
            toll.worth += stake * relish(game, situation, shot, &worm);
            toll.damage += lost;
            kills_an_enemy |= now >= worm.health.0.into() && is_kill;
            if lost > worst {
                (worst, toll.victim) = (lost, Some(worm.id));
            }
        }
        toll.worth -= DISGRACE * f32::from(kills_itself && !kills_an_enemy);
        toll
    }
}

/// What fire or gas will take from a worm that is in it, beyond what already ails it.
pub(super) fn harm_to_come(game: &Match, worm: &Worm, spec: HazardSpec) -> f32 {
    match spec.kind {
        HazardKind::Fire => spec.strength.into(),
        HazardKind::Gas => {
            f32::from(spec.strength.saturating_sub(worm.poison))
                * f32::from(game.rules().poison_damage)
        }
    }
}
