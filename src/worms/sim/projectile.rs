//! Puts projectiles into the match, and takes them out with whatever comes of them.

use bevy::ecs::prelude::*;

use super::blast::Detonations;
use super::body::ObjectIds;
use super::earthworks::Earthworks;
use super::event::Events;
use super::flight::AUDIBLE_KNOCK;
use super::ordnance::Streak;
use super::prop::drop_prop;
use super::roster::Roster;
use super::schedule::{SimBuilder, SimSet};
use super::{
    Edit, Effect, Event, Fate, Motion, Ordnance, Parts, Projectile, PropKind, hazard, scorch, shove,
};

pub(super) fn plugin(sim: &mut SimBuilder) {
    sim.add_turn_state::<Launches>();
    let any_waiting = |launches: Res<Launches>| !launches.0.is_empty();
    sim.add_systems(spawn_launches.run_if(any_waiting).in_set(SimSet::Launch));
    sim.add_systems(meet_fates.in_set(SimSet::Burst));
    let any_in_play = |projectiles: Res<Roster<Projectile>>| !projectiles.is_empty();
    let sets = (SimSet::FindObstacles, SimSet::Steer, SimSet::Behave, SimSet::Burst);
    sim.schedule.configure_sets(sets.run_if(any_in_play));
}

/// What is about to be spawned.
#[derive(Resource, Clone, Default)]
pub(super) struct Launches(Vec<Ordnance>);

impl Launches {
    pub(super) fn add(&mut self, ordnance: Ordnance) {
        self.0.push(ordnance);
    }
}

impl Ordnance {
    pub(super) fn of(entity: EntityRef) -> Option<Self> {
        Some(Self { projectile: *entity.get()?, parts: Parts::of(entity) })
    }

    pub(super) fn spawn(self, world: &mut World) {
        self.parts.attach_to(&mut world.spawn(self.projectile));
    }
}

fn spawn_launches(world: &mut World) {
    for mut ordnance in std::mem::take(&mut world.resource_mut::<Launches>().0) {
        // What is over within the tick is never seen, and needs no name.
        if ordnance.traits().instant_range.is_none() {
            ordnance.projectile.id = world.resource_mut::<ObjectIds>().next();
        }
        ordnance.spawn(world);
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
        Effect::Shove(blow) => world.run_system_cached_with(shove::deal, blow)?,
        Effect::Launch(ordnance) => world.resource_mut::<Launches>().add(*ordnance),
        Effect::Dig(shape) => world.resource_mut::<Earthworks>().add(Edit::Dig(shape)),
        Effect::Scorch(lick) => world.run_system_cached_with(scorch::deal, lick)?,
        Effect::Linger(menace, at) => world.run_system_cached_with(hazard::lay, (menace, at))?,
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
