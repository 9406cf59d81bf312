//! Everything that moves in front of the scenery.

mod arcs;
mod effects;
mod ghost;
mod hazards;
mod markers;
mod objects;
mod props;
mod rope;
mod sights;
mod sketch;
mod thoughts;
mod worms;

use std::collections::HashMap;

use bevy::prelude::*;

use super::ViewSet;
use super::on_screen::{DespawnWithMatch, Mover};

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum ForegroundSet {
    Pose,
    /// Lists this frame's ropes, flames, guides and the like, some of which hang on what was posed.
    Sketch,
    ShowSketch,
}

pub(crate) fn plugin(app: &mut App) {
    use ForegroundSet::*;
    app.configure_sets(Update, (Pose, Sketch, ShowSketch).chain().in_set(ViewSet::Mirror));
    app.add_plugins((worms::plugin, objects::plugin, props::plugin, hazards::plugin));
    app.add_plugins((sights::plugin, ghost::plugin, rope::plugin, thoughts::plugin));
    app.add_plugins((effects::plugin, arcs::plugin, markers::plugin, sketch::plugin));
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
