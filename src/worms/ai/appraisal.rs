//! What a shot would do, by the sim's own flight and damage code, and what that is worth.

use bevy::math::Vec2;

use super::retreat::refuge_from;
use super::situation::{Shot, Situation};
use crate::worms::sim::{
    Ammo, Crater, Delivery, Explosive, Fate, Match, Placed, Projectile, Surroundings, Ticks, Worm,
    WormId, forecast_landing, is_within_swing, line_of_fire,
};

/// Worth is counted in points of damage to an enemy.
const KILL_WORTH: f32 = 35.0;
const SCARCE_AMMO_COST: f32 = 7.0;
/// A burst beside an enemy is worth this much, and half as much `DIGGING_SCALE` metres away, even
/// if it hurts nobody: it digs toward them.
const DIGGING_WORTH: f32 = 4.0;
const DIGGING_SCALE: f32 = 10.0;

/// A mine that is set off is also thrown, so only this share of its damage can be counted on.
const MINE_CERTAINTY: f32 = 0.4;
/// Fragments are not followed when the burst is further from any worm than this, in metres.
const FRAGMENT_SPREAD: f32 = 6.0;
/// The work of a tick against the ground, where that of a tick in the air is 1.
const CONTACT_WORK: u32 = 8;
const LONGEST_FLIGHT: Ticks = Ticks::from_seconds(8.0);

#[derive(Clone, Copy, Debug)]
pub(super) struct Appraisal {
    pub(super) shot: Shot,
    pub(super) worth: f32,
    /// The health that enemies would lose.
    pub(super) damage: f32,
    /// The enemy that would lose most.
    pub(super) victim: Option<WormId>,
    /// Friend or foe.
    pub(super) reaches_anyone: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Depth {
    /// Only the blasts.
    Glance,
    /// Also where each worm is thrown, over the land as the blasts leave it.
    FollowThrough,
}

struct Casualty {
    worm: Placed<Worm>,
    damage: f32,
    push: Vec2,
}

/// One shot, played out in the AI's head.
struct Rehearsal<'a> {
    game: &'a Match,
    situation: &'a Situation,
    around: Surroundings<'a>,
    /// The AI's own worm, where it will be when the shot goes off.
    me: Placed<Worm>,
    bursts: Vec<(Explosive, Vec2)>,
    casualties: Vec<Casualty>,
    work: &'a mut u32,
}

/// Adds the effort that it took to `work`.
pub(super) fn appraise(
    game: &Match,
    situation: &Situation,
    shot: Shot,
    depth: Depth,
    work: &mut u32,
) -> Appraisal {
    let me = Placed { position: shot.from, ..situation.me };
    let (around, bursts, casualties) = (situation.around(game), Vec::new(), Vec::new());
    let mut rehearsal = Rehearsal { game, situation, around, me, bursts, casualties, work };
    rehearsal.deliver(shot);
    rehearsal.explode();
    // A swing does nothing but throw.
    if depth == Depth::FollowThrough || shot.weapon.spec().delivery == Delivery::Swung {
        rehearsal.follow_through();
    }
    rehearsal.value(shot)
}

