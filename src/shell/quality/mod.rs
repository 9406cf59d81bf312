//! How finely the scene is drawn. `auto` follows the time that frames take.

mod governor;
mod scene_scale;

use bevy::prelude::*;
use bevy::render::renderer::RenderAdapterInfo;
use governor::{Governor, Step};
use scene_scale::SceneScale;

use super::camera::{MainCamera, Sun};
use super::redraw::FramesInMotion;
use super::settings::{Quality, Settings};

/// A still picture, and one that moves for fewer frames than this, has all its pixels.
const BRIEF_MOTION: u32 = 15;
/// With fewer rows of pixels than this, a worm has no face.
const FEWEST_ROWS: f32 = 400.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Detail>().add_plugins(scene_scale::plugin);
    app.add_systems(Startup, start_governor);
    app.add_systems(
        Update,
        (time_frame, choose_step, apply_detail.run_if(resource_changed::<Detail>)).chain(),
    );
}

/// The graphics quality in force, with `auto` decided.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Detail {
    #[default]
    Low,
    High,
}

#[derive(Resource, Deref, DerefMut)]
struct Auto(Governor);

/// The processor does the drawing, with no graphics card.
pub fn is_software(adapter: &wgpu::AdapterInfo) -> bool {
    adapter.device_type == wgpu::DeviceType::Cpu
}

fn start_governor(mut commands: Commands, adapter: Option<Res<RenderAdapterInfo>>) {
    let has_card = adapter.is_some_and(|adapter| !is_software(&adapter));
    commands.insert_resource(Auto(Governor::new(has_card)));
}

fn time_frame(
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    motion: Res<FramesInMotion>,
    mut auto: ResMut<Auto>,
) {
    if settings.quality == Quality::Auto && **motion > BRIEF_MOTION {
        auto.count(time.delta());
    }
}

fn choose_step(
    settings: Res<Settings>,
    auto: Res<Auto>,
    motion: Res<FramesInMotion>,
    window: Single<&Window>,
    mut detail: ResMut<Detail>,
    mut scale: ResMut<SceneScale>,
) {
    let step = match settings.quality {
        Quality::High => Step::FINEST,
        Quality::Low => Step::PLAIN,
        Quality::Auto if **motion < BRIEF_MOTION => Step { scale: 1.0, ..auto.step() },
        Quality::Auto => auto.step(),
    };
    detail.set_if_neq(step.detail);
    let smallest = (FEWEST_ROWS / window.physical_height() as f32).min(1.0);
    if scale.set_if_neq(SceneScale(step.scale.max(smallest))) {
        debug!("scene scale: {:.2}", scale.0);
    }
}

fn apply_detail(
    detail: Res<Detail>,
    mut msaa: Single<&mut Msaa, With<MainCamera>>,
    mut sun: Single<&mut DirectionalLight, With<Sun>>,
) {
    debug!("detail: {:?}", *detail);
    let is_high = *detail == Detail::High;
    msaa.set_if_neq(if is_high { Msaa::Sample4 } else { Msaa::Off });
    sun.shadow_maps_enabled = is_high;
}
