//! One key saves a screenshot in the data folder.

use std::io::Cursor;

use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};

use super::Home;
use super::input::just_pressed;
use super::toast::Toast;
use crate::shell::input::GlobalAction;
use crate::storage::write_atomic;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, take_screenshot.run_if(just_pressed(GlobalAction::SCREENSHOT)));
}

fn take_screenshot(mut commands: Commands) {
    commands.spawn(Screenshot::primary_window()).observe(save_screenshot);
}

fn save_screenshot(
    shot: On<ScreenshotCaptured>,
    home: Res<Home>,
    mut toasts: MessageWriter<Toast>,
) {
    let name = jiff::ZonedDateTime::now().strftime("screenshots/%F-%H%M%S%.3f.png").to_string();
    let path = home.join(&name);
    let saved = encode_png(&shot.image).and_then(|png| Ok(write_atomic(&path, &png)?));
    toasts.write(match saved {
        Ok(()) => Toast::news("Screenshot saved", path.to_string_lossy()),
        Err(cause) => Toast::problem("Screenshot not saved", cause),
    });
}

fn encode_png(image: &Image) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    let format = bevy::image::ImageFormat::Png.as_image_crate_format().ok_or("no PNG encoder")?;
    let mut png = Cursor::new(Vec::new());
    image.clone().try_into_dynamic()?.to_rgb8().write_to(&mut png, format)?;
    Ok(png.into_inner())
}