impl Rehearsal<'_> {
    fn deliver(&mut self, shot: Shot) {
        let (spec, ray) = (shot.weapon.spec(), (shot.from, shot.velocity()));
        match spec.delivery {
            Delivery::Launched => self.fly(shot.projectile()),
            Delivery::Dropped => {
                self.fly(shot.projectile());
                if let Some(&(_, burst)) = self.bursts.first() {
                    self.me.position = refuge_from(self.game, self.situation, shot.from, burst);
                }
            }
            Delivery::Shot => {
                let line = line_of_fire(&self.around, self.me.id, ray, spec.range);
                *self.work += line.end.distance(shot.from) as u32 * CONTACT_WORK;
                self.bursts.extend(line.hits.then_some((Explosive::Weapon(shot.weapon), line.end)));
            }
            Delivery::Swung => {
                for &worm in &self.situation.others {
                    if is_within_swing(ray, spec.range, worm.position) {
                        self.casualties.push(Casualty { worm, damage: 0.0, push: ray.1 });
                    }
                }
            }
        }
    }

    fn fly(&mut self, mut projectile: Projectile) {
        for _ in 0..LONGEST_FLIGHT.0 {
            match projectile.advance(&self.around) {
                Fate::Flies => *self.work += 1,
                Fate::Bounces { .. } => *self.work += CONTACT_WORK,
                Fate::Sinks => return,
                Fate::Bursts => {
                    self.bursts.push((projectile.explosive(), projectile.position));
                    let is_near = |worm: &Placed<Worm>| {
                        worm.position.distance(projectile.position) < FRAGMENT_SPREAD
                    };
                    if is_near(&self.me) || self.situation.others.iter().any(is_near) {
                        projectile.fragments().for_each(|fragment| self.fly(fragment));
                    }
                    return;
                }
            }
        }
    }

    fn distance_to_enemy(&self, point: Vec2) -> f32 {
        self.situation.nearest_enemy(point).map_or(f32::MAX, |enemy| enemy.position.distance(point))
    }

    fn explode(&mut self) {
        let situation = self.situation;
        let mut next = 0;
        while let Some(&(source, centre)) = self.bursts.get(next) {
            next += 1;
            *self.work += situation.others.len() as u32 / CONTACT_WORK + 1;
            self.strike_worms(source, centre);
            for prop in situation.props.iter().filter(|_| situation.skill.sees_consequences) {
                let blow = source.blast().blow(prop.position - centre, prop.kind.radius());
                if blow.is_some_and(|blow| prop.kind.is_set_off_by(blow.damage))
                    && let Some(explosive) = prop.kind.explosive()
                    && !self.bursts.contains(&(explosive, prop.position))
                {
                    self.bursts.push((explosive, prop.position));
                }
            }
        }
    }

    fn strike_worms(&mut self, source: Explosive, centre: Vec2) {
        let blast = source.blast();
        let is_mine = source == Explosive::Mine;
        let certainty = if is_mine { MINE_CERTAINTY } else { 1.0 };
        for &worm in self.situation.others.iter().chain([&self.me]) {
            let Some(blow) = blast.blow(worm.position - centre, Worm::RADIUS) else { continue };
            let damage = f32::from(blow.damage) * certainty;
            let push = if is_mine { Vec2::ZERO } else { blow.push };
            match self.casualties.iter_mut().find(|casualty| casualty.worm.id == worm.id) {
                Some(casualty) => {
                    casualty.damage += damage;
                    casualty.push += push;
                }
                None => self.casualties.push(Casualty { worm, damage, push }),
            }
        }
    }

    fn follow_through(&mut self) {
        if self.casualties.is_empty() {
            return;
        }
        let mut terrain = self.game.terrain().clone();
        for &(source, centre) in &self.bursts {
            terrain.carve(Crater { centre, radius: source.blast().crater });
        }
        let around = Surroundings { terrain: &terrain, ..self.around };
        let mut graves = Vec::new();
        for Casualty { worm, damage, push } in &mut self.casualties {
            let landing = forecast_landing(&around, worm.position, *push, true);
            *self.work += landing.after.0 * CONTACT_WORK;
            *damage += f32::from(self.game.rules().fall_damage(landing.hardest_impact));
            if landing.drowns {
                *damage = worm.health.0.into();
            } else if *damage >= worm.health.0.into() && self.game.rules().worms_explode {
                graves.push(landing.position);
            }
        }
        for grave in graves {
            self.strike_worms(Explosive::Worm, grave);
        }
    }

    fn value(&self, shot: Shot) -> Appraisal {
        let (skill, spec) = (self.situation.skill, shot.weapon.spec());
        // A gun's later shots are expected to do as well as this one.
        let shots = f32::from(spec.shots.saturating_sub(self.game.shots_fired()));
        let reaches_anyone = !self.casualties.is_empty();
        let mut appraisal =
            Appraisal { shot, worth: 0.0, damage: 0.0, victim: None, reaches_anyone };
        let mut worst = 0.0;
        for Casualty { worm, damage, .. } in &self.casualties {
            let health = f32::from(worm.health.0);
            let lost = (damage * shots).min(health);
            let is_kill = lost == health && skill.sees_consequences;
            let stake = lost + if is_kill { KILL_WORTH } else { 0.0 };
            if worm.team() == self.me.team() {
                appraisal.worth -= stake * skill.loyalty;
                continue;
            }
            appraisal.worth += stake;
            appraisal.damage += lost;
            if lost > worst {
                (worst, appraisal.victim) = (lost, Some(worm.id));
            }
        }
        if let Some(&(source, burst)) = self.bursts.first() {
            let gap = self.distance_to_enemy(burst) - source.blast().crater;
            appraisal.worth += DIGGING_WORTH / (1.0 + gap.max(0.0) / DIGGING_SCALE);
        }
        if self.game.active_team().ammo(shot.weapon) != Ammo::Unlimited {
            appraisal.worth -= SCARCE_AMMO_COST;
        }
        appraisal
    }
}
