//! Charging the weapon in hand, and firing it.

use bevy::ecs::prelude::*;
use bevy::ecs::system::SystemParam;

use super::projectiles::Launches;
use crate::basics::{Controls, SimBuilder, SimSet, Target, Teams, TickControls, Ticks, WeaponId};
use crate::bodies::{Body, Event, Events, Motion, Placed, Worm};
use crate::rules::{MatchRules, Shot};
use crate::turns::{Inventory, Phase, Selection, Trigger, Turn, TurnOrder};
use crate::weapons::{Charge, Tilt, Usage};

pub(crate) fn plugin(sim: &mut SimBuilder) {
    sim.add_turn_state::<Trigger>();
    let is_touched = |input: Res<TickControls>, trigger: Res<Trigger>| {
        input.pressed(Controls::FIRE) || trigger.charge.is_some()
    };
    sim.add_systems(pull_trigger.pipe(fire).run_if(is_touched).in_set(SimSet::Fire));
}

/// The active worm, and what its team has in hand.
#[derive(SystemParam)]
pub(crate) struct Shooter<'w, 's> {
    turn: Res<'w, Turn>,
    rules: Res<'w, MatchRules>,
    order: Res<'w, TurnOrder>,
    teams: Res<'w, Teams>,
    worms: Query<'w, 's, (&'static Worm, &'static Body)>,
    selections: Query<'w, 's, (&'static Selection, &'static Inventory)>,
}

impl Shooter<'_, '_> {
    pub(super) fn phase(&self) -> Phase {
        self.turn.phase()
    }

    /// `None` unless it may still fire.
    pub(super) fn acting(&self) -> Option<(Placed<Worm>, Selection)> {
        let (&worm, body) = self.worms.get(self.turn.entity()).ok()?;
        let (&selection, _) = self.selections.get(self.teams.entity(worm.team())).ok()?;
        self.turn.is_acting().then(|| (body.holding(worm), selection))
    }

    pub(super) fn can_use(&self, weapon: WeaponId) -> bool {
        let team = self.selections.get(self.teams.entity(self.order.active.team()));
        team.is_ok_and(|(_, inventory)| inventory.can_use(weapon, &self.rules, self.order.round))
    }
}

/// Gives the shot, on the tick that it leaves.
fn pull_trigger(
    input: Res<TickControls>,
    rules: Res<MatchRules>,
    shooter: Shooter,
    mut trigger: ResMut<Trigger>,
    mut events: ResMut<Events>,
) -> Option<Shot> {
    let charged = trigger.charge.take();
    let Phase::Acting { ticks_left } = shooter.phase() else { return None };
    let (worm, Selection { weapon, fuse_seconds }) = shooter.acting()?;
    let (Worm { id, facing, aim, .. }, spec) = (worm.item, rules.weapon(weapon));
    let is_let_fall = worm.motion == Motion::Carried && spec.can_be_let_fall();
    let needs_charge = spec.usage == Usage::Charged && !is_let_fall;
    let is_steady = worm.motion.is_grounded() || is_let_fall;
    let is_loaded = !spec.is_tool() && (trigger.shots_fired() > 0 || shooter.can_use(weapon));
    let knows_where = !spec.needs_target() || input.target().is_some();
    let held = input.held(Controls::FIRE);
    let charge = match charged {
        Some(Charge(ticks)) => Charge(ticks + u8::from(held)),
        None if is_steady && is_loaded && knows_where => Charge(1),
        None => return None,
    };
    if needs_charge && charged.is_none() {
        events.announce(Event::ChargeStarted { worm: id });
    }
    // The clock running out lets go of the trigger, and does not waste the shot.
    if needs_charge && held && charge < Charge::FULL && ticks_left > Ticks(1) {
        trigger.charge = Some(charge);
        return None;
    }
    let target = input.target().map(Target::position);
    Some(Shot {
        shooter: id,
        weapon,
        from: worm.position,
        facing,
        aim,
        charge,
        fuse_seconds,
        target,
        tilt: Tilt::LEVEL,
        let_fall_at: is_let_fall.then_some(worm.velocity),
    })
}

fn fire(
    In(shot): In<Option<Shot>>,
    rules: Res<MatchRules>,
    mut trigger: ResMut<Trigger>,
    mut turn: ResMut<Turn>,
    mut launches: ResMut<Launches>,
    mut events: ResMut<Events>,
) {
    let Some(shot @ Shot { shooter: worm, weapon, from: position, .. }) = shot else { return };
    events.announce(Event::Shot { worm, weapon, position, velocity: shot.velocity(&rules) });
    launches.add(shot.projectile(&rules));
    turn.blame(Some(worm));
    trigger.count_use(rules.weapon(weapon));
    if trigger.shots_fired() >= rules.weapon(weapon).shots {
        turn.retreat(&rules);
    }
}
