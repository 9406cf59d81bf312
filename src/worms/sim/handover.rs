//! Between turns: wait for rest, bury the dead, drop a crate or raise the water, pick who is next.

use bevy::ecs::prelude::*;
use bevy::math::Vec2;

use super::blast::Detonations;
use super::body::Body;
use super::event::Events;
use super::ledger::Ledger;
use super::physics::Physics;
use super::prop::drop_prop;
use super::turn::Turn;
use super::{
    Event, Explosive, Motion, Outcome, Phase, Projectile, Prop, PropKind, Rules, SimSet, TeamId,
    Terrain, Ticks, Worm, WormId, interlude, score,
};

/// The pause once everything is still, in which the player takes in what happened.
const LULL: Ticks = Ticks::from_seconds(0.5);

pub(super) fn plugin(schedule: &mut Schedule) {
    let is_settling = |turn: Res<Turn>| matches!(turn.phase(), Phase::Settling { .. });
    let is_calm = |handover: Res<Handover>| handover.calm >= LULL;
    let is_overdue = |turn: Res<Turn>| turn.phase() == Phase::Settling { ticks_left: Ticks(0) };
    let stop_everything = (remove_projectiles, put_down_bodies).chain().run_if(is_overdue);
    let settle = (time_the_calm, stop_everything, take_next_step.run_if(is_calm));
    schedule.add_systems(settle.chain().run_if(is_settling).in_set(SimSet::Handover));
}

#[derive(Resource, Default)]
pub(super) struct Handover {
    /// For how long nothing has moved.
    calm: Ticks,
    stage: Stage,
}

impl Handover {
    /// The next turn can open.
    pub(super) fn is_done(&self) -> bool {
        self.stage == Stage::Done
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    #[default]
    AfterShot,
    AfterInterlude,
    Done,
}

fn time_the_calm(
    mut handover: ResMut<Handover>,
    physics: Res<Physics>,
    props: Query<&Prop>,
    projectiles: Query<(), With<Projectile>>,
) {
    let is_still =
        physics.is_idle() && projectiles.is_empty() && props.iter().all(|prop| prop.fuse.is_none());
    handover.calm = if is_still { handover.calm + Ticks(1) } else { Ticks(0) };
}

fn remove_projectiles(mut commands: Commands, projectiles: Query<Entity, With<Projectile>>) {
    for entity in &projectiles {
        commands.entity(entity).despawn();
    }
}

fn put_down_bodies(
    terrain: Res<Terrain>,
    ledger: Res<Ledger>,
    mut physics: ResMut<Physics>,
    mut bodies: Query<&mut Body>,
) {
    for entity in physics.loose().collect::<Vec<_>>() {
        let Ok(mut body) = bodies.get_mut(entity) else { continue };
        if let Some((ground, _)) = terrain.drop_ball(body.position, body.radius, ledger.water) {
            body.position = ground;
            physics.bring_to_rest(entity, &mut body);
        } else {
            body.position.y = ledger.water - body.radius;
            physics.release(entity, &mut body, Vec2::ZERO, Motion::Airborne);
        }
    }
}

/// Does one thing each time that the world is calm, since each can set it moving again.
fn take_next_step(world: &mut World) {
    let mut worms = world.query::<(Entity, &Worm)>();
    let dying = worms.iter(world).filter(|(_, worm)| worm.health.is_spent());
    if let Some((entity, _)) = dying.min_by_key(|(_, worm)| worm.id) {
        bury(world, entity);
        return wait_in(world, Phase::SETTLING);
    }
    let mut living: Vec<_> = worms.iter(world).map(|(_, worm)| worm.id).collect();
    living.sort();
    let is_decided =
        living.first().map(|worm| worm.team()) == living.last().map(|worm| worm.team());
    if world.resource::<Handover>().stage == Stage::AfterShot {
        world.resource_mut::<Handover>().stage = Stage::AfterInterlude;
        world.resource_mut::<Turn>().blame(None);
        score::close_shot(world);
        if !is_decided && let Some(phase) = interlude::begin(world) {
            return wait_in(world, phase);
        }
    }
    world.resource_mut::<Handover>().stage = Stage::Done;
    world.resource_mut::<Ledger>().turn += 1;
    if is_decided {
        end_match(world, living.first().map(|worm| worm.team()))
    } else {
        pass_turn(world, &living)
    }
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
    if world.resource::<Rules>().worms_explode {
        world.resource_mut::<Detonations>().set_off(Explosive::Worm, position);
    }
    drop_prop(world, PropKind::Tombstone(worm.id), position);
}

fn end_match(world: &mut World, winner: Option<TeamId>) {
    world.resource_mut::<Ledger>().outcome = Some(winner.map_or(Outcome::Draw, Outcome::Won));
    world.resource_mut::<Events>().announce(Event::End { winner });
}

/// Teams take turns, and each goes through its `living` worms, which are in order of id.
fn pass_turn(world: &mut World, living: &[WormId]) {
    let rules = *world.resource::<Rules>();
    let mut ledger = world.resource_mut::<Ledger>();
    let later = living.iter().map(|worm| worm.team()).find(|&team| team > ledger.active.team());
    let team = later.unwrap_or(living[0].team());
    let last = ledger.teams[team.index()].last_to_play;
    let squad = living.iter().copied().filter(|worm| worm.team() == team);
    let next = squad.min_by_key(|&worm| (Some(worm) <= last, worm));
    ledger.give_turn_to(next.expect("the team was chosen from the living"), &rules);
    if later.is_none() {
        ledger.round += 1;
        if ledger.round == rules.sudden_death_round {
            world.resource_mut::<Events>().announce(Event::SuddenDeath);
        }
    }
}
