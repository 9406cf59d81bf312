//! Weapons and tools as data, and how what they spawn behaves. It knows no turn.

mod behaviours;
mod forces;
mod projectile;
mod tools;
mod weapon;

pub(crate) use behaviours::Steered;
pub use behaviours::{Effect, Forecast, Parts, ProjectileBundle, Traits};
pub(crate) use forces::Blow;
pub use forces::{Blast, Detonation, Scorch, Shove};
pub use projectile::Projectile;
pub(crate) use projectile::{Fate, Streak};
pub use tools::{Gear, Misfit, Placement, Ride, Rope, Tilt, Tool, ToolTraits};
pub(crate) use tools::{Site, Stretch};
pub use weapon::{Ammo, Charge, Usage, Weapon};

use crate::basics::SimBuilder;

pub(crate) fn plugin(sim: &mut SimBuilder) {
    behaviours::plugin(sim);
}
