//! One key saves a screenshot in the data folder, or in a browser downloads it.

use std::io::Cursor;

use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use store::write_atomic;

use super::Home;
use super::host::{BrowserRequest, IN_A_BROWSER};
use super::input::just_pressed;
use super::toast::Toast;
use crate::input::GlobalAction;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, take_screenshot.run_if(just_pressed(GlobalAction::SCREENSHOT)));
}

fn take_screenshot(mut commands: Commands) {
    commands.spawn(Screenshot::primary_window()).observe(save_screenshot);
}

fn save_screenshot(shot: On<ScreenshotCaptured>, home: Res<Home>, mut commands: Commands) {
    let name = jiff::ZonedDateTime::now().strftime("%F-%H%M%S%.3f.png").to_string();
    let path = home.join("screenshots").join(&name);
    let saved = encode_png(&shot.image).and_then(|bytes| {
        if IN_A_BROWSER {
            commands.write_message(BrowserRequest::Download { name, bytes });
        } else {
            write_atomic(&path, &bytes)?;
            commands.write_message(Toast::news("Screenshot saved", path.to_string_lossy()));
        }
        Ok(())
    });
    if let Err(cause) = saved {
        commands.write_message(Toast::problem("Screenshot not saved", cause));
    }
}

fn encode_png(image: &Image) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    let format = bevy::image::ImageFormat::Png.as_image_crate_format().ok_or("no PNG encoder")?;
    let mut png = Cursor::new(Vec::new());
    image.clone().try_into_dynamic()?.to_rgb8().write_to(&mut png, format)?;
    Ok(png.into_inner())
}
