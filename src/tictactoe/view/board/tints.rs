//! Parts of a board whose colours ease.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use shell::diorama::Clay;
use shell::quality::Detail;

use super::ease;
use crate::ViewSet;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, ease_tints.in_set(ViewSet::Animate));
}

/// The colour that a part is easing toward. The part must have a material of its own.
#[derive(Component, PartialEq)]
pub(super) struct Tint(pub(super) Color);

#[derive(SystemParam)]
pub(super) struct OwnMaterials<'w> {
    assets: ResMut<'w, Assets<Clay>>,
    detail: Res<'w, Detail>,
}

impl OwnMaterials<'_> {
    /// A material of its own for one part, which can then change colour.
    pub(super) fn coat(&mut self, material: Clay) -> impl Bundle + use<> {
        (Tint(material.colour.into()), self.add(material))
    }

    /// The same, but it starts invisible.
    pub(super) fn fade_in(&mut self, material: Clay) -> impl Bundle + use<> {
        (Tint(material.colour.into()), self.add(material.with_alpha(0.0)))
    }

    fn add(&mut self, mut material: Clay) -> MeshMaterial3d<Clay> {
        material.detail = *self.detail;
        MeshMaterial3d(self.assets.add(material))
    }
}

fn ease_tints(
    time: Res<Time>,
    parts: Query<(&Tint, &MeshMaterial3d<Clay>)>,
    mut materials: ResMut<Assets<Clay>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for (tint, handle) in &parts {
        let Some(mut colour) = materials.get(handle).map(|material| material.colour.to_vec4())
        else {
            continue;
        };
        if ease(&mut colour, tint.0.to_linear().to_vec4(), &time)
            && let Some(mut material) = materials.get_mut(handle)
        {
            material.colour = LinearRgba::from_vec4(colour);
            redraw.write(RequestRedraw);
        }
    }
}
