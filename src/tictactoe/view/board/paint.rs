//! The one material, which costs a software renderer far less than PBR, and colours that ease.

use bevy::asset::uuid_handle;
use bevy::ecs::system::SystemParam;
use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::pbr::{MaterialPipeline, MaterialPipelineKey};
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, RenderPipelineDescriptor, SpecializedMeshPipelineError,
};
use bevy::shader::ShaderRef;
use bevy::window::RequestRedraw;

use super::ease;
use crate::shell::stage::Detail;
use crate::shell::sunlight::{install, specialize_for};
use crate::tictactoe::view::ViewSet;

const SHADER: Handle<Shader> = uuid_handle!("b3c1a7d2-0e4f-4b8a-a6d1-5f2e9c7b3a10");
/// The brightness of the highlight on a piece.
const GLOSS: f32 = 0.35;

pub(super) fn plugin(app: &mut App) {
    let source = include_str!("../../../../assets/shaders/paint.wgsl");
    install(app, &SHADER, Shader::from_wgsl(source, "paint.wgsl"));
    app.add_plugins(MaterialPlugin::<Paint>::default());
    app.add_systems(Update, ease_tints.in_set(ViewSet::Animate));
    app.add_systems(PostUpdate, follow_detail.run_if(resource_changed::<Detail>));
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(Detail)]
pub(crate) struct Paint {
    #[uniform(0)]
    colour: LinearRgba,
    #[uniform(0)]
    gloss: f32,
    /// At 1 it ignores light and shade.
    #[uniform(0)]
    glow: f32,
    detail: Detail,
}

impl Paint {
    pub(super) fn matt(colour: Color) -> Self {
        Self { colour: colour.into(), gloss: 0.0, glow: 0.0, detail: Detail::default() }
    }

    pub(super) fn glossy(colour: Color) -> Self {
        Self { gloss: GLOSS, ..Self::matt(colour) }
    }

    pub(super) fn glowing(colour: Color) -> Self {
        Self { glow: 1.0, ..Self::matt(colour) }
    }
}

impl From<&Paint> for Detail {
    fn from(paint: &Paint) -> Self {
        paint.detail
    }
}

impl Material for Paint {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        if self.colour.alpha < 1.0 { AlphaMode::Blend } else { AlphaMode::Opaque }
    }

    fn specialize(
        _: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        specialize_for(key.bind_group_data, descriptor);
        Ok(())
    }
}

/// The colour that a part is easing toward. The part must have a paint of its own.
#[derive(Component, PartialEq)]
pub(super) struct Tint(pub(super) Color);

#[derive(SystemParam)]
pub(super) struct Paints<'w> {
    assets: ResMut<'w, Assets<Paint>>,
    detail: Res<'w, Detail>,
}

impl Paints<'_> {
    /// A paint of its own for one part, which can then change colour.
    pub(super) fn coat(&mut self, paint: Paint) -> impl Bundle + use<> {
        (Tint(paint.colour.into()), self.add(paint))
    }

    /// The same, but it starts invisible.
    pub(super) fn fade_in(&mut self, paint: Paint) -> impl Bundle + use<> {
        (
            Tint(paint.colour.into()),
            self.add(Paint { colour: paint.colour.with_alpha(0.0), ..paint }),
        )
    }

    fn add(&mut self, paint: Paint) -> MeshMaterial3d<Paint> {
        MeshMaterial3d(self.assets.add(Paint { detail: *self.detail, ..paint }))
    }
}

fn follow_detail(detail: Res<Detail>, mut paints: ResMut<Assets<Paint>>) {
    paints.iter_mut().for_each(|(_, paint)| paint.detail = *detail);
}

fn ease_tints(
    time: Res<Time>,
    parts: Query<(&Tint, &MeshMaterial3d<Paint>)>,
    mut paints: ResMut<Assets<Paint>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for (tint, handle) in &parts {
        let Some(mut colour) = paints.get(handle).map(|paint| paint.colour.to_vec4()) else {
            continue;
        };
        if ease(&mut colour, tint.0.to_linear().to_vec4(), &time)
            && let Some(mut paint) = paints.get_mut(handle)
        {
            paint.colour = LinearRgba::from_vec4(colour);
            redraw.write(RequestRedraw);
        }
    }
}
