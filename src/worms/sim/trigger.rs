//! Choosing a weapon, charging it, and firing.

use bevy::ecs::prelude::*;
use bevy::math::Vec2;

use super::body::Body;
use super::controls::Input;
use super::event::Events;
use super::ledger::Ledger;
use super::turn::Turn;
use super::{Controls, Delivery, Event, Phase, Rules, SimSet, Ticks, Weapon, Worm};

/// The share of its full speed that a shot has with no charge at all.
const WEAKEST_SHOT: f32 = 0.1;

pub(super) fn plugin(schedule: &mut Schedule) {
    let fire = (choose_weapon, pull_trigger, count_shot.run_if(Events::hold_a_shot));
    schedule.add_systems(fire.chain().in_set(SimSet::Fire));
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

#[derive(Resource, Default)]
pub(super) struct Trigger {
    charge: Option<Charge>,
    shots_fired: u8,
}

impl Trigger {
    /// While fire is held. A worm that loses control loses its charge.
    pub(super) fn charge(&self, turn: &Turn) -> Option<Charge> {
        self.charge.filter(|_| turn.is_acting())
    }

    pub(super) fn shots_fired(&self) -> u8 {
        self.shots_fired
    }
}

fn choose_weapon(
    input: Res<Input>,
    turn: Res<Turn>,
    trigger: Res<Trigger>,
    mut ledger: ResMut<Ledger>,
    mut events: ResMut<Events>,
) {
    if !turn.is_acting() || trigger.charge.is_some() {
        return;
    }
    let team = ledger.active_team_mut();
    if input.pressed(Controls::NEXT_WEAPON) && trigger.shots_fired == 0 {
        team.select_next_weapon();
        events.announce(Event::WeaponSelected { weapon: team.weapon });
    }
    if input.pressed(Controls::FUSE) {
        team.select_next_fuse();
        events.announce(Event::FuseSet { seconds: team.fuse_seconds });
    }
}

fn pull_trigger(
    input: Res<Input>,
    turn: Res<Turn>,
    ledger: Res<Ledger>,
    mut trigger: ResMut<Trigger>,
    mut events: ResMut<Events>,
    worms: Query<(&Worm, &Body)>,
) {
    let Phase::Acting { ticks_left } = turn.phase() else { return };
    let Ok((worm, body)) = worms.get(turn.entity()) else { return };
    let weapon = ledger.active_team().weapon;
    let takes_charge = weapon.spec().delivery == Delivery::Launched;
    let held = input.held(Controls::FIRE);
    let charge = match trigger.charge.take() {
        Some(Charge(ticks)) => Charge(ticks + u8::from(held)),
        None if input.pressed(Controls::FIRE) && body.motion.is_grounded() => {
            if takes_charge {
                events.announce(Event::ChargeStarted { worm: worm.id });
            }
            Charge(1)
        }
        None => return,
    };
    // The clock running out lets go of the trigger, and does not waste the shot.
    if takes_charge && held && charge < Charge::FULL && ticks_left > Ticks(1) {
        trigger.charge = Some(charge);
        return;
    }
    let velocity = weapon.spec().muzzle_velocity(worm.aim_direction(), charge);
    events.announce(Event::Shot { worm: worm.id, weapon, position: body.position, velocity });
}

fn count_shot(
    rules: Res<Rules>,
    mut trigger: ResMut<Trigger>,
    mut turn: ResMut<Turn>,
    mut ledger: ResMut<Ledger>,
) {
    let weapon = ledger.active_team().weapon;
    if trigger.shots_fired == 0 {
        ledger.active_team_mut().change_ammo(weapon, -1);
    }
    trigger.shots_fired += 1;
    turn.blame(Some(ledger.active));
    if trigger.shots_fired >= weapon.spec().shots {
        turn.retreat(&rules);
    }
}
