//! Assets that are part of the binary, and so need no loading.

use bevy::prelude::*;

/// Puts an asset under a constant handle, so that it is there from the first frame.
pub(super) fn install<A: Asset>(app: &mut App, handle: &Handle<A>, asset: A) {
    let mut assets = app.world_mut().resource_mut::<Assets<A>>();
    assets.insert(handle, asset).expect("a constant handle is always valid");
}
