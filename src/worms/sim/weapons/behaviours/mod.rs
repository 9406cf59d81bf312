//! What a weapon spawns is a [`Projectile`] with some of these components.
//!
//! A behaviour is one file here, and one line in the list below. Whatever it does through the
//! methods of [`Behaviour`] runs in the match as a system, and also on a [`ProjectileBundle`] with no
//! `World` at all, so the AI and the camera foresee it with no code of their own.

mod bundle;
mod parts;

use bevy::ecs::component::Mutable;
use bevy::ecs::prelude::*;
pub use bundle::{Effect, Forecast, ProjectileBundle};
pub use parts::Traits;
pub(crate) use steered::Steered;

use super::projectile::Projectile;
use crate::basics::{Checked, SimBuilder};
use crate::bodies::Surroundings;

// Each tick they act in this order.
parts::behaviours! {
    bullet::Bullet,
    swinging::Swinging,
    steered::Steered,
    homing::Homing,
    flying::Flying,
    walking::Walking,
    drilling::Drilling,
    burning::Burning,
    fused::Fused,
    impact_fused::ImpactFused,
    exploding::Exploding,
    scattering::Scattering,
    raining::Raining,
    lining_up::LiningUp,
    lingering::Lingering,
    laying::Laying,
}

/// Its fields are its keys in a scheme, but for those marked `#[serde(skip)]`, which are its state.
trait Behaviour: Component<Mutability = Mutable> + Clone {
    /// Rules may come from any file, so every number needs bounds.
    fn check(&self) -> Checked;

    fn describe(&self, _: &mut Traits) {}

    /// Once, before its first tick.
    fn launch(&mut self, _: &Projectile) {}

    /// On every tick.
    fn advance(&mut self, _: &mut Projectile, _: &Surroundings) {}

    /// On a tick on which [`Self::advance`] has said that the projectile pulses.
    fn pulse(&self, _: &Projectile, _: &mut Vec<Effect>) {}

    /// Once the projectile has burst.
    fn burst(&self, _: &Projectile, _: &mut Vec<Effect>) {}
}
