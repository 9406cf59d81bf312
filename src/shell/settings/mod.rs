//! The player's preferences, in a screen and in `settings.toml`.

mod bindings_screen;
mod dials;
mod file;
mod screen;

use bevy::prelude::*;

use super::Home;
use super::input::Bindings;
use super::toast::Toast;

const FILE_NAME: &str = "settings.toml";

pub(super) fn plugin(app: &mut App) {
    let path = app.world().resource::<Home>().join(FILE_NAME);
    let (settings, problems) = file::load(&path);
    for problem in problems {
        app.world_mut().write_message(Toast::problem(FILE_NAME, problem));
    }
    app.insert_resource(Stored(settings.clone())).insert_resource(settings);
    app.add_plugins((screen::plugin, bindings_screen::plugin));
    app.add_systems(Last, store_changes.run_if(resource_changed::<Settings>));
}

#[derive(Resource, Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    pub(super) master_volume: Percent,
    pub(super) effects_volume: Percent,
    pub(super) music_volume: Percent,
    pub(super) full_screen: bool,
    pub(super) vsync: bool,
    pub(super) interface_scale: Percent,
    pub(super) quality: Quality,
    /// No shake and no flash.
    pub(crate) reduced_motion: bool,
    pub(super) bindings: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            master_volume: Percent(80),
            effects_volume: Percent(100),
            music_volume: Percent(50),
            full_screen: false,
            vsync: true,
            interface_scale: Percent(100),
            quality: Quality::Auto,
            reduced_motion: false,
            bindings: Bindings::default(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Percent(u8);

impl Percent {
    pub(super) fn share(self) -> f32 {
        f32::from(self.0) / 100.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Quality {
    /// Low on a software renderer, and high otherwise.
    Auto,
    Low,
    High,
}

/// The settings as last read or written. Only what differs from them is written, which leaves
/// alone whatever the player or another copy of the game has put in the file since.
#[derive(Resource)]
struct Stored(Settings);

fn store_changes(
    settings: Res<Settings>,
    home: Res<Home>,
    mut stored: ResMut<Stored>,
    mut toasts: MessageWriter<Toast>,
    mut has_complained: Local<bool>,
) {
    match file::save(&home.join(FILE_NAME), &stored.0, &settings) {
        Ok(refuge) => {
            (stored.0, *has_complained) = (settings.clone(), false);
            if let Some(refuge) = refuge {
                let notice = format!("it is damaged, and is now {}", refuge.display());
                toasts.write(Toast::problem(FILE_NAME, notice));
            }
        }
        Err(_) if *has_complained => {}
        Err(cause) => {
            toasts.write(Toast::problem("Settings not saved", cause));
            *has_complained = true;
        }
    }
}
