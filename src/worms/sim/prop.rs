//! Mines, barrels, crates and tombstones.

use bevy::ecs::prelude::*;
use bevy::ecs::system::SystemParam;
use bevy::math::Vec2;

use super::blast::Detonations;
use super::body::{Body, Form, ObjectIds};
use super::event::Events;
use super::physics::Physics;
use super::roster::Roster;
use super::schedule::{SimBuilder, SimSet};
use super::turn::Turn;
use super::{
    Detonation, Event, Explosive, Motion, ObjectId, Rules, Ruleset, Ticks, WeaponId, Worm, WormId,
};

/// A worm this near a mine arms it, centre to centre, in metres.
pub const MINE_TRIGGER_RANGE: f32 = 1.3;
const MINE_FUSE: Ticks = Ticks::from_seconds(1.2);
/// A short delay lets the eye follow a chain of barrels.
const BARREL_FUSE: Ticks = Ticks::from_seconds(0.15);
/// Just long enough for a quick player to run clear.
const TRAP_FUSE: Ticks = Ticks::from_seconds(1.5);
/// A worm this near a crate collects it, centre to centre, in metres.
pub const PICK_UP_RANGE: f32 = 1.0;

pub(super) fn plugin(sim: &mut SimBuilder) {
    let any_lit = |props: Query<&Prop>| props.iter().any(|prop| prop.fuse.is_some());
    sim.add_systems((meet_worms, burn_fuses.run_if(any_lit)).chain().in_set(SimSet::Props));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Supplies {
    Health(u8),
    /// One round.
    Weapon(WeaponId),
    /// It looks like a weapon, and blows up on whoever opens it.
    Trap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PropKind {
    Mine,
    Barrel,
    Crate(Supplies),
    Tombstone(WormId),
}

impl PropKind {
    /// To the physics a prop is a ball, and its position is the centre. In metres.
    pub fn radius(self) -> f32 {
        match self {
            Self::Mine => 0.2,
            Self::Barrel => 0.45,
            Self::Crate(_) => 0.4,
            Self::Tombstone(_) => 0.35,
        }
    }

    pub fn explosive(self) -> Option<Explosive> {
        match self {
            Self::Mine => Some(Explosive::Mine),
            Self::Barrel => Some(Explosive::Barrel),
            Self::Crate(_) => Some(Explosive::Crate),
            Self::Tombstone(_) => None,
        }
    }

    pub fn is_set_off_by(self, damage: u16, ruleset: &Ruleset) -> bool {
        match self {
            Self::Mine => true,
            Self::Barrel | Self::Crate(_) => damage >= ruleset.casing,
            Self::Tombstone(_) => false,
        }
    }

    pub(super) fn body_at(self, position: Vec2, ruleset: &Ruleset) -> Body {
        let form = match self {
            Self::Barrel if ruleset.lively_props => Form::Rolling,
            Self::Crate(_) if ruleset.lively_props => Form::Toppling,
            _ => Form::Upright,
        };
        Body { form, ..Body::at_rest(position, self.radius()) }
    }

    pub(super) fn blocks_shots(self) -> bool {
        matches!(self, Self::Barrel | Self::Crate(_))
    }
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Prop {
    pub id: ObjectId,
    pub kind: PropKind,
    /// The time until it explodes, once a mine is armed or a barrel hit. No turn opens with one.
    pub fuse: Option<Ticks>,
}

impl Prop {
    pub fn new(id: ObjectId, kind: PropKind) -> Self {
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
struct Movers<'w> {
    turn: Res<'w, Turn>,
    physics: Res<'w, Physics>,
}

/// Only what is moving can meet anything, so a world at rest is never searched.
fn meet_worms(
    mut commands: Commands,
    moving: Movers,
    (worm_roster, prop_roster): (Res<Roster<Worm>>, Res<Roster<Prop>>),
    mut events: ResMut<Events>,
    mut worms: Query<(&mut Worm, &Body)>,
    mut props: Query<(Entity, &mut Prop, &Body)>,
) {
    let is_walking = |&active: &Entity| {
        worms
            .get(active)
            .is_ok_and(|(_, body)| matches!(body.motion, Motion::Walking | Motion::Carried))
    };
    let walker = Some(moving.turn.entity()).filter(is_walking);
    if walker.is_none() && moving.physics.is_idle() {
        return;
    }
    let mut props = props.iter_many_mut(prop_roster.iter());
    while let Some((entity, mut prop, &Body { position, motion, .. })) = props.fetch_next() {
        let Some(range) = prop.reach() else { continue };
        let is_near = |&entity: &Entity| {
            worms.get(entity).is_ok_and(|(worm, body)| {
                !worm.health.is_spent() && body.position.distance_squared(position) < range * range
            })
        };
        let met = match motion.is_grounded() {
            true => moving.physics.loose().chain(walker).find(is_near),
            false => worm_roster.iter().find(is_near),
        };
        let Some((mut worm, _)) = met.and_then(|met| worms.get_mut(met).ok()) else { continue };
        let PropKind::Crate(supplies) = prop.kind else {
            prop.light(position, &mut events);
            continue;
        };
        events.announce(Event::CrateCollected { worm: worm.id, supplies, position });
        match supplies {
            Supplies::Health(amount) => worm.heal(amount),
            Supplies::Weapon(_) => {}
            Supplies::Trap => {
                prop.fuse = Some(TRAP_FUSE);
                continue;
            }
        }
        commands.entity(entity).despawn();
    }
}

fn burn_fuses(
    mut commands: Commands,
    rules: Res<Rules>,
    roster: Res<Roster<Prop>>,
    mut detonations: ResMut<Detonations>,
    mut props: Query<(Entity, &mut Prop, &Body)>,
) {
    let mut props = props.iter_many_mut(roster.iter());
    while let Some((entity, mut prop, body)) = props.fetch_next() {
        if prop.fuse.as_mut().is_some_and(Ticks::count_down)
            && let Some(explosive) = prop.kind.explosive()
        {
            detonations.add(Detonation::of(explosive, body.position, &rules));
            commands.entity(entity).despawn();
        }
    }
}

/// Adds a prop to the match, and lets it fall.
pub(super) fn drop_prop(world: &mut World, kind: PropKind, position: Vec2, motion: Motion) -> Prop {
    let prop = Prop::new(world.resource_mut::<ObjectIds>().next(), kind);
    let mut body = kind.body_at(position, world.resource::<Rules>());
    let entity = world.spawn((prop, body)).id();
    world.resource_mut::<Physics>().release(entity, &mut body, Vec2::ZERO, motion);
    world.entity_mut(entity).insert(body);
    prop
}
