//! Puts the active worm on its gear, carries it, and takes it off again.

use bevy::ecs::prelude::*;

use super::earthworks::Earthworks;
use super::firing::Shooter;
use crate::basics::{Controls, SimBuilder, SimSet, TickControls, Ticks, WeaponId};
use crate::bodies::{Aim, Body, Event, Events, Facing, Motion, Physics, Scene, Worm};
use crate::rules::MatchRules;
use crate::terrain::Edit;
use crate::turns::{Phase, Trigger, Turn};
use crate::weapons::{Gear, Ride, Stretch};

/// A parachute in hand opens by itself at this speed of falling, in m/s, before a landing hurts.
const RIPCORD_SPEED: f32 = 8.5;
/// Gentler knocks than this, in m/s, are not announced.
const AUDIBLE_KNOCK: f32 = 3.0;
/// A worm that lets go of a rope aims this high, in radians, ready to fire it again.
const READY_ELEVATION: f32 = 0.9;

pub(crate) fn plugin(sim: &mut SimBuilder) {
    sim.add_turn_state::<Riding>();
    let is_riding = |riding: Res<Riding>| riding.ride.is_some();
    let has_paid = |riding: Res<Riding>| riding.paid_for.is_some();
    let ride = (should_get_off.pipe(carry).pipe(get_off).run_if(is_riding), fall.run_if(has_paid));
    sim.add_systems(ride.chain().in_set(SimSet::Ride));
    let may_get_on = |input: Res<TickControls>, physics: Res<Physics>| {
        input.pressed(Controls::FIRE) || !physics.is_idle()
    };
    sim.add_systems(reach_for_gear.pipe(get_on).run_if(may_get_on).in_set(SimSet::GetOn));
}

#[derive(Resource, Clone, Default)]
pub(crate) struct Riding {
    ride: Option<Ride>,
    /// One round of a rope or a parachute lasts until the worm next stands on the ground.
    paid_for: Option<WeaponId>,
    /// The press that lets go of a rope must not also fire it again.
    has_just_got_off: bool,
}

impl Riding {
    pub(crate) fn ride(&self) -> Option<&Ride> {
        self.ride.as_ref()
    }
}

/// Gives the ride that the buttons ask for, if it can begin.
fn reach_for_gear(
    input: Res<TickControls>,
    (rules, scene): (Res<MatchRules>, Scene),
    (riding, trigger): (Res<Riding>, Res<Trigger>),
    shooter: Shooter,
    mut events: ResMut<Events>,
) -> Option<(WeaponId, Ride)> {
    let (worm, selection) = shooter.acting()?;
    let weapon = selection.weapon;
    let tool = rules.weapon(weapon).tool.filter(|tool| !tool.traits().is_placed)?;
    let is_paid = riding.paid_for == Some(weapon);
    let is_plunging = tool.traits().glides && worm.velocity.y < -RIPCORD_SPEED;
    let is_asked_for = input.pressed(Controls::FIRE) || (is_plunging && !is_paid);
    let is_free = riding.ride.is_none() && !riding.has_just_got_off && trigger.shots_fired() == 0;
    let is_loaded = is_paid || shooter.can_use(weapon);
    if !is_asked_for || !is_free || !is_loaded || worm.motion == Motion::Tumbling {
        return None;
    }
    let ride = Ride::begin(tool, &worm, &scene.surroundings());
    if ride.is_none() {
        events.announce(Event::ToolRefused { worm: worm.id, tool: weapon });
    }
    Some((weapon, ride?))
}

