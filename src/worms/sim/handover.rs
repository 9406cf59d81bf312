//! Between turns: wait for rest, bury the dead, drop a crate or raise the water, pick who is next.

use bevy::ecs::prelude::*;
use bevy::math::Vec2;
use rand::RngExt;
use rand::seq::IteratorRandom;

use super::blast::Detonations;
use super::body::Body;

use super::event::Events;
use super::ledger::Ledger;
use super::physics::Physics;
use super::turn::Turn;
use super::water::FLOOD_TIME;
use super::{
    Ammo, Arsenal, Event, Explosive, Motion, Outcome, Phase, Projectile, Prop, PropKind, Rules,
    SimSet, Supplies, TeamId, Terrain, Ticks, Worm, WormId, score,
};

/// The pause once everything is still, in which the player takes in what happened.
const LULL: Ticks = Ticks::from_seconds(0.5);
const CRATE_CHANCE: f64 = 0.3;
const MOST_CRATES: usize = 4;
const CRATE_HEALTH: u8 = 25;
/// In metres: how far a crate falls, and how far above the water it lands.
const CRATE_DROP: f32 = 7.0;
const CRATE_DRY_MARGIN: f32 = 1.5;
/// No crate lands this near the top of the map, which is a cavern's roof. In metres.
const HEADROOM: f32 = 2.0;

pub(super) fn plugin(schedule: &mut Schedule) {
    let is_settling = |turn: Res<Turn>| matches!(turn.phase, Phase::Settling { .. });
    let is_calm = |turn: Res<Turn>| turn.handover.calm >= LULL;
    let settle = (wait_for_rest, take_next_step.run_if(is_calm)).chain().run_if(is_settling);
    schedule.add_systems(settle.in_set(SimSet::Handover));
}

#[derive(Default)]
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

fn wait_for_rest(
    mut commands: Commands,
    (terrain, ledger): (Res<Terrain>, Res<Ledger>),
    mut turn: ResMut<Turn>,
    mut physics: ResMut<Physics>,
    mut bodies: Query<&mut Body>,
    props: Query<&Prop>,
    projectiles: Query<Entity, With<Projectile>>,
) {
    let is_still =
        physics.is_idle() && projectiles.is_empty() && props.iter().all(|prop| prop.fuse.is_none());
    turn.handover.calm = if is_still { turn.handover.calm + Ticks(1) } else { Ticks(0) };
    let Phase::Settling { ticks_left } = &mut turn.phase else { return };
    if !ticks_left.count_down() {
        return;
    }
    // The wait has reached its cap: put down whatever is still moving.
    for entity in &projectiles {
        commands.entity(entity).despawn();
    }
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
    let mut turn = world.resource_mut::<Turn>();
    if turn.handover.stage == Stage::AfterShot {
        (turn.handover.stage, turn.culprit) = (Stage::AfterInterlude, None);
        score::close_shot(world);
        if !is_decided && let Some(phase) = begin_interlude(world) {
            return wait_in(world, phase);
        }
    }
    world.resource_mut::<Turn>().handover.stage = Stage::Done;
    world.resource_mut::<Ledger>().turn += 1;
    if is_decided {
        end_match(world, living.first().map(|worm| worm.team()))
    } else {
        pass_turn(world, &living)
    }
}

fn wait_in(world: &mut World, phase: Phase) {
    let mut turn = world.resource_mut::<Turn>();
    (turn.phase, turn.handover.calm) = (phase, Ticks(0));
}

fn bury(world: &mut World, entity: Entity) {
    let Some((worm, body)) = world.entity_mut(entity).take::<(Worm, Body)>() else { return };
    world.despawn(entity);
    let position = body.position;
    if let Some((cause, by)) = worm.fatal_blow {
        world.resource_mut::<Events>().announce(Event::Death {
            worm: worm.id,
            cause,
            by,
            position,
        });
    }
    if world.resource::<Rules>().worms_explode {
        world.resource_mut::<Detonations>().set_off(Explosive::Worm, position);
    }
    drop_prop(world, PropKind::Tombstone(worm.id), position);
}

fn drop_prop(world: &mut World, kind: PropKind, position: Vec2) -> Prop {
    let prop = Prop::new(world.resource_mut::<Ledger>().new_object(), kind);
    let mut body = Body::at_rest(position, kind.radius());
    let entity = world.spawn((prop, body)).id();
    world.resource_mut::<Physics>().release(entity, &mut body, Vec2::ZERO, Motion::Airborne);
    world.entity_mut(entity).insert(body);
    prop
}

fn begin_interlude(world: &mut World) -> Option<Phase> {
    let rules = *world.resource::<Rules>();
    if world.resource::<Ledger>().round >= rules.sudden_death_round {
        return Some(Phase::Flooding { ticks_left: FLOOD_TIME });
    }
    let mut props = world.query::<&Prop>();
    let crates = props.iter(world).filter(|prop| matches!(prop.kind, PropKind::Crate(_))).count();
    if !rules.props || crates >= MOST_CRATES {
        return None;
    }
    let (supplies, position) = world.resource_scope(|world, mut ledger: Mut<Ledger>| {
        plan_crate(&mut ledger, world.resource::<Terrain>(), &rules)
    })?;
    let id = drop_prop(world, PropKind::Crate(supplies), position).id;
    world.resource_mut::<Events>().announce(Event::CrateDropped { id, supplies, position });
    Some(Phase::SETTLING)
}

/// Rolls for a crate: what is in it, and where in the air it appears.
fn plan_crate(ledger: &mut Ledger, terrain: &Terrain, rules: &Rules) -> Option<(Supplies, Vec2)> {
    let (floor, dice) = (ledger.water + CRATE_DRY_MARGIN, &mut ledger.dice);
    if !dice.random_bool(CRATE_CHANCE) {
        return None;
    }
    let scarce = Arsenal::of(rules.scheme).filter(|weapon| weapon.spec().ammo != Ammo::Unlimited);
    let weapon = scarce.choose(dice).filter(|_| dice.random_bool(0.5));
    let supplies = weapon.map_or(Supplies::Health(CRATE_HEALTH), Supplies::Weapon);
    let (size, radius) = (terrain.size(), PropKind::Crate(supplies).radius());
    let ledges = terrain.ledges(dice.random::<f32>() * size.x, radius, floor, size.y - HEADROOM);
    let ledge = ledges.into_iter().choose(dice)?;
    let heights = (1..).map(|step| step as f32 * radius).take_while(|&height| height < CRATE_DROP);
    let clear = heights.map(|height| ledge + Vec2::Y * height);
    Some((supplies, clear.take_while(|&point| terrain.nearest(point, radius).is_none()).last()?))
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
