//! What comes of using a weapon: a projectile, a bullet or a swing.

use bevy::ecs::prelude::*;
use bevy::math::Vec2;

use super::blast::Detonations;
use super::body::Body;
use super::event::Events;
use super::ledger::Ledger;
use super::physics::Physics;
use super::range::Range;
use super::turn::Turn;
use super::{
    Delivery, Event, Explosive, Motion, Projectile, Prop, SimSet, WeaponId, Worm, is_within_swing,
    line_of_fire,
};

pub(super) fn plugin(schedule: &mut Schedule) {
    let deliver = (launch, shoot, swing).chain().run_if(Events::hold_a_shot);
    schedule.add_systems(deliver.in_set(SimSet::Deliver));
}

/// The weapon, position and velocity of this tick's shot, if it is delivered in one of these
/// `ways`.
fn shot(events: &Events, ways: &[Delivery]) -> Option<(WeaponId, Vec2, Vec2)> {
    events.so_far().iter().find_map(|event| match *event {
        Event::Shot { weapon, position, velocity, .. } => {
            ways.contains(&weapon.spec().delivery).then_some((weapon, position, velocity))
        }
        _ => None,
    })
}

fn launch(mut commands: Commands, events: Res<Events>, mut ledger: ResMut<Ledger>) {
    let ways = [Delivery::Launched, Delivery::Dropped];
    let Some((weapon, from, velocity)) = shot(&events, &ways) else { return };
    let projectile = Projectile::new(weapon, from, velocity, ledger.active_team().fuse_seconds);
    commands.spawn(projectile.named(ledger.new_object()));
}

fn shoot(
    range: Range,
    ledger: Res<Ledger>,
    mut detonations: ResMut<Detonations>,
    mut events: ResMut<Events>,
) {
    let Some((weapon, from, direction)) = shot(&events, &[Delivery::Shot]) else { return };
    let reach = weapon.spec().range;
    let obstacles = range.obstacles_near(from, reach);
    let around = range.surroundings(&obstacles, &ledger);
    let line = line_of_fire(&around, ledger.active, (from, direction), reach);
    let connected = line.obstacle.is_some();
    events.announce(Event::Strike { weapon, from, to: line.end, connected });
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
    let Some((weapon, from, velocity)) = shot(&events, &[Delivery::Swung]) else { return };
    let reach = weapon.spec().range;
    let mut connected = false;
    for (entity, mut body) in worms.iter_mut().chain(&mut props) {
        if entity != turn.entity() && is_within_swing((from, velocity), reach, body.position) {
            physics.release(entity, &mut body, velocity, Motion::Tumbling);
            connected = true;
        }
    }
    let to = from + velocity.normalize_or_zero() * reach;
    events.announce(Event::Strike { weapon, from, to, connected });
}
