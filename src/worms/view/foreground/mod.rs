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

use super::on_screen::{DespawnWithMatch, Mover};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((worms::plugin, objects::plugin, sights::plugin, thoughts::plugin));
    app.add_plugins((particles::plugin, effects::plugin));
}

/// On the model of something in the sim, which lasts for as long as the sim has that.
#[derive(Component)]
#[require(DespawnWithMatch)]
struct Depicts(Mover);

/// Despawns the models of what is gone, and returns what has no model yet.
fn despawn_gone_and_find_new<'a, T>(
    commands: &mut Commands,
    depictions: impl IntoIterator<Item = (Entity, &'a Depicts)>,
    present: impl Iterator<Item = (Mover, T)>,
) -> HashMap<Mover, T> {
    let mut newcomers: HashMap<_, _> = present.collect();
    for (entity, Depicts(mover)) in depictions {
        if newcomers.remove(mover).is_none() {
            commands.entity(entity).despawn();
        }
    }
    newcomers
}
