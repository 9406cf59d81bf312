//! Puts projectiles into the match, and takes them out with whatever comes of them.

use bevy::ecs::prelude::*;

use super::blows::{deal_scorch, deal_shove};
use super::earthworks::Earthworks;
use super::explosions::Detonations;
use super::hazards::lay_hazard;
use super::props::drop_prop;
use crate::basics::{Controls, ObjectIds, Roster, SimBuilder, SimSet, TickControls};
use crate::bodies::{AUDIBLE_KNOCK, Event, Events, Motion, PropKind};
use crate::rules::MatchRules;
use crate::terrain::Edit;
use crate::turns::{Phase, Turn};
use crate::weapons::{Effect, Fate, Parts, Projectile, ProjectileBundle, Steered, Streak};

pub(crate) fn plugin(sim: &mut SimBuilder) {
    sim.add_turn_state::<Launches>();
    let any_waiting = |launches: Res<Launches>| !launches.0.is_empty();
    sim.add_systems(spawn_launches.run_if(any_waiting).in_set(SimSet::Launch));
    sim.add_systems(steer.in_set(SimSet::Steer));
    sim.add_systems(meet_fates.in_set(SimSet::Burst));
    let any_in_play = |projectiles: Res<Roster<Projectile>>| !projectiles.is_empty();
    let sets = (SimSet::FindObstacles, SimSet::Steer, SimSet::Behave, SimSet::Burst);
    sim.schedule.configure_sets(sets.run_if(any_in_play));
}

/// What is about to be spawned.
#[derive(Resource, Clone, Default)]
pub(crate) struct Launches(Vec<ProjectileBundle>);

impl Launches {
    pub(crate) fn add(&mut self, bundle: ProjectileBundle) {
        self.0.push(bundle);
    }
}

fn spawn_launches(world: &mut World) {
    for mut bundle in std::mem::take(&mut world.resource_mut::<Launches>().0) {
        // What is over within the tick is never seen, and needs no name.
        if bundle.traits().instant_range.is_none() {
            bundle.projectile.id = world.resource_mut::<ObjectIds>().next();
        }
        bundle.spawn(world);
    }
}

fn steer(
    (input, rules): (Res<TickControls>, Res<MatchRules>),
    mut turn: ResMut<Turn>,
    mut projectiles: Query<(&mut Projectile, &Steered)>,
) {
    let way = input.axis(Controls::AIM_DOWN, Controls::AIM_UP).into();
    for (mut projectile, steered) in &mut projectiles {
        if matches!(turn.phase(), Phase::Retreat { .. }) && steered.turn(&mut projectile, way) {
            turn.retreat(&rules);
        }
    }
}

fn meet_fates(world: &mut World) -> Result {
    let mut effects = Vec::new();
    for entity in Vec::from_iter(world.resource::<Roster<Projectile>>().iter()) {
        let Some(&projectile) = world.get::<Projectile>(entity) else { continue };
        if let Some(event) = news_of(&projectile) {
            world.resource_mut::<Events>().announce(event);
        }
        if projectile.pulses {
            Parts::of(world.entity(entity)).pulse(&projectile, &mut effects);
            world.entity_mut(entity).insert(Projectile { pulses: false, ..projectile });
        }
        if projectile.fate == Some(Fate::Burst) {
            Parts::of(world.entity(entity)).burst(&projectile, &mut effects);
        }
        if projectile.fate.is_some() {
            world.despawn(entity);
        }
    }
    effects.into_iter().try_for_each(|effect| bring_about(effect, world))?;
    spawn_launches(world);
    Ok(())
}

fn bring_about(effect: Effect, world: &mut World) -> Result {
    match effect {
        Effect::Blast(detonation) => world.resource_mut::<Detonations>().add(detonation),
        Effect::Shove(blow) => world.run_system_cached_with(deal_shove, blow)?,
        Effect::Launch(bundle) => world.resource_mut::<Launches>().add(*bundle),
        Effect::Dig(shape) => world.resource_mut::<Earthworks>().add(Edit::Dig(shape)),
        Effect::Scorch(lick) => world.run_system_cached_with(deal_scorch, lick)?,
        Effect::Linger(spec, at) => world.run_system_cached_with(lay_hazard, (spec, at))?,
        Effect::Mine(at) => _ = drop_prop(world, PropKind::Mine, at, Motion::Airborne),
        Effect::Announce(event) => world.resource_mut::<Events>().announce(event),
    }
    Ok(())
}

fn news_of(projectile: &Projectile) -> Option<Event> {
    let Projectile { id, weapon, position, velocity, .. } = *projectile;
    match (projectile.streak, projectile.fate, projectile.touch) {
        (Some(Streak { from, connected }), ..) => {
            Some(Event::Strike { weapon, from, to: position, connected })
        }
        (_, Some(Fate::Sunk), _) => {
            Some(Event::Splash { worm: None, position, speed: velocity.length() })
        }
        (_, None, Some(touch)) if touch.speed > AUDIBLE_KNOCK && !projectile.is_fragment => {
            Some(Event::Bounced { object: id, position, speed: touch.speed })
        }
        _ => None,
    }
}
