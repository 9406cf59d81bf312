//! Charging the weapon in hand, and firing it.

use bevy::ecs::prelude::*;
use bevy::ecs::system::SystemParam;

use super::body::Body;
use super::controls::TickControls;
use super::event::Events;
use super::projectile::Launches;
use super::schedule::{SimBuilder, SimSet};
use super::team::Teams;
use super::turn::Turn;
use super::{
    Controls, Event, Inventory, Phase, Rules, Selection, Shot, Target, Ticks, Usage, Weapon, Worm,
};

/// The share of its full speed that a shot has with no charge at all.
const WEAKEST_SHOT: f32 = 0.1;

pub(super) fn plugin(sim: &mut SimBuilder) {
    sim.add_turn_state::<Trigger>();
    let is_touched = |input: Res<TickControls>, trigger: Res<Trigger>| {
        input.pressed(Controls::FIRE) || trigger.charge.is_some()
    };
    sim.add_systems(pull_trigger.pipe(fire).run_if(is_touched).in_set(SimSet::Fire));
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

#[derive(Resource, Clone, Default)]
pub(super) struct Trigger {
    charge: Option<Charge>,
    shots_fired: u8,
    uses: u32,
}

impl Trigger {
    /// While fire is held. A worm that loses control loses its charge.
    pub(super) fn charge(&self, turn: &Turn) -> Option<Charge> {
        self.charge.filter(|_| turn.is_acting())
    }

    pub(super) fn uses(&self) -> u32 {
        self.uses
    }

    pub(super) fn shots_fired(&self) -> u8 {
        self.shots_fired
    }
}

/// The active worm, and what its team has in hand.
#[derive(SystemParam)]
struct Shooter<'w, 's> {
    turn: Res<'w, Turn>,
    teams: Res<'w, Teams>,
    worms: Query<'w, 's, (&'static Worm, &'static Body)>,
    selections: Query<'w, 's, (&'static Selection, &'static Inventory)>,
}

/// Gives the shot, on the tick that it leaves.
fn pull_trigger(
    input: Res<TickControls>,
    rules: Res<Rules>,
    shooter: Shooter,
    mut trigger: ResMut<Trigger>,
    mut events: ResMut<Events>,
) -> Option<Shot> {
    let charged = trigger.charge.take();
    let Phase::Acting { ticks_left } = shooter.turn.phase() else { return None };
    let (&Worm { id, facing, aim, .. }, body) = shooter.worms.get(shooter.turn.entity()).ok()?;
    let (&Selection { weapon, fuse_seconds }, inventory) =
        shooter.selections.get(shooter.teams.entity(id.team())).ok()?;
    let usage = rules.weapon(weapon).usage;
    let is_loaded = trigger.shots_fired > 0 || inventory.has(weapon);
    let knows_where = !rules.weapon(weapon).needs_target() || input.target().is_some();
    let held = input.held(Controls::FIRE);
    let charge = match charged {
        Some(Charge(ticks)) => Charge(ticks + u8::from(held)),
        None if body.motion.is_grounded() && is_loaded && knows_where => Charge(1),
        None => return None,
    };
    if usage == Usage::Charged && charged.is_none() {
        events.announce(Event::ChargeStarted { worm: id });
    }
    // The clock running out lets go of the trigger, and does not waste the shot.
    if usage == Usage::Charged && held && charge < Charge::FULL && ticks_left > Ticks(1) {
        trigger.charge = Some(charge);
        return None;
    }
    let target = input.target().map(Target::position);
    Some(Shot {
        shooter: id,
        weapon,
        from: body.position,
        facing,
        aim,
        charge,
        fuse_seconds,
        target,
    })
}

fn fire(
    In(shot): In<Option<Shot>>,
    rules: Res<Rules>,
    mut trigger: ResMut<Trigger>,
    mut turn: ResMut<Turn>,
    mut launches: ResMut<Launches>,
    mut events: ResMut<Events>,
) {
    let Some(shot @ Shot { shooter: worm, weapon, from: position, .. }) = shot else { return };
    events.announce(Event::Shot { worm, weapon, position, velocity: shot.velocity(&rules) });
    launches.add(shot.ordnance(&rules));
    turn.blame(Some(worm));
    trigger.uses += 1;
    if !rules.weapon(weapon).ends_turn {
        return;
    }
    trigger.shots_fired += 1;
    if trigger.shots_fired >= rules.weapon(weapon).shots {
        turn.retreat(&rules);
    }
}
