//! Parts whose colour changes smoothly. Each has a material of its own.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::ease;
use crate::tictactoe::view::ViewSet;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, ease_tints.in_set(ViewSet::Animate));
}

/// The colour that a part is easing toward.
#[derive(Component, PartialEq)]
pub(super) struct Tint(pub(super) Color);

#[derive(SystemParam)]
pub(super) struct Paints<'w>(ResMut<'w, Assets<StandardMaterial>>);

impl Paints<'_> {
    /// Glossy paint that starts as `from`.
    pub(super) fn gloss(&mut self, from: Color, to: Color) -> impl Bundle + use<> {
        self.paint(StandardMaterial { perceptual_roughness: 0.42, ..from.into() }, to)
    }

    /// Paint that gives its own light, and fades in.
    pub(super) fn light(&mut self, colour: Color) -> impl Bundle + use<> {
        self.paint(StandardMaterial { unlit: true, ..colour.with_alpha(0.0).into() }, colour)
    }

    fn paint(&mut self, material: StandardMaterial, to: Color) -> impl Bundle + use<> {
        (MeshMaterial3d(self.0.add(material)), Tint(to))
    }
}

fn ease_tints(
    time: Res<Time>,
    parts: Query<(&Tint, &MeshMaterial3d<StandardMaterial>)>,
    mut materials: ResMut<Assets<StandardMaterial>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for (tint, handle) in &parts {
        let Some(material) = materials.get(handle) else { continue };
        let mut colour = material.base_color.to_linear().to_vec4();
        if ease(&mut colour, tint.0.to_linear().to_vec4(), &time)
            && let Some(mut material) = materials.get_mut(handle)
        {
            material.base_color = LinearRgba::from_vec4(colour).into();
            material.alpha_mode = if colour.w < 1.0 { AlphaMode::Blend } else { AlphaMode::Opaque };
            redraw.write(RequestRedraw);
        }
    }
}
