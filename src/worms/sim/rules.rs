//! What a scheme means, in numbers.

use bevy::ecs::prelude::*;

use super::{Scheme, Settings, Ticks};

/// Raise this with any change that makes recorded `Controls` play out differently.
pub(crate) const RULES_VERSION: u16 = 2;

/// In m/s². A little more than Earth's, or worms a metre tall would seem to float.
const GRAVITY: f32 = 12.0;
/// The strongest wind, as a sideways acceleration in m/s².
const GALE: f32 = 3.0;
const RETREAT_TIME: Ticks = Ticks::from_seconds(3.0);
/// Sudden death begins after this many rounds, and some more for each worm in a team.
const CALM_ROUNDS: u32 = 8;
const CALM_ROUNDS_PER_WORM: u32 = 3;

/// The fastest landing that does no harm, in m/s: a drop of about 4.5 m.
const SAFE_LANDING_SPEED: f32 = 10.5;
/// Health lost for each m/s beyond the safe speed.
const FALL_DAMAGE_RATE: f32 = 2.5;
const WORST_FALL_DAMAGE: f32 = 30.0;

#[derive(Resource, Clone, Copy, Debug)]
pub(crate) struct Rules {
    pub(crate) scheme: Scheme,
    /// Downward, in m/s².
    pub(crate) gravity: f32,
    /// In m/s², either way.
    pub(crate) strongest_wind: f32,
    pub(crate) turn_time: Ticks,
    pub(crate) retreat_time: Option<Ticks>,
    /// The water rises from this round on, counting from 0.
    pub(crate) sudden_death_round: u32,
    pub(crate) back_flips: bool,
    pub(crate) falls_hurt: bool,
    pub(crate) worms_explode: bool,
    /// Mines, barrels and crates.
    pub(crate) props: bool,
}

impl Rules {
    pub(crate) fn of(settings: &Settings) -> Self {
        let standard = settings.scheme == Scheme::Standard;
        let worms = u32::from(settings.worms_per_team);
        Self {
            scheme: settings.scheme,
            gravity: GRAVITY,
            strongest_wind: if standard { GALE } else { 0.0 },
            turn_time: Ticks::from_seconds(settings.turn_seconds.into()),
            retreat_time: standard.then_some(RETREAT_TIME),
            sudden_death_round: CALM_ROUNDS + CALM_ROUNDS_PER_WORM * worms,
            back_flips: standard,
            falls_hurt: standard,
            worms_explode: standard,
            props: standard,
        }
    }

    /// The health that a worm loses by meeting the ground at `speed` m/s.
    pub(crate) fn fall_damage(&self, speed: f32) -> u16 {
        let damage = (speed - SAFE_LANDING_SPEED) * FALL_DAMAGE_RATE;
        if self.falls_hurt { damage.clamp(0.0, WORST_FALL_DAMAGE) as u16 } else { 0 }
    }
}
