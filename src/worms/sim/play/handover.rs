//! Between turns: wait for rest, bury the dead, let fire and poison work, drop a crate or raise the
//! water, pick who is next.

use bevy::ecs::prelude::*;
use bevy::math::Vec2;

use super::explosions::Detonations;
use super::hazards::linger;
use super::interlude::begin_interlude;
use super::passing::{change_wind, pass_turn, weaken_worms};
use super::props::drop_prop;
use super::riding::Riding;
use super::ruling;
use crate::basics::{Roster, SimBuilder, SimSet, Ticks};
use crate::bodies::{Body, Event, Events, Explosive, Motion, Physics, Prop, PropKind, Water, Worm};
use crate::rules::MatchRules;
use crate::terrain::Terrain;
use crate::turns::{Phase, Turn, close_shot, outcome_among, put_down_empty_weapon, reckon_turn};
use crate::weapons::Projectile;

/// The pause once everything is still, in which the player takes in what happened.
const LULL: Ticks = Ticks::from_seconds(0.5);

pub(crate) fn plugin(sim: &mut SimBuilder) {
    sim.add_turn_state::<Handover>();
    let is_settling = |turn: Res<Turn>| matches!(turn.phase(), Phase::Settling { .. });
    let is_calm = |handover: Res<Handover>| handover.calm >= LULL;
    let is_overdue = |turn: Res<Turn>| turn.phase() == Phase::Settling { ticks_left: Ticks(0) };
    let stop_everything =
        (Roster::<Projectile>::despawn_all, put_down_bodies).chain().run_if(is_overdue);
    let settle = (ruling::obey, time_the_calm, stop_everything, take_next_step.run_if(is_calm));
    sim.add_systems(settle.chain().run_if(is_settling).in_set(SimSet::Handover));
}

#[derive(Resource, Clone, Default)]
pub(crate) struct Handover {
    /// For how long nothing has moved.
    calm: Ticks,
    stage: HandoverStep,
}

impl Handover {
    /// The turn has been counted, toward a stalemate among other things.
    pub(crate) fn has_reckoned_turn(&self) -> bool {
        self.stage != HandoverStep::AfterShot
    }

    /// One more calm tick, and it takes a step.
    pub(crate) fn is_imminent(&self) -> bool {
        self.calm + Ticks(1) >= LULL
    }

    /// The next turn can open.
    pub(crate) fn is_done(&self) -> bool {
        self.stage == HandoverStep::Done
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum HandoverStep {
    #[default]
    AfterShot,
    AfterAilments,
    AfterInterlude,
    Done,
}

fn time_the_calm(
    mut handover: ResMut<Handover>,
    (physics, riding): (Res<Physics>, Res<Riding>),
    props: Query<&Prop>,
    projectiles: Res<Roster<Projectile>>,
) {
    let is_still = physics.is_idle()
        && riding.ride().is_none()
        && projectiles.is_empty()
        && props.iter().all(|prop| prop.fuse.is_none());
    handover.calm = if is_still { handover.calm + Ticks(1) } else { Ticks(0) };
}

fn put_down_bodies(
    terrain: Res<Terrain>,
    water: Res<Water>,
    mut physics: ResMut<Physics>,
    mut bodies: Query<&mut Body>,
) {
    for entity in physics.loose().collect::<Vec<_>>() {
        let Ok(mut body) = bodies.get_mut(entity) else { continue };
        if let Some((ground, _)) = terrain.drop_ball(body.position, body.radius, water.0) {
            body.position = ground;
            physics.bring_to_rest(entity, &mut body);
        } else {
            body.position.y = water.0 - body.radius;
            physics.release(entity, &mut body, Vec2::ZERO, Motion::Airborne);
        }
    }
}

/// Does one thing each time that the world is calm, since each can set it moving again.
fn take_next_step(world: &mut World, worms: &mut QueryState<(Entity, &Worm)>) -> Result {
    let dying = worms.iter(world).filter(|(_, worm)| worm.health.is_spent());
    if let Some((entity, _)) = dying.min_by_key(|(_, worm)| worm.id) {
        bury(world, entity);
        wait_in(world, Phase::SETTLING);
        return Ok(());
    }
    let living = worms.iter(world).map(|(_, worm)| worm.id);
    let goes_on = outcome_among(living, world.resource()).is_none();
    if world.resource::<Handover>().stage == HandoverStep::AfterShot {
        world.resource_mut::<Handover>().stage = HandoverStep::AfterAilments;
        world.resource_mut::<Turn>().blame(None);
        world.run_system_cached(close_shot)?;
        if goes_on && apply_lasting_effects(world)? {
            wait_in(world, Phase::SETTLING);
            return Ok(());
        }
    }
    if world.resource::<Handover>().stage == HandoverStep::AfterAilments {
        world.resource_mut::<Handover>().stage = HandoverStep::AfterInterlude;
        if goes_on && let Some(phase) = begin_interlude(world) {
            wait_in(world, phase);
            return Ok(());
        }
    }
    world.resource_mut::<Handover>().stage = HandoverStep::Done;
    if world.run_system_cached(pass_turn)? {
        world.run_system_cached(change_wind)?;
        world.run_system_cached(put_down_empty_weapon)?;
    }
    Ok(())
}

/// Tells whether anything happened that the player should have time to see.
fn apply_lasting_effects(world: &mut World) -> Result<bool> {
    let heard = world.resource::<Events>().so_far().len();
    let is_stalemate_near: bool = world.run_system_cached(reckon_turn)?;
    world.run_system_cached(linger)?;
    world.run_system_cached(weaken_worms)?;
    Ok(is_stalemate_near || world.resource::<Events>().so_far().len() > heard)
}

fn wait_in(world: &mut World, phase: Phase) {
    world.resource_mut::<Turn>().wait_in(phase);
    world.resource_mut::<Handover>().calm = Ticks(0);
}

fn bury(world: &mut World, entity: Entity) {
    let Some((worm, body)) = world.entity_mut(entity).take::<(Worm, Body)>() else { return };
    world.despawn(entity);
    let position = body.position;
    if let Some((cause, by)) = worm.fatal_blow {
        let death = Event::Death { worm: worm.id, cause, by, position };
        world.resource_mut::<Events>().announce(death);
    }
    let last_blast = world.resource::<MatchRules>().detonation(Explosive::Worm, position);
    world.resource_mut::<Detonations>().add(last_blast);
    drop_prop(world, PropKind::Tombstone(worm.id), position, Motion::Airborne);
}
