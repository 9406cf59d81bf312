//! Plays a shot with the buttons in a fork of the match, to see what really comes of it.

use super::appraisal::Toll;
use super::gunner::{Gunner, tap};
use super::retreat::getaway;
use super::situation::Situation;
use crate::worms::sim::{
    Controls, Effect, Event, Facing, Fork, Match, Placed, Shot, Ticks, WALK_STEP, Worm,
};

/// Whatever has not happened by then is not counted.
const LONGEST_REHEARSAL: Ticks = Ticks::from_seconds(20.0);

pub(super) struct Rehearsal {
    shot: Shot,
    gunner: Gunner,
    /// Which way it walks once it has fired, and for how much longer.
    getaway: Option<(Facing, Ticks)>,
    turn: u32,
    ends_at: Ticks,
}

impl Rehearsal {
    /// `fork` must be a fresh copy of `game`.
    pub(super) fn begin(fork: &mut Fork, game: &Match, situation: &Situation, shot: Shot) -> Self {
        fork.pose_for(&shot);
        let effects = shot.ordnance(game.rules()).forecast(&situation.around(game)).effects;
        let burst = effects.iter().find_map(Effect::detonation);
        let getaway = burst.and_then(|burst| getaway(game, situation, &shot, burst.centre));
        let getaway =
            getaway.map(|(way, end)| (way, Ticks((end.distance(shot.from) / WALK_STEP) as u32)));
        let (turn, ends_at) = (game.turn(), game.now() + LONGEST_REHEARSAL);
        Self { shot, gunner: Gunner::new(shot, game), getaway, turn, ends_at }
    }

    /// Plays one tick, and tells whether nothing more can come of the shot.
    pub(super) fn advance(&mut self, fork: &mut Fork) -> bool {
        let controls = fork.active_worm().map_or(Controls::NONE, |me| self.controls(fork, &me));
        fork.tick(controls);
        let is_scored = fork.events().iter().any(|event| matches!(event, Event::ShotScored { .. }));
        is_scored || fork.turn() != self.turn || fork.now() >= self.ends_at
    }

    fn controls(&mut self, fork: &Match, me: &Placed<Worm>) -> Controls {
        if !self.gunner.has_fired(fork) {
            let aiming = self.gunner.aim(fork, me).filter(|_| fork.charge().is_none());
            return aiming.or_else(|| self.gunner.fire(fork)).unwrap_or_default();
        }
        match &mut self.getaway {
            Some((way, ticks_left)) if *ticks_left > Ticks(0) => {
                *ticks_left = *ticks_left - Ticks(1);
                way.button()
            }
            _ => tap(Controls::SKIP, fork),
        }
    }

    pub(super) fn toll(&self, fork: &Match, game: &Match, situation: &Situation) -> Toll {
        let survivors: Vec<_> = fork.worms().collect();
        let loss = |&worm: &Placed<Worm>| {
            let left =
                survivors.iter().find(|other| other.id == worm.id).map_or(0, |worm| worm.health.0);
            (worm, f32::from(worm.health.0.saturating_sub(left)))
        };
        Toll::of(
            game,
            situation,
            &self.shot,
            situation.others.iter().chain([&situation.me]).map(loss),
        )
    }
}
