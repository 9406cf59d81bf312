//! How finely the scene is drawn. `auto` follows the time that frames take.

mod failure;
mod governor;
mod scene_scale;

use bevy::prelude::*;
pub use failure::PictureLost;
use failure::SteppedDown;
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
    app.init_resource::<Detail>()
        .init_resource::<Renderer>()
        .add_plugins((scene_scale::plugin, failure::plugin));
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

/// What does the drawing. Whoever sets Bevy up inserts it.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Renderer {
    Card,
    #[default]
    Software,
}

impl Renderer {
    pub fn of(adapter: &wgpu::AdapterInfo) -> Self {
        if adapter.device_type == wgpu::DeviceType::Cpu { Self::Software } else { Self::Card }
    }
}

fn start_governor(mut commands: Commands, renderer: Res<Renderer>) {
    commands.insert_resource(Auto(Governor::new(*renderer == Renderer::Card)));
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
    (auto, stepped_down): (Res<Auto>, Option<Res<SteppedDown>>),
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
    detail.set_if_neq(if stepped_down.is_some() { Detail::Low } else { step.detail });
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
