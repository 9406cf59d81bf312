//! The interface's pictures. Each is drawn from a model as the game starts, and found by its name.

mod emblems;
mod raster;

use std::collections::HashMap;

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
pub use raster::Photo;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pictures>();
    for (name, image) in emblems::all() {
        Pictures::add(app.world_mut(), name, image);
    }
}

#[derive(Resource, Default)]
pub struct Pictures(HashMap<&'static str, Handle<Image>>);

impl Pictures {
    pub fn add(world: &mut World, name: &'static str, image: Image) {
        let handle = world.resource_mut::<Assets<Image>>().add(image);
        let replaced = world.resource_mut::<Self>().0.insert(name, handle);
        debug_assert!(replaced.is_none(), "two pictures are called {name}");
    }

    /// Of a name that was added.
    pub fn named(&self, name: &str) -> &Handle<Image> {
        &self.0[name]
    }
}

/// A square node of `side` interface pixels.
pub fn icon(image: impl Into<ImageNode>, side: f32) -> impl Bundle {
    (image.into(), Node { width: px(side), height: px(side), flex_shrink: 0.0, ..default() })
}

/// `pixel` gives sRGB and alpha, counting from the top left.
pub fn image_of(size: UVec2, pixel: impl FnMut(UVec2) -> [u8; 4]) -> Image {
    let places = (0..size.y).flat_map(|y| (0..size.x).map(move |x| uvec2(x, y)));
    Image::new(
        Extent3d { width: size.x, height: size.y, ..default() },
        TextureDimension::D2,
        places.flat_map(pixel).collect(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}
