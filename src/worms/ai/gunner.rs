//! Turns a chosen shot into button presses.

use rand::RngExt;
use rand_pcg::Pcg32;

use super::situation::Shot;
use super::skill::Skill;
use crate::worms::sim::{Controls, Fuse, Match, Placed, Ticks, Worm};

/// It taps a button once in this many ticks, about as fast as a finger can.
const TAP_INTERVAL: u32 = 7;
/// No error is larger than this many standard deviations, so a miss is never wild.
const WORST_ERROR: f32 = 2.0;

pub(super) struct Gunner {
    shot: Shot,
    shots_before: u8,
}

impl Gunner {
    /// The shot that comes out differs from the one intended by the unsteadiness of the hand.
    pub(super) fn new(intended: Shot, game: &Match, skill: Skill, dice: &mut Pcg32) -> Self {
        let mut error = |deviation: f32| {
            // Three even rolls add up to nearly a bell curve with a deviation of one.
            let bell: f32 = (0..3).map(|_| dice.random_range(-1.0..1.0_f32)).sum();
            (bell.clamp(-WORST_ERROR, WORST_ERROR) * deviation).round()
        };
        let shot = intended.nudged(error(skill.aim_error) as i16, error(skill.charge_error) as i8);
        Self { shot, shots_before: game.shots_fired() }
    }

    /// Takes up the weapon, sets the fuse, turns and aims. `None` once there is no more to do, or
    /// no more time to do it in.
    pub(super) fn aim(&self, game: &Match, me: &Placed<Worm>) -> Option<Controls> {
        let Shot { weapon, facing, aim, charge, fuse_seconds, .. } = self.shot;
        let team = game.active_team();
        let wrong_fuse = weapon.spec().fuse == Fuse::Chosen && team.fuse_seconds != fuse_seconds;
        let taps =
            Controls::NEXT_WEAPON.when(team.weapon != weapon) | Controls::FUSE.when(wrong_fuse);
        let holds = me.aim.buttons_toward(aim) | facing.button().when(me.facing != facing);
        let has_time = game.clock() > Some(Ticks(u32::from(charge.0) + 2));
        let is_ready = (taps | holds) == Controls::NONE;
        (has_time && !is_ready)
            .then(|| holds | taps.when(game.now().0.is_multiple_of(TAP_INTERVAL)))
    }

    /// Holds fire for the charge, and lets go. `None` once the shot has left.
    pub(super) fn fire(&self, game: &Match) -> Option<Controls> {
        let is_charged = game.charge() >= Some(self.shot.charge);
        (game.shots_fired() == self.shots_before).then(|| Controls::FIRE.when(!is_charged))
    }
}
