//! The materials that draw everything but the interface, all lit by `sunlight.wgsl`.
//! Their shaders are in `assets/shaders`.

use assets::shaders;
use bevy::asset::uuid_handle;
use bevy::mesh::{MeshTag, MeshVertexBufferLayoutRef};
use bevy::pbr::{MaterialPipeline, MaterialPipelineKey};
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, RenderPipelineDescriptor, SpecializedMeshPipelineError,
};
use bevy::shader::ShaderRef;

use crate::built_in::{install, install_shader};
use crate::quality::Detail;

const SUNLIGHT: Handle<Shader> = uuid_handle!("6f0d3f1e-52a4-4c0b-9d5e-0c7a1b7e4a01");
const CLAY_SHADER: Handle<Shader> = uuid_handle!("6f0d3f1e-52a4-4c0b-9d5e-0c7a1b7e4a02");
const LAND_SHADER: Handle<Shader> = uuid_handle!("6f0d3f1e-52a4-4c0b-9d5e-0c7a1b7e4a03");
const WATER_SHADER: Handle<Shader> = uuid_handle!("6f0d3f1e-52a4-4c0b-9d5e-0c7a1b7e4a04");
const SKY_SHADER: Handle<Shader> = uuid_handle!("6f0d3f1e-52a4-4c0b-9d5e-0c7a1b7e4a05");

/// One of each material has a handle that needs no looking up.
pub const CLAY: Handle<Clay> = uuid_handle!("6f0d3f1e-52a4-4c0b-9d5e-0c7a1b7e4b01");
pub const LAND: Handle<LandMaterial> = uuid_handle!("6f0d3f1e-52a4-4c0b-9d5e-0c7a1b7e4b02");
pub const WATER: Handle<WaterMaterial> = uuid_handle!("6f0d3f1e-52a4-4c0b-9d5e-0c7a1b7e4b03");
pub const SKY: Handle<SkyMaterial> = uuid_handle!("6f0d3f1e-52a4-4c0b-9d5e-0c7a1b7e4b04");

/// Masked things are drawn after opaque ones, so what the land hides is never shaded.
const DRAWN_LAST: AlphaMode = AlphaMode::Mask(0.0);
/// The brightness of a highlight.
const GLOSS: f32 = 0.35;

pub(crate) fn plugin(app: &mut App) {
    for (handle, file) in [
        (SUNLIGHT, shaders::SUNLIGHT),
        (CLAY_SHADER, shaders::CLAY),
        (LAND_SHADER, shaders::LAND),
        (SKY_SHADER, shaders::SKY),
        (WATER_SHADER, shaders::WATER),
    ] {
        install_shader(app, handle, file, Vec::new());
    }
    app.add_plugins((
        MaterialPlugin::<Clay>::default(),
        MaterialPlugin::<LandMaterial>::default(),
        MaterialPlugin::<WaterMaterial>::default(),
        MaterialPlugin::<SkyMaterial>::default(),
    ));
    install(app, &CLAY, Clay::matt(Color::WHITE));
    install(app, &LAND, LandMaterial::default());
    install(app, &WATER, WaterMaterial::default());
    install(app, &SKY, SkyMaterial {});
    app.add_systems(PostUpdate, follow_detail.run_if(resource_changed::<Detail>));
}

/// Draws a [`MeshBuilder`](super::MeshBuilder)'s mesh in its own colours and a tint.
/// Every such mesh shares one pipeline, which is compiled
/// for the first worm, so the first blast has no shader to wait for.
pub fn clay(mesh: &Handle<Mesh>, tag: MeshTag) -> impl Bundle {
    (Mesh3d(mesh.clone()), MeshMaterial3d(CLAY), tag)
}

/// Colours the tinted parts of a mesh. At a `glow` of 1 the mesh ignores light and shade.
pub fn tint(colour: Color, glow: f32) -> MeshTag {
    let [red, green, blue] = colour.to_linear().to_f32_array_no_alpha().map(f32::sqrt);
    MeshTag(u32::from_le_bytes([red, green, blue, glow].map(|share| (share * 255.0) as u8)))
}

pub fn untinted() -> MeshTag {
    tint(Color::WHITE, 0.0)
}

