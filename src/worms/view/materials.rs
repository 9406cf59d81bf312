//! The materials that draw everything outdoors. Their shaders are in `assets/shaders`.

use bevy::asset::uuid_handle;
use bevy::mesh::{MeshTag, MeshVertexBufferLayoutRef};
use bevy::pbr::{MaterialPipeline, MaterialPipelineKey};
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, RenderPipelineDescriptor, SpecializedMeshPipelineError,
};
use bevy::shader::ShaderRef;

use crate::shell::stage::Detail;
use crate::shell::sunlight::{install, specialize_for};

const CLAY_SHADER: Handle<Shader> = uuid_handle!("6f0d3f1e-52a4-4c0b-9d5e-0c7a1b7e4a02");
const LAND_SHADER: Handle<Shader> = uuid_handle!("6f0d3f1e-52a4-4c0b-9d5e-0c7a1b7e4a03");
const WATER_SHADER: Handle<Shader> = uuid_handle!("6f0d3f1e-52a4-4c0b-9d5e-0c7a1b7e4a04");
const SKY_SHADER: Handle<Shader> = uuid_handle!("6f0d3f1e-52a4-4c0b-9d5e-0c7a1b7e4a05");

/// There is one of each material, so each has a handle that needs no looking up.
const CLAY: Handle<Clay> = uuid_handle!("6f0d3f1e-52a4-4c0b-9d5e-0c7a1b7e4b01");
pub(super) const LAND: Handle<Land> = uuid_handle!("6f0d3f1e-52a4-4c0b-9d5e-0c7a1b7e4b02");
pub(super) const WATER: Handle<Water> = uuid_handle!("6f0d3f1e-52a4-4c0b-9d5e-0c7a1b7e4b03");
pub(super) const SKY: Handle<Sky> = uuid_handle!("6f0d3f1e-52a4-4c0b-9d5e-0c7a1b7e4b04");

/// Masked things are drawn after opaque ones, so what the land hides is never shaded.
const DRAWN_LAST: AlphaMode = AlphaMode::Mask(0.0);

pub(super) fn plugin(app: &mut App) {
    for (handle, name, source) in [
        (CLAY_SHADER, "clay.wgsl", include_str!("../../../assets/shaders/clay.wgsl")),
        (LAND_SHADER, "land.wgsl", include_str!("../../../assets/shaders/land.wgsl")),
        (SKY_SHADER, "sky.wgsl", include_str!("../../../assets/shaders/sky.wgsl")),
        (WATER_SHADER, "water.wgsl", include_str!("../../../assets/shaders/water.wgsl")),
    ] {
        install(app, &handle, Shader::from_wgsl(source, name));
    }
    app.add_plugins((
        MaterialPlugin::<Clay>::default(),
        MaterialPlugin::<Land>::default(),
        MaterialPlugin::<Water>::default(),
        MaterialPlugin::<Sky>::default(),
    ));
    install(app, &CLAY, Clay::default());
    install(app, &LAND, Land::default());
    install(app, &WATER, Water::default());
    install(app, &SKY, Sky {});
    app.add_systems(PostUpdate, follow_detail.run_if(resource_changed::<Detail>));
}

/// Draws a [`Kit`](super::kit::Kit) mesh. Every such mesh shares one pipeline, which is compiled
/// for the first worm, so the first blast has no shader to wait for.
pub(super) fn clay(mesh: &Handle<Mesh>, tag: MeshTag) -> impl Bundle {
    (Mesh3d(mesh.clone()), MeshMaterial3d(CLAY), tag)
}

/// Colours the tinted parts of a mesh. At a `glow` of 1 the mesh ignores light and shade.
pub(super) fn tint(colour: Color, glow: f32) -> MeshTag {
    let [red, green, blue] = colour.to_linear().to_f32_array_no_alpha().map(f32::sqrt);
    MeshTag(u32::from_le_bytes([red, green, blue, glow].map(|share| (share * 255.0) as u8)))
}

pub(super) fn untinted() -> MeshTag {
    tint(Color::WHITE, 0.0)
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
#[bind_group_data(Detail)]
struct Clay {
    detail: Detail,
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
#[bind_group_data(Detail)]
pub(super) struct Land {
    #[uniform(0)]
    pub(super) turf: LinearRgba,
    #[uniform(0)]
    pub(super) strata: [Vec4; 3],
    #[uniform(0)]
    pub(super) water_level: f32,
    detail: Detail,
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
pub(super) struct Water {
    #[uniform(0)]
    pub(super) far: LinearRgba,
    #[uniform(0)]
    pub(super) near: LinearRgba,
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
pub(super) struct Sky {}

macro_rules! sunlit_material {
    ($material:ty, $shader:expr) => {
        impl From<&$material> for Detail {
            fn from(material: &$material) -> Self {
                material.detail
            }
        }

        impl Material for $material {
            fn fragment_shader() -> ShaderRef {
                $shader.into()
            }

            fn specialize(
                _: &MaterialPipeline,
                pipeline: &mut RenderPipelineDescriptor,
                _: &MeshVertexBufferLayoutRef,
                key: MaterialPipelineKey<Self>,
            ) -> Result<(), SpecializedMeshPipelineError> {
                specialize_for(key.bind_group_data, pipeline);
                Ok(())
            }
        }
    };
}

sunlit_material!(Clay, CLAY_SHADER);
sunlit_material!(Land, LAND_SHADER);

macro_rules! backdrop_material {
    ($material:ty, $shader:expr) => {
        impl Material for $material {
            fn fragment_shader() -> ShaderRef {
                $shader.into()
            }

            fn alpha_mode(&self) -> AlphaMode {
                DRAWN_LAST
            }

            fn enable_shadows() -> bool {
                false
            }
        }
    };
}

backdrop_material!(Water, WATER_SHADER);
backdrop_material!(Sky, SKY_SHADER);

fn follow_detail(
    detail: Res<Detail>,
    mut clays: ResMut<Assets<Clay>>,
    mut lands: ResMut<Assets<Land>>,
) {
    if let (Some(mut clay), Some(mut land)) = (clays.get_mut(&CLAY), lands.get_mut(&LAND)) {
        (clay.detail, land.detail) = (*detail, *detail);
    }
}
