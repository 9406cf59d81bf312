//! Shells, grenades, bomblets and dynamite, from launch to burst.

use bevy::ecs::prelude::*;

use bevy::math::Vec2;

use super::blast::Detonations;

use super::event::Events;
use super::flight::{Ball, Flight};
use super::ledger::Ledger;
use super::range::Range;
use super::{
    Event, Explosive, Fuse, ObjectId, Obstacle, SimSet, Surroundings, Ticks, WeaponId, Worm,
};

const FRICTION: f32 = 0.35;
/// Gentler knocks than this, in m/s, are not announced.
pub(super) const AUDIBLE_KNOCK: f32 = 1.5;
/// The angle between the outermost fragments and the vertical, in radians.
const FRAGMENT_FAN: f32 = 0.42;
/// Every other fragment is this much slower, so that they do not all land together.
const FRAGMENT_LAG: f32 = 0.85;
const LONGEST_FORECAST: Ticks = Ticks::from_seconds(12.0);

pub(super) fn plugin(schedule: &mut Schedule) {
    schedule.add_systems(fly.run_if(any_with_component::<Projectile>).in_set(SimSet::Fly));
}

#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Projectile {
    pub(crate) id: ObjectId,
    pub(crate) weapon: WeaponId,
    /// One of a cluster bomb's bomblets.
    pub(crate) is_fragment: bool,
    pub(crate) position: Vec2,
    pub(crate) velocity: Vec2,
    /// The time left. Without a fuse it bursts on impact.
    pub(crate) fuse: Option<Ticks>,
    /// It starts inside the worm that fires it, and passes through whatever holds this point.
    origin: Option<Vec2>,
}

/// What one tick did to a projectile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Fate {
    Flies,
    Bounces { speed: f32 },
    Bursts,
    Sinks,
}

/// Where a projectile will end if nothing else moves.
#[derive(Clone, Debug)]
pub(crate) struct Forecast {
    /// Its position now and after each tick.
    pub(crate) path: Vec<Vec2>,
    pub(crate) end: Vec2,
    pub(crate) after: Ticks,
    /// Otherwise it sinks.
    pub(crate) bursts: bool,
}

impl Projectile {
    /// In metres.
    pub(super) const RADIUS: f32 = 0.15;

    /// Only the sim can put one into a match; anyone can fly one to see what it would do.
    pub(crate) fn new(weapon: WeaponId, position: Vec2, velocity: Vec2, fuse_seconds: u8) -> Self {
        let fuse = match weapon.spec().fuse {
            Fuse::Impact => None,
            Fuse::Chosen => Some(Ticks::from_seconds(fuse_seconds.into())),
            Fuse::Fixed(ticks) => Some(ticks),
        };
        let id = ObjectId::default();
        Self { id, weapon, is_fragment: false, position, velocity, fuse, origin: Some(position) }
    }

    pub(super) fn named(self, id: ObjectId) -> Self {
        Self { id, ..self }
    }

    pub(crate) fn explosive(&self) -> Explosive {
        if self.is_fragment {
            Explosive::Fragment(self.weapon)
        } else {
            Explosive::Weapon(self.weapon)
        }
    }

    pub(crate) fn advance(&mut self, around: &Surroundings) -> Fate {
        let weapon = self.weapon.spec();
        let pull = Vec2::new(if weapon.feels_wind { around.wind } else { 0.0 }, -around.gravity);
        let ball = Ball { radius: Self::RADIUS, bounce: weapon.bounce, friction: FRICTION };
        let mut flight = Flight { position: self.position, velocity: self.velocity };
        let touch = flight.advance(ball, pull, around.terrain, &self.obstacles_ahead(around));
        (self.position, self.velocity) = (flight.position, flight.velocity);
        if self.position.y < around.water {
            return Fate::Sinks;
        }
        let bursts = self.fuse.as_mut().map_or(touch.is_some(), Ticks::count_down);
        match touch {
            _ if bursts => Fate::Bursts,
            Some(touch) => Fate::Bounces { speed: touch.speed },
            None => Fate::Flies,
        }
    }

    /// How far it can reach within a tick, in metres.
    fn stride(&self) -> f32 {
        (self.velocity.abs().element_sum() + 1.0) * Ticks::STEP + Self::RADIUS
    }

    fn obstacles_ahead(&mut self, around: &Surroundings) -> Vec<Obstacle> {
        let clear_of_origin = 2.0 * Worm::RADIUS + Self::RADIUS;
        self.origin
            .take_if(|origin| origin.distance(self.position) > clear_of_origin + Self::RADIUS);
        let holds_origin = |obstacle: &Obstacle| {
            let is_within = |point: Vec2, reach| point.distance(obstacle.position) < reach;
            self.origin.is_some_and(|origin| is_within(origin, obstacle.radius + Self::RADIUS))
        };
        let mut near = around.obstacles_near(self.position, self.stride());
        near.retain(|obstacle| !holds_origin(obstacle));
        near
    }

    /// The bomblets that it throws up on bursting. They fan out the same way every time.
    pub(crate) fn fragments(&self) -> impl Iterator<Item = Self> + use<> {
        let parent = *self;
        let fragments = self.weapon.spec().fragments.filter(|_| !self.is_fragment);
        fragments.into_iter().flat_map(move |fragments| {
            (0..fragments.count).map(move |index| {
                let across = (2.0 * f32::from(index) + 1.0) / f32::from(fragments.count) - 1.0;
                let (sin, cos) = libm::sincosf(across * FRAGMENT_FAN);
                let speed = fragments.speed * if index % 2 == 0 { 1.0 } else { FRAGMENT_LAG };
                let (velocity, origin) = (Vec2::new(sin, cos) * speed, Some(parent.position));
                Self { is_fragment: true, velocity, fuse: None, origin, ..parent }
            })
        })
    }

    pub(crate) fn forecast(mut self, around: &Surroundings) -> Forecast {
        let mut path = vec![self.position];
        let fate = loop {
            let fate = self.advance(around);
            path.push(self.position);
            if matches!(fate, Fate::Bursts | Fate::Sinks)
                || path.len() > LONGEST_FORECAST.0 as usize
            {
                break fate;
            }
        };
        let after = Ticks(path.len() as u32 - 1);
        Forecast { path, end: self.position, after, bursts: fate == Fate::Bursts }
    }
}

fn fly(
    mut commands: Commands,
    range: Range,
    mut ledger: ResMut<Ledger>,
    mut detonations: ResMut<Detonations>,
    mut events: ResMut<Events>,
    mut projectiles: Query<(Entity, &mut Projectile)>,
) {
    for (entity, mut projectile) in &mut projectiles {
        let obstacles = range.obstacles_near(projectile.position, projectile.stride());
        let fate = projectile.advance(&range.surroundings(&obstacles, &ledger));
        let Projectile { id, position, velocity, .. } = *projectile;
        match fate {
            Fate::Bounces { speed } if speed > AUDIBLE_KNOCK => {
                events.announce(Event::Bounced { object: id, position, speed });
            }
            Fate::Flies | Fate::Bounces { .. } => {}
            Fate::Sinks => {
                events.announce(Event::Splash { worm: None, position, speed: velocity.length() });
                commands.entity(entity).despawn();
            }
            Fate::Bursts => {
                detonations.set_off(projectile.explosive(), position);
                commands.entity(entity).despawn();
                for fragment in projectile.fragments() {
                    commands.spawn(fragment.named(ledger.new_object()));
                }
            }
        }
    }
}