fn get_on(
    In(asked_for): In<Option<(WeaponId, Ride)>>,
    (rules, turn): (Res<MatchRules>, Res<Turn>),
    (mut riding, mut trigger): (ResMut<Riding>, ResMut<Trigger>),
    mut physics: ResMut<Physics>,
    mut events: ResMut<Events>,
    mut worms: Query<(&Worm, &mut Body)>,
) {
    let Some((tool, ride)) = asked_for else { return };
    let Ok((worm, mut body)) = worms.get_mut(turn.entity()) else { return };
    let is_again = riding.paid_for == Some(tool) && !matches!(ride.gear, Gear::Jetpack(_));
    events.announce(Event::ToolUsed { worm: worm.id, tool, position: body.position, is_again });
    trigger.count_use(rules.weapon(tool));
    physics.remove(turn.entity());
    (body.velocity, body.motion) = (ride.rider.velocity, Motion::Carried);
    *riding = Riding { ride: Some(ride), paid_for: Some(tool), has_just_got_off: false };
}

fn should_get_off(input: Res<TickControls>, riding: Res<Riding>, shooter: Shooter) -> bool {
    let in_hand = shooter.acting().map(|(_, selection)| selection.weapon);
    let is_in_hand = in_hand == riding.paid_for;
    let gear = riding.ride().map(|ride| &ride.gear);
    match (shooter.phase(), gear) {
        (Phase::Settling { ticks_left }, Some(Gear::Parachute(_))) => ticks_left <= Ticks(1),
        (phase, _) if !phase.takes_controls() => true,
        _ => input.pressed(Controls::JUMP) || (input.pressed(Controls::FIRE) && is_in_hand),
    }
}

/// Tells whether the ride is over.
fn carry(
    In(gets_off): In<bool>,
    (input, turn, scene): (Res<TickControls>, Res<Turn>, Scene),
    mut riding: ResMut<Riding>,
    mut earthworks: ResMut<Earthworks>,
    mut events: ResMut<Events>,
    mut worms: Query<(&mut Worm, &mut Body)>,
) -> bool {
    let (Some(ride), Ok((mut worm, mut body))) = (&mut riding.ride, worms.get_mut(turn.entity()))
    else {
        return true;
    };
    if gets_off || body.motion != Motion::Carried {
        return true;
    }
    let held = input.now().when(turn.phase().takes_controls());
    let Stretch { is_last, knock, dug } = ride.advance(held, &scene.surroundings());
    (body.position, body.velocity) = (ride.rider.position, ride.rider.velocity);
    worm.facing = ride.rider.facing;
    if knock > AUDIBLE_KNOCK {
        events.announce(Event::Landed { worm: worm.id, position: body.position, speed: knock });
    }
    if let Some(shape) = dug {
        earthworks.add(Edit::Dig(shape));
    }
    is_last
}

fn get_off(
    In(is_over): In<bool>,
    rules: Res<MatchRules>,
    mut turn: ResMut<Turn>,
    mut riding: ResMut<Riding>,
    mut physics: ResMut<Physics>,
    mut worms: Query<(&mut Worm, &mut Body)>,
) {
    let Some(ride) = riding.ride.take_if(|_| is_over) else { return };
    riding.has_just_got_off = true;
    if turn.is_acting() && riding.paid_for.is_some_and(|tool| rules.weapon(tool).ends_turn) {
        turn.retreat(&rules);
    }
    let Ok((mut worm, mut body)) = worms.get_mut(turn.entity()) else { return };
    if body.motion == Motion::Carried {
        physics.release(turn.entity(), &mut body, ride.rider.velocity, Motion::Airborne);
    }
    if matches!(ride.gear, Gear::Rope(_)) {
        worm.aim = Aim::nearest(READY_ELEVATION);
    }
}

/// Between one rope and the next, the worm can turn in the air.
fn fall(
    (input, turn): (Res<TickControls>, Res<Turn>),
    mut riding: ResMut<Riding>,
    mut worms: Query<(&mut Worm, &Body)>,
) {
    riding.has_just_got_off &= input.pressed(Controls::FIRE);
    let Ok((mut worm, body)) = worms.get_mut(turn.entity()) else { return };
    let way = input.axis(Controls::LEFT, Controls::RIGHT);
    if body.motion.is_grounded() {
        *riding = Riding::default();
    } else if body.motion == Motion::Airborne && turn.is_acting() && way != 0 {
        worm.facing = Facing::toward(way.into());
    }
}
