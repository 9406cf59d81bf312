//! What follows when the renderer reports an error: plainer graphics, or else an end with its reason.

use bevy::prelude::*;
use bevy::render::error_handler::{ErrorType, RenderError, RenderErrorHandler, RenderErrorPolicy};
use bevy::window::RequestRedraw;

use super::Detail;
use crate::toast::Toast;

/// Frames that were under way when the graphics stepped down may fail too.
const ERRORS_FORGIVEN: u32 = 10;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(step_down));
}

/// [`Detail::High`] has failed, and is not tried again.
#[derive(Resource)]
pub(super) struct SteppedDown {
    errors_since: u32,
}

/// Nothing more is drawn, for this reason.
#[derive(Resource)]
pub struct PictureLost(pub String);

fn step_down(error: &RenderError, world: &mut World, _: &mut World) -> RenderErrorPolicy {
    world.write_message(RequestRedraw);
    let has_device = !matches!(error.ty, ErrorType::DeviceLost);
    if let Some(mut stepped) = world.get_resource_mut::<SteppedDown>() {
        stepped.errors_since += 1;
        if has_device && stepped.errors_since <= ERRORS_FORGIVEN {
            return RenderErrorPolicy::Ignore;
        }
    } else if has_device && *world.resource::<Detail>() == Detail::High {
        let advice = "The driver could not draw it in high quality, so the game has gone to low.";
        world.write_message(Toast::problem("Plainer graphics", advice));
        world.insert_resource(SteppedDown { errors_since: 0 });
        return RenderErrorPolicy::Ignore;
    }
    world.get_resource_or_insert_with(|| {
        PictureLost(format!("{:?}. {}", error.ty, error.description))
    });
    RenderErrorPolicy::StopRendering
}
