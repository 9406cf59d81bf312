//! Picks the place to retreat to: safe from the shot now in the air, and then from the enemy.

use worms_sim::{Controls, Event, Fork, Match};

use super::rehearsal::is_played_out;
use super::retreat::{HESITATION, exposure};
use super::thinker::Thinker;
use super::threats::{Threat, threats, worst_reply};
use super::travel::{Progress, Stand, Survey, Walker};

/// Its own shot is a certainty, where the enemy's is a risk.
const OWN_FIRE_WEIGHT: f32 = 4.0;
const DEATH_COST: f32 = 1000.0;
/// For each second of the way.
const WALKING_COST: f32 = 0.7;
/// It looks closely at this many places, this many metres apart.
const SHORTLIST: usize = 6;
const SHORTLIST_SPACING: f32 = 1.4;
/// The enemy may well pick on somebody else, or move first.
const REPLY_WEIGHT: f32 = 0.3;
const TRIAL_TICKS_PER_TICK: u32 = 90;

pub(super) struct ShelterSearch {
    survey: Survey,
    /// Cheapest first.
    shortlist: Vec<Refuge>,
    trial: Option<Walker>,
}

struct Refuge {
    stand: Stand,
    /// In points of health.
    cost: f32,
    awaits_reply: bool,
    awaits_trial: bool,
}

impl ShelterSearch {
    pub(super) fn over(game: &Match, survey: Survey) -> Self {
        let (threats, skill) = (threats(game, &survey.situation), survey.situation.skill);
        let refuge = |&stand: &Stand| Refuge {
            stand,
            cost: danger(game, &survey, &threats, &stand),
            awaits_reply: skill.thinks_ahead,
            // However far off its shot falls, a worm or a barrel may come flying back.
            awaits_trial: skill.is_seasoned,
        };
        let mut refuges: Vec<_> = survey.stands().map(refuge).collect();
        refuges.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        let mut shortlist: Vec<Refuge> = Vec::new();
        for refuge in refuges {
            let is_near = |other: &Refuge| {
                other.stand.position.distance(refuge.stand.position) < SHORTLIST_SPACING
            };
            if shortlist.len() < SHORTLIST && !shortlist.iter().any(is_near) {
                shortlist.push(refuge);
            }
        }
        Self { survey, shortlist, trial: None }
    }

    /// Does one tick's work. Each test only adds to a cost, so it is done once the cheapest has
    /// passed them all.
    pub(super) fn advance(&mut self, game: &Match, thinker: &mut Thinker) -> Option<Walker> {
        let best = &mut self.shortlist[0];
        if best.awaits_reply {
            best.cost +=
                REPLY_WEIGHT * worst_reply(game, thinker.me.id, Some(best.stand.position), &mut 0);
            best.awaits_reply = false;
        } else if !best.awaits_trial {
            return Some(Walker::to(&self.survey, &best.stand));
        } else if let Some((walker, fork)) = self.trial.as_mut().zip(thinker.fork.as_mut()) {
            if !play_on(walker, fork, game, &mut best.cost) {
                return None;
            }
            (best.awaits_trial, self.trial) = (false, None);
        } else {
            thinker.fork(game);
            self.trial = Some(Walker::to(&self.survey, &best.stand));
            return None;
        }
        self.shortlist.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        None
    }
}

/// Adds whatever befalls the worm to `cost`, and tells whether the turn is over.
fn play_on(walker: &mut Walker, fork: &mut Fork, game: &Match, cost: &mut f32) -> bool {
    for _ in 0..TRIAL_TICKS_PER_TICK {
        let me = fork.active_worm().filter(|_| fork.phase().takes_controls());
        let controls = match me.map(|me| walker.steer(fork, &me)) {
            Some(Progress::Going(controls)) => controls,
            _ => Controls::NONE,
        };
        fork.tick(controls);
        for event in fork.events() {
            *cost += match *event {
                Event::Damage { worm, amount, by: Some(_), .. } if worm == game.active() => {
                    OWN_FIRE_WEIGHT * f32::from(amount)
                }
                Event::Death { worm, .. } if worm == game.active() => DEATH_COST,
                _ => 0.0,
            };
        }
        if is_played_out(fork, game) {
            return true;
        }
    }
    false
}

fn danger(game: &Match, survey: &Survey, threats: &[Threat], stand: &Stand) -> f32 {
    let (situation, legs) = (&survey.situation, survey.legs_to(stand));
    let own_fire = threats.iter().map(|threat| {
        // If it bursts before the worm arrives, anywhere on the way may be where the worm is.
        let passed =
            legs.iter().map(|leg| leg.to).filter(|_| threat.after < stand.time + HESITATION);
        let gaps = passed.chain([stand.position]).map(|place| place.distance(threat.centre));
        threat.danger.at(gaps.fold(f32::MAX, f32::min))
    });
    OWN_FIRE_WEIGHT * own_fire.sum::<f32>()
        + exposure(game, situation, stand.position)
        + WALKING_COST * stand.time.seconds()
}