/// A part that shines, or fades, has one of its own. It costs a software renderer far less than PBR.
#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(Extras)]
pub struct Clay {
    #[uniform(0)]
    pub colour: LinearRgba,
    #[uniform(0)]
    gloss: f32,
    /// At 1 it ignores light and shade.
    #[uniform(0)]
    glow: f32,
    pub detail: Detail,
}

impl Clay {
    pub fn matt(colour: Color) -> Self {
        Self { colour: colour.into(), gloss: 0.0, glow: 0.0, detail: Detail::default() }
    }

    pub fn glossy(colour: Color) -> Self {
        Self { gloss: GLOSS, ..Self::matt(colour) }
    }

    pub fn glowing(colour: Color) -> Self {
        Self { glow: 1.0, ..Self::matt(colour) }
    }

    pub fn with_alpha(self, alpha: f32) -> Self {
        Self { colour: self.colour.with_alpha(alpha), ..self }
    }
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
#[bind_group_data(Extras)]
pub struct LandMaterial {
    #[uniform(0)]
    pub turf: LinearRgba,
    #[uniform(0)]
    pub strata: [Vec4; 3],
    #[uniform(0)]
    pub foam: LinearRgba,
    /// Under a roof, the edges of the land fade into this.
    #[uniform(0)]
    pub gloom: LinearRgba,
    /// The place of a blast that lights the land, its reach, and its brightness.
    #[uniform(0)]
    pub flash: Vec4,
    /// All the rest are in metres. This one is zero under an open sky.
    #[uniform(0)]
    pub cave_size: Vec2,
    /// The thickness of a layer of rock, and the height of its folds.
    #[uniform(0)]
    pub stratum: f32,
    #[uniform(0)]
    pub fold: f32,
    #[uniform(0)]
    pub water_level: f32,
    detail: Detail,
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
pub struct WaterMaterial {
    #[uniform(0)]
    pub far: LinearRgba,
    #[uniform(0)]
    pub near: LinearRgba,
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
pub struct SkyMaterial {}

/// A software renderer pays for both sides of a branch, so these are compiled in or out.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Extras {
    shadows: bool,
    gloss: bool,
    roof: bool,
}

impl From<&Clay> for Extras {
    fn from(clay: &Clay) -> Self {
        Self { shadows: clay.detail == Detail::High, gloss: clay.gloss > 0.0, roof: false }
    }
}

impl From<&LandMaterial> for Extras {
    fn from(land: &LandMaterial) -> Self {
        Self {
            shadows: land.detail == Detail::High,
            gloss: false,
            roof: land.cave_size != Vec2::ZERO,
        }
    }
}

macro_rules! sunlit_material {
    ($material:ty, $shader:expr, $is_opaque:expr) => {
        impl Material for $material {
            fn fragment_shader() -> ShaderRef {
                $shader.into()
            }

            fn alpha_mode(&self) -> AlphaMode {
                let is_opaque: fn(&Self) -> bool = $is_opaque;
                if is_opaque(self) { AlphaMode::Opaque } else { AlphaMode::Blend }
            }

            fn specialize(
                _: &MaterialPipeline,
                pipeline: &mut RenderPipelineDescriptor,
                _: &MeshVertexBufferLayoutRef,
                key: MaterialPipelineKey<Self>,
            ) -> Result<(), SpecializedMeshPipelineError> {
                let Extras { shadows, gloss, roof } = key.bind_group_data;
                if let Some(fragment) = &mut pipeline.fragment {
                    fragment.shader_defs.extend(shadows.then(|| "SHADOWS".into()));
                    fragment.shader_defs.extend(gloss.then(|| "GLOSS".into()));
                    fragment.shader_defs.extend(roof.then(|| "ROOF".into()));
                }
                Ok(())
            }
        }
    };
}

sunlit_material!(Clay, CLAY_SHADER, |clay| clay.colour.is_fully_opaque());
sunlit_material!(LandMaterial, LAND_SHADER, |_| true);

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

backdrop_material!(WaterMaterial, WATER_SHADER);
backdrop_material!(SkyMaterial, SKY_SHADER);

fn follow_detail(
    detail: Res<Detail>,
    mut clays: ResMut<Assets<Clay>>,
    mut lands: ResMut<Assets<LandMaterial>>,
) {
    clays.iter_mut().for_each(|(_, clay)| clay.detail = *detail);
    lands.iter_mut().for_each(|(_, land)| land.detail = *detail);
}
