//! Choosing a weapon, charging it, and firing.

use bevy::ecs::prelude::*;
use bevy::math::Vec2;

use super::blast::Detonations;
use super::body::Body;
use super::controls::Input;
use super::event::Events;
use super::ledger::Ledger;
use super::physics::Physics;
use super::projectile::Targets;
use super::turn::Turn;
use super::{
    Controls, Delivery, Event, Explosive, FUSE_SECONDS, Motion, Phase, Projectile, Prop, Rules,
    SimSet, Surroundings, Terrain, Ticks, Weapon, WeaponId, Worm, is_within_swing, line_of_fire,
};

/// The share of its full speed that a shot has with no charge at all.
const WEAKEST_SHOT: f32 = 0.1;

pub(super) fn plugin(schedule: &mut Schedule) {
    let deliver =
        (launch, shoot, swing).chain().run_if(|events: Res<Events>| shot(&events).is_some());
    schedule.add_systems((choose_weapon, pull_trigger, deliver).chain().in_set(SimSet::Fire));
}

/// For how many ticks fire has been held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Charge(pub(crate) u8);

impl Charge {
    /// A full charge fires by itself.
    pub(crate) const FULL: Self = Self(90);

    /// From 0 to 1.
    pub(crate) fn fraction(self) -> f32 {
        f32::from(self.0) / f32::from(Self::FULL.0)
    }

    /// The least charge that launches `weapon` at `speed` m/s, or the nearest there is.
    pub(crate) fn for_speed(weapon: &Weapon, speed: f32) -> Self {
        let fraction = (speed / weapon.speed - WEAKEST_SHOT) / (1.0 - WEAKEST_SHOT);
        Self(((fraction * f32::from(Self::FULL.0)).ceil() as u8).clamp(1, Self::FULL.0))
    }

    /// In m/s.
    pub(crate) fn speed(self, weapon: &Weapon) -> f32 {
        weapon.speed * (WEAKEST_SHOT + (1.0 - WEAKEST_SHOT) * self.fraction())
    }
}

impl Weapon {
    /// The velocity of a shot that is aimed along `direction`. A bullet's is only that direction.
    pub(crate) fn muzzle_velocity(&self, direction: Vec2, charge: Charge) -> Vec2 {
        match self.delivery {
            Delivery::Launched => direction * charge.speed(self),
            Delivery::Dropped => Vec2::X * direction.x.signum() * self.speed,
            Delivery::Shot => direction,
            Delivery::Swung => direction * self.speed,
        }
    }
}

fn choose_weapon(
    (input, turn): (Res<Input>, Res<Turn>),
    mut ledger: ResMut<Ledger>,
    mut events: ResMut<Events>,
) {
    if !matches!(turn.phase, Phase::Acting { .. }) || turn.charge.is_some() {
        return;
    }
    let team = ledger.active_team_mut();
    if input.pressed(Controls::NEXT_WEAPON) && turn.shots_fired == 0 {
        team.select_next_weapon();
        events.announce(Event::WeaponSelected { weapon: team.weapon });
    }
    if input.pressed(Controls::FUSE) {
        team.fuse_seconds = team.fuse_seconds % FUSE_SECONDS.end() + 1;
        events.announce(Event::FuseSet { seconds: team.fuse_seconds });
    }
}

fn pull_trigger(
    (input, rules): (Res<Input>, Res<Rules>),
    mut turn: ResMut<Turn>,
    mut ledger: ResMut<Ledger>,
    mut events: ResMut<Events>,
    worms: Query<(&Worm, &Body)>,
) {
    let Phase::Acting { ticks_left } = turn.phase else { return };
    let Ok((worm, body)) = worms.get(turn.entity) else { return };
    let weapon = ledger.active_team().weapon;
    let spec = weapon.spec();
    let held = input.held(Controls::FIRE);
    let charge = match turn.charge.take() {
        Some(Charge(ticks)) => Charge(ticks + u8::from(held)),
        None if input.pressed(Controls::FIRE) && body.motion.is_grounded() => {
            if spec.delivery == Delivery::Launched {
                events.announce(Event::ChargeStarted { worm: worm.id });
            }
            Charge(1)
        }
        None => return,
    };
    // The clock running out lets go of the trigger, and does not waste the shot.
    if spec.delivery == Delivery::Launched && held && charge < Charge::FULL && ticks_left > Ticks(1)
    {
        turn.charge = Some(charge);
        return;
    }
    let velocity = spec.muzzle_velocity(worm.aim_direction(), charge);
    events.announce(Event::Shot { worm: worm.id, weapon, position: body.position, velocity });
    if turn.shots_fired == 0 {
        ledger.active_team_mut().change_ammo(weapon, -1);
    }
    turn.shots_fired += 1;
    turn.culprit = Some(worm.id);
    if turn.shots_fired >= spec.shots {
        let retreat = rules.retreat_time.map(|ticks_left| Phase::Retreat { ticks_left });
        turn.phase = retreat.unwrap_or(Phase::SETTLING);
    }
}

/// The shot fired on this tick: its weapon, position and velocity.
fn shot(events: &Events) -> Option<(WeaponId, Vec2, Vec2)> {
    events.so_far().iter().find_map(|event| match *event {
        Event::Shot { weapon, position, velocity, .. } => Some((weapon, position, velocity)),
        _ => None,
    })
}

fn launch(mut commands: Commands, events: Res<Events>, mut ledger: ResMut<Ledger>) {
    let Some((weapon, position, velocity)) = shot(&events) else { return };
    if matches!(weapon.spec().delivery, Delivery::Launched | Delivery::Dropped) {
        let mut projectile =
            Projectile::new(weapon, position, velocity, ledger.active_team().fuse_seconds);
        projectile.id = ledger.new_object();
        commands.spawn(projectile);
    }
}

fn shoot(
    (rules, ledger, terrain, targets): (Res<Rules>, Res<Ledger>, Res<Terrain>, Targets),
    mut detonations: ResMut<Detonations>,
    mut events: ResMut<Events>,
) {
    let is_gun = |(weapon, ..): &(WeaponId, _, _)| weapon.spec().delivery == Delivery::Shot;
    let Some((weapon, from, direction)) = shot(&events).filter(is_gun) else { return };
    let range = weapon.spec().range;
    let obstacles = &targets.near(from, range);
    let around = Surroundings::of(&terrain, obstacles, &rules, &ledger);
    let line = line_of_fire(&around, ledger.active, (from, direction), range);
    events.announce(Event::Strike {
        weapon,
        from,
        to: line.end,
        connected: line.obstacle.is_some(),
    });
    if line.hits {
        detonations.set_off(Explosive::Weapon(weapon), line.end);
    }
}

fn swing(
    turn: Res<Turn>,
    mut physics: ResMut<Physics>,
    mut events: ResMut<Events>,
    mut worms: Query<(Entity, &mut Body), (With<Worm>, Without<Prop>)>,
    mut props: Query<(Entity, &mut Body), With<Prop>>,
) {
    let is_bat = |(weapon, ..): &(WeaponId, _, _)| weapon.spec().delivery == Delivery::Swung;
    let Some((weapon, from, velocity)) = shot(&events).filter(is_bat) else { return };
    let range = weapon.spec().range;
    let mut connected = false;
    for (entity, mut body) in worms.iter_mut().chain(&mut props) {
        if entity != turn.entity && is_within_swing((from, velocity), range, body.position) {
            physics.release(entity, &mut body, velocity, Motion::Tumbling);
            connected = true;
        }
    }
    let to = from + velocity.normalize_or_zero() * range;
    events.announce(Event::Strike { weapon, from, to, connected });
}
