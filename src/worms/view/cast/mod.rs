//! Everything that moves in front of the scenery.

mod effects;
mod objects;
mod particles;
mod sights;
mod sprays;
mod thoughts;
mod worms;

use std::collections::HashMap;

use bevy::prelude::*;

use super::show::{Mover, OnSet};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((worms::plugin, objects::plugin, sights::plugin, thoughts::plugin));
    app.add_plugins((particles::plugin, effects::plugin));
}

/// Stands in for something in the sim, for as long as the sim has it.
#[derive(Component)]
#[require(OnSet)]
struct Double(Mover);

/// Despawns the doubles of what is gone, and returns what has no double yet.
fn roll_call<'a, T>(
    commands: &mut Commands,
    doubles: impl IntoIterator<Item = (Entity, &'a Double)>,
    present: impl Iterator<Item = (Mover, T)>,
) -> HashMap<Mover, T> {
    let mut newcomers: HashMap<_, _> = present.collect();
    for (entity, Double(mover)) in doubles {
        if newcomers.remove(mover).is_none() {
            commands.entity(entity).despawn();
        }
    }
    newcomers
}
