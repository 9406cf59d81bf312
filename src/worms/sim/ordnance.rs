//! A projectile and its behaviours as plain data, which anyone can fly to see what it would do.

use bevy::math::Vec2;

use super::flight::Touch;
use super::{
    Aim, Charge, Detonation, Event, Explosive, Facing, Menace, ObjectId, Parts, Ruleset, Scorch,
    Shape, Shove, Surroundings, Ticks, Tilt, Traits, Usage, WeaponId, WormId,
};

const LONGEST_FORECAST: Ticks = Ticks::from_seconds(12.0);

/// Everything that the buttons decide about a shot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub shooter: WormId,
    pub weapon: WeaponId,
    pub from: Vec2,
    pub facing: Facing,
    pub aim: Aim,
    pub charge: Charge,
    pub fuse_seconds: u8,
    pub target: Option<Vec2>,
    /// Of a girder.
    pub tilt: Tilt,
    /// The velocity of a worm that lets it fall from a rope or the like.
    pub let_fall_at: Option<Vec2>,
}

/// What every behaviour of one projectile shares.
#[derive(bevy::ecs::component::Component, Clone, Copy, Debug)]
pub struct Projectile {
    pub id: ObjectId,
    pub weapon: WeaponId,
    /// It came out of another projectile, and not straight from the weapon.
    pub is_fragment: bool,
    pub position: Vec2,
    pub velocity: Vec2,
    pub(super) shooter: WormId,
    pub facing: Facing,
    pub(super) fuse_seconds: u8,
    pub(super) target: Option<Vec2>,
    pub is_underground: bool,
    /// Some behaviour has an effect on this tick, short of a burst.
    pub(super) pulses: bool,
    /// What it ran into on this tick.
    pub(super) touch: Option<Touch>,
    pub(super) streak: Option<Streak>,
    pub(super) fate: Option<Fate>,
}

/// The way that something came, if it came all at once.
#[derive(Clone, Copy, Debug)]
pub(super) struct Streak {
    pub(super) from: Vec2,
    /// It met a worm or a prop.
    pub(super) connected: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Burst,
    Sunk,
    /// It is gone, and nothing comes of it.
    Spent,
}

/// What comes of a burst or a pulse.
#[derive(Clone, Debug)]
pub enum Effect {
    Blast(Detonation),
    Shove(Shove),
    Launch(Box<Ordnance>),
    Dig(Shape),
    Scorch(Scorch),
    Linger(Menace, Vec2),
    Mine(Vec2),
    Announce(Event),
}

#[derive(Clone, Debug)]
pub struct Ordnance {
    pub projectile: Projectile,
    pub(super) parts: Parts,
}

/// Where a projectile will end if nothing else moves.
#[derive(Clone, Debug)]
pub struct Forecast {
    /// Its position now and after each tick.
    pub path: Vec<Vec2>,
    pub after: Ticks,
    pub effects: Vec<Effect>,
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

impl Shot {
    /// The same shot, pointed as nearly along `direction` as the crosshair goes.
    pub fn along(self, direction: Vec2) -> Self {
        Self { facing: Facing::toward(direction.x), aim: Aim::along(direction), ..self }
    }

    pub fn nudged(self, notches: i16, ticks: i8) -> Self {
        let charge = Charge(self.charge.0.saturating_add_signed(ticks).clamp(1, Charge::FULL.0));
        Self { aim: self.aim.raised(notches), charge, ..self }
    }

    pub fn velocity(&self, ruleset: &Ruleset) -> Vec2 {
        let fired =
            || ruleset.weapon(self.weapon).muzzle_velocity(self.facing, self.aim, self.charge);
        self.let_fall_at.unwrap_or_else(fired)
    }

    pub fn ordnance(&self, ruleset: &Ruleset) -> Ordnance {
        let Self { shooter, weapon, facing, fuse_seconds, target, .. } = *self;
        let is_pointed = ruleset.weapon(weapon).usage == Usage::Pointed;
        let projectile = Projectile {
            id: ObjectId::default(),
            weapon,
            is_fragment: false,
            position: target.filter(|_| is_pointed).unwrap_or(self.from),
            velocity: self.velocity(ruleset),
            shooter,
            facing,
            fuse_seconds,
            target,
            is_underground: false,
            pulses: false,
            touch: None,
            streak: None,
            fate: None,
        };
        Ordnance::launch(projectile, &ruleset.weapon(weapon).spawns)
    }
}

impl Projectile {
    /// In metres.
    pub(super) const RADIUS: f32 = 0.15;

    pub fn explosive(&self) -> Explosive {
        match self.is_fragment {
            true => Explosive::Fragment(self.weapon),
            false => Explosive::Weapon(self.weapon),
        }
    }

    /// Of two fates on one tick, the first holds.
    pub(super) fn end(&mut self, fate: Fate) {
        self.fate.get_or_insert(fate);
    }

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
        Effect::Launch(Box::new(Ordnance::launch(fresh, parts)))
    }
}

impl Ordnance {
    fn launch(projectile: Projectile, parts: &Parts) -> Self {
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
