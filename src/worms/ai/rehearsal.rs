//! Plays a shot with the buttons in a fork of the match, to see what really comes of it.

use std::collections::BTreeMap;

use worms_sim::{
    Controls, Effect, Event, Facing, Fork, Match, Placed, Shot, Ticks, WALK_STEP, Worm, WormId,
};

use super::appraisal::{Loss, Toll, harm_to_come};
use super::gunner::{Gunner, tap};
use super::retreat::{HESITATION, getaway};
use super::situation::Situation;

/// Whatever has not happened by then is not counted.
const LONGEST_REHEARSAL: Ticks = Ticks::from_seconds(20.0);

pub(super) struct Rehearsal {
    shot: Shot,
    gunner: Gunner,
    /// Which way it walks once it has fired, and for how much longer.
    getaway: Option<(Facing, Ticks)>,
    /// Before that. A real retreat has to be thought about first.
    hesitation: Ticks,
    /// The health that each worm has lost to the shot.
    wounds: BTreeMap<WormId, f32>,
}

impl Rehearsal {
    /// `fork` must be a fresh copy of `game`.
    pub(super) fn begin(fork: &mut Fork, game: &Match, situation: &Situation, shot: Shot) -> Self {
        fork.pose_for(&shot);
        let effects = shot.projectile(game.rules()).forecast(&situation.around(game)).effects;
        let burst = effects.iter().find_map(Effect::place);
        let getaway = burst.and_then(|burst| getaway(game, situation, &shot, burst));
        let getaway =
            getaway.map(|(way, end)| (way, Ticks((end.distance(shot.from) / WALK_STEP) as u32)));
        Self {
            shot,
            gunner: Gunner::new(shot, game),
            getaway,
            hesitation: HESITATION + HESITATION,
            wounds: BTreeMap::new(),
        }
    }

    /// Plays one tick, and tells whether nothing more can come of the shot.
    pub(super) fn advance(&mut self, fork: &mut Fork, game: &Match) -> bool {
        let controls = fork.active_worm().map_or(Controls::NONE, |me| self.controls(fork, &me));
        fork.tick(controls);
        for event in fork.events() {
            if let Event::Damage { worm, amount, by: Some(_), .. } = *event {
                *self.wounds.entry(worm).or_default() += f32::from(amount);
            }
        }
        is_played_out(fork, game)
    }

    fn controls(&mut self, fork: &Match, me: &Placed<Worm>) -> Controls {
        if !self.gunner.has_fired(fork) {
            let aiming = self.gunner.aim(fork, me).filter(|_| fork.charge().is_none());
            return aiming.or_else(|| self.gunner.fire(fork)).unwrap_or_default();
        }
        match &mut self.getaway {
            Some(_) if self.hesitation > Ticks(0) => {
                self.hesitation = self.hesitation - Ticks(1);
                Controls::NONE
            }
            Some((way, ticks_left)) if *ticks_left > Ticks(0) => {
                *ticks_left = *ticks_left - Ticks(1);
                way.button()
            }
            _ => tap(Controls::SKIP, fork),
        }
    }

    pub(super) fn toll(&self, fork: &Match, game: &Match, situation: &Situation) -> Toll {
        let laid =
            fork.hazards().iter().filter(|new| game.hazards().iter().all(|old| old.id != new.id));
        let loss = |&worm: &Placed<Worm>| {
            let end = fork.worm(worm.id).map_or(worm.position, |worm| worm.position);
            let reaching = laid.clone().filter(|hazard| hazard.reaches(end));
            let later =
                reaching.map(|hazard| harm_to_come(game, &worm, hazard.spec)).fold(0.0, f32::max);
            Loss { worm, now: self.wounds.get(&worm.id).copied().unwrap_or(0.0), later }
        };
        Toll::of(
            game,
            situation,
            &self.shot,
            situation.others.iter().chain([&situation.me]).map(loss),
        )
    }
}

/// Whether nothing more can come of the shot in a fork of `game`.
pub(super) fn is_played_out(fork: &Match, game: &Match) -> bool {
    let is_scored = fork.events().iter().any(|event| matches!(event, Event::ShotScored { .. }));
    is_scored || fork.turn() != game.turn() || fork.now() >= game.now() + LONGEST_REHEARSAL
}
