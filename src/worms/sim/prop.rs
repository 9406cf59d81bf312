//! Mines, barrels, crates and tombstones.

use bevy::ecs::prelude::*;
use bevy::ecs::system::SystemParam;
use bevy::math::Vec2;
use serde::{Deserialize, Serialize};

use super::blast::Detonations;
use super::body::Body;
use super::event::Events;
use super::ledger::Ledger;
use super::physics::Physics;
use super::turn::Turn;
use super::{Event, Explosive, Motion, ObjectId, SimSet, Ticks, WeaponId, Worm, WormId};

/// A worm this near a mine arms it, centre to centre, in metres.
pub(crate) const MINE_TRIGGER_RANGE: f32 = 1.3;
const MINE_FUSE: Ticks = Ticks::from_seconds(1.2);
/// A short delay lets the eye follow a chain of barrels.
const BARREL_FUSE: Ticks = Ticks::from_seconds(0.15);
/// The least damage that bursts a barrel or a crate.
const CASING: u16 = 8;
/// A worm this near a crate collects it, centre to centre, in metres.
pub(crate) const PICK_UP_RANGE: f32 = 1.0;

pub(super) fn plugin(schedule: &mut Schedule) {
    schedule.add_systems((meet_worms, burn_fuses).chain().in_set(SimSet::Props));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Supplies {
    Health(u8),
    /// One round.
    Weapon(WeaponId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum PropKind {
    Mine,
    Barrel,
    Crate(Supplies),
    Tombstone(WormId),
}

impl PropKind {
    /// To the physics a prop is a ball, and its position is the centre. In metres.
    pub(crate) fn radius(self) -> f32 {
        match self {
            Self::Mine => 0.2,
            Self::Barrel => 0.45,
            Self::Crate(_) => 0.4,
            Self::Tombstone(_) => 0.35,
        }
    }

    pub(crate) fn explosive(self) -> Option<Explosive> {
        match self {
            Self::Mine => Some(Explosive::Mine),
            Self::Barrel => Some(Explosive::Barrel),
            Self::Crate(_) => Some(Explosive::Crate),
            Self::Tombstone(_) => None,
        }
    }

    pub(crate) fn is_set_off_by(self, damage: u16) -> bool {
        match self {
            Self::Mine => true,
            Self::Barrel | Self::Crate(_) => damage >= CASING,
            Self::Tombstone(_) => false,
        }
    }

    pub(super) fn blocks_shots(self) -> bool {
        matches!(self, Self::Barrel | Self::Crate(_))
    }
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Prop {
    pub(crate) id: ObjectId,
    pub(crate) kind: PropKind,
    /// The time until it explodes, once a mine is armed or a barrel hit. No turn opens with one.
    #[serde(skip)]
    pub(crate) fuse: Option<Ticks>,
}

impl Prop {
    pub(super) fn new(id: ObjectId, kind: PropKind) -> Self {
        Self { id, kind, fuse: None }
    }

    /// How near a worm must come to arm it or collect it, if one can.
    fn reach(&self) -> Option<f32> {
        match (self.kind, self.fuse) {
            (PropKind::Mine, None) => Some(MINE_TRIGGER_RANGE),
            (PropKind::Crate(_), None) => Some(PICK_UP_RANGE),
            _ => None,
        }
    }

    pub(super) fn light(&mut self, position: Vec2, events: &mut Events) {
        if self.fuse.is_some() {
            return;
        }
        let is_mine = self.kind == PropKind::Mine;
        self.fuse = Some(if is_mine { MINE_FUSE } else { BARREL_FUSE });
        if is_mine {
            events.announce(Event::MineArmed { mine: self.id, position });
        }
    }
}

/// The worms and props that are on the move.
#[derive(SystemParam)]
struct Traffic<'w> {
    turn: Res<'w, Turn>,
    physics: Res<'w, Physics>,
}

/// Only what is moving can meet anything, so a world at rest is never searched.
fn meet_worms(
    mut commands: Commands,
    traffic: Traffic,
    mut ledger: ResMut<Ledger>,
    mut events: ResMut<Events>,
    mut worms: Query<(&mut Worm, &Body)>,
    mut props: Query<(Entity, &mut Prop, &Body)>,
) {
    let is_walking =
        |&active: &Entity| worms.get(active).is_ok_and(|(_, body)| body.motion == Motion::Walking);
    let walker = Some(traffic.turn.entity()).filter(is_walking);
    if walker.is_none() && traffic.physics.is_idle() {
        return;
    }
    for (entity, mut prop, &Body { position, motion, .. }) in &mut props {
        let Some(range) = prop.reach() else { continue };
        let is_near = |worm: &Worm, body: &Body| {
            !worm.health.is_spent() && body.position.distance_squared(position) < range * range
        };
        let met = if motion.is_grounded() {
            let mut movers = traffic.physics.loose().chain(walker);
            let met = movers
                .find(|&mover| worms.get(mover).is_ok_and(|(worm, body)| is_near(worm, body)));
            met.and_then(|mover| worms.get_mut(mover).ok())
        } else {
            worms.iter_mut().find(|(worm, body)| is_near(worm, body))
        };
        let Some((mut worm, _)) = met else { continue };
        if let PropKind::Crate(supplies) = prop.kind {
            match supplies {
                Supplies::Health(amount) => worm.heal(amount),
                Supplies::Weapon(weapon) => ledger.team_mut(worm.team()).change_ammo(weapon, 1),
            }
            events.announce(Event::CrateCollected { worm: worm.id, supplies, position });
            commands.entity(entity).despawn();
        } else {
            prop.light(position, &mut events);
        }
    }
}

fn burn_fuses(
    mut commands: Commands,
    mut detonations: ResMut<Detonations>,
    mut props: Query<(Entity, &mut Prop, &Body)>,
) {
    for (entity, mut prop, body) in &mut props {
        if prop.fuse.as_mut().is_some_and(Ticks::count_down)
            && let Some(explosive) = prop.kind.explosive()
        {
            detonations.set_off(explosive, body.position);
            commands.entity(entity).despawn();
        }
    }
}

/// Adds a prop to the match, and lets it fall.
pub(super) fn drop_prop(world: &mut World, kind: PropKind, position: Vec2) -> Prop {
    let prop = Prop::new(world.resource_mut::<Ledger>().new_object(), kind);
    let mut body = Body::at_rest(position, kind.radius());
    let entity = world.spawn((prop, body)).id();
    world.resource_mut::<Physics>().release(entity, &mut body, Vec2::ZERO, Motion::Airborne);
    world.entity_mut(entity).insert(body);
    prop
}
