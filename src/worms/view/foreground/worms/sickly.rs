//! A poisoned worm turns green.

use bevy::mesh::VertexAttributeValues;
use bevy::prelude::*;

use super::{Depicts, WormAnimation};
use crate::worms::view::models::Models;
use crate::worms::view::on_screen::{MatchOnScreen, Mover};

#[derive(Resource)]
pub(super) struct SicklyWorm(Handle<Mesh>);

impl FromWorld for SicklyWorm {
    /// Swapping red and green turns pink skin green, and leaves the eyes and the helmet as they are.
    fn from_world(world: &mut World) -> Self {
        let healthy = world.resource::<Models>().worm.clone();
        let mut meshes = world.resource_mut::<Assets<Mesh>>();
        let mut mesh = meshes.get(&healthy).expect("the models are made first").clone();
        if let Some(VertexAttributeValues::Float32x4(colours)) =
            mesh.attribute_mut(Mesh::ATTRIBUTE_COLOR)
        {
            colours.iter_mut().for_each(|colour| colour.swap(0, 1));
        }
        Self(meshes.add(mesh))
    }
}

pub(super) fn show_poison(
    game: MatchOnScreen,
    (models, sickly): (Res<Models>, Res<SicklyWorm>),
    mut bodies: Query<(&Depicts, &mut Mesh3d), With<WormAnimation>>,
) {
    let poisoned = game.worms().filter(|worm| worm.poison > 0);
    let poisoned = Vec::from_iter(poisoned.map(|worm| Mover::Worm(worm.id)));
    for (Depicts(mover), mut mesh) in &mut bodies {
        let wanted = if poisoned.contains(mover) { &sickly.0 } else { &models.worm };
        mesh.set_if_neq(Mesh3d(wanted.clone()));
    }
}
