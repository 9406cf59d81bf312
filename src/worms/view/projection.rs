//! Converts between the plane of play and the window, as of this frame.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use shell::camera::MainCamera;

#[derive(SystemParam)]
pub struct Projector<'w, 's> {
    camera: Single<'w, 's, (&'static Camera, &'static Transform), With<MainCamera>>,
    scale: Res<'w, UiScale>,
}

impl Projector<'_, '_> {
    /// In interface pixels.
    pub fn canvas(&self) -> Vec2 {
        self.camera.0.logical_viewport_size().unwrap_or(Vec2::ONE) / self.scale.0
    }

    /// In interface pixels.
    pub fn on_canvas(&self, point: Vec2) -> Option<Vec2> {
        self.on_canvas_from_space(point.extend(0.0))
    }

    pub fn on_canvas_from_space(&self, point: Vec3) -> Option<Vec2> {
        let (camera, transform) = *self.camera;
        let on_window = camera.world_to_viewport(&(*transform).into(), point);
        Some(on_window.ok()? / self.scale.0)
    }

    pub(crate) fn world_at(&self, cursor: Vec2) -> Option<Vec2> {
        let (camera, transform) = *self.camera;
        let ray = camera.viewport_to_world(&(*transform).into(), cursor).ok()?;
        Some(ray.plane_intersection_point(Vec3::ZERO, InfinitePlane3d::new(Vec3::Z))?.xy())
    }
}
