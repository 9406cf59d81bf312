//! A projectile and its behaviours as plain data, which anyone can fly to see what it would do.

use bevy::ecs::prelude::*;
use bevy::math::Vec2;

use super::Parts;
use super::parts::Traits;
use crate::basics::Ticks;
use crate::bodies::{Event, HazardSpec, Surroundings};
use crate::terrain::Shape;
use crate::weapons::forces::{Detonation, Scorch, Shove};
use crate::weapons::projectile::{Fate, Projectile};

const LONGEST_FORECAST: Ticks = Ticks::from_seconds(12.0);

/// What comes of a burst or a pulse.
#[derive(Clone, Debug)]
pub enum Effect {
    Blast(Detonation),
    Shove(Shove),
    Launch(Box<ProjectileBundle>),
    Dig(Shape),
    Scorch(Scorch),
    Linger(HazardSpec, Vec2),
    Mine(Vec2),
    Announce(Event),
}

impl Effect {
    /// Where it can hurt, if it can.
    pub fn place(&self) -> Option<Vec2> {
        match *self {
            Self::Blast(Detonation { centre, .. }) | Self::Scorch(Scorch { centre, .. }) => {
                Some(centre)
            }
            Self::Linger(_, place) | Self::Mine(place) => Some(place),
            Self::Shove(Shove { from, .. }) => Some(from),
            Self::Launch(_) | Self::Dig(_) | Self::Announce(_) => None,
        }
    }

    pub fn detonation(&self) -> Option<Detonation> {
        match self {
            Self::Blast(detonation) => Some(*detonation),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct ProjectileBundle {
    pub projectile: Projectile,
    parts: Parts,
}

/// Where a projectile will end if nothing else moves.
#[derive(Clone, Debug)]
pub struct Forecast {
    /// Its position now and after each tick.
    pub path: Vec<Vec2>,
    pub after: Ticks,
    pub effects: Vec<Effect>,
}

impl ProjectileBundle {
    pub(crate) fn of(entity: EntityRef) -> Option<Self> {
        Some(Self { projectile: *entity.get()?, parts: Parts::of(entity) })
    }

    pub(crate) fn spawn(self, world: &mut World) {
        self.parts.attach_to(&mut world.spawn(self.projectile));
    }

    pub(crate) fn launch(projectile: Projectile, parts: &Parts) -> Self {
        let mut parts = parts.clone();
        parts.launch(&projectile);
        Self { projectile, parts }
    }

    pub fn traits(&self) -> Traits {
        self.parts.traits()
    }

    /// Flies it for up to `longest`, and adds what comes of it to `effects`. After each tick,
    /// `follow` is given where it is and whether it touched anything.
    pub fn fly(
        &mut self,
        around: &Surroundings,
        longest: Ticks,
        effects: &mut Vec<Effect>,
        mut follow: impl FnMut(Vec2, bool),
    ) {
        let Self { projectile, parts } = self;
        for _ in 0..longest.0 {
            parts.advance(projectile, around);
            follow(projectile.position, projectile.touch.is_some());
            if std::mem::take(&mut projectile.pulses) {
                parts.pulse(projectile, effects);
            }
            match projectile.fate {
                None => {}
                Some(Fate::Burst) => return parts.burst(projectile, effects),
                Some(Fate::Sunk | Fate::Spent) => return,
            }
        }
    }

    pub fn forecast(mut self, around: &Surroundings) -> Forecast {
        let (mut path, mut effects) = (vec![self.projectile.position], Vec::new());
        self.fly(around, LONGEST_FORECAST, &mut effects, |position, _| path.push(position));
        Forecast { after: Ticks(path.len() as u32 - 1), path, effects }
    }
}

impl Projectile {
    /// Something that starts from where this is.
    pub(super) fn fragment(&self, parts: &Parts, velocity: Vec2) -> Effect {
        let fresh = Self {
            is_fragment: true,
            velocity,
            is_underground: false,
            pulses: false,
            touch: None,
            streak: None,
            fate: None,
            ..*self
        };
        Effect::Launch(Box::new(ProjectileBundle::launch(fresh, parts)))
    }
}
