//! The player's preferences, and `settings.toml`.

mod choices;
mod file;
mod table;

use bevy::prelude::*;
pub(crate) use choices::Quality;
pub use choices::{AiSpeed, AimPreview};
use store::{DataFolder, StorageError};
pub(super) use table::{SETTINGS, Setting};

use super::Home;
use super::input::Bindings;
use super::toast::Toast;
use crate::saved::FilesChanged;
use crate::{GameContent, usual_bindings};

pub const FILE_NAME: &str = "settings.toml";

pub(super) fn plugin(app: &mut App) {
    let path = app.world().resource::<Home>().join(FILE_NAME);
    let (stored, problems) = file::load(&path, app.world().resource::<Bindings>().clone());
    app.insert_resource(UsualKeys(app.world().resource::<Bindings>().clone()));
    for problem in problems {
        app.world_mut().write_message(Toast::problem(FILE_NAME, problem));
    }
    app.insert_resource(stored.settings).insert_resource(stored.bindings.clone());
    app.insert_resource(stored);
    let has_changed = resource_changed::<Settings>.or_eager(resource_changed::<Bindings>);
    app.add_systems(PreUpdate, read_again.run_if(on_message::<FilesChanged>));
    app.add_systems(Last, store_changes.run_if(has_changed));
}

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub(super) master_volume: Percent,
    pub(super) effects_volume: Percent,
    pub(super) music_volume: Percent,
    pub(super) full_screen: bool,
    pub(super) vsync: bool,
    pub(super) interface_scale: Percent,
    pub(super) quality: Quality,
    /// No shake and no flash.
    pub reduced_motion: bool,
    /// Whether the first part of a shot's arc is drawn while it is aimed.
    pub aim_preview: AimPreview,
    /// Of the AI's turns, while a person waits for their own.
    pub ai_speed: AiSpeed,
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
            aim_preview: AimPreview::Auto,
            ai_speed: AiSpeed::Normal,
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

/// All that the file holds. As a resource, that as last read or written: only what differs from it
/// is written, which leaves alone whatever the player or another copy of the game has changed since.
#[derive(Resource, Clone, Debug, PartialEq)]
struct Stored {
    settings: Settings,
    bindings: Bindings,
}

#[derive(Resource)]
struct UsualKeys(Bindings);

/// Takes from another `settings.toml` whatever the player's own still has as usual.
pub fn take_in(home: &DataFolder, other: &[u8], games: &[GameContent]) -> Result<(), StorageError> {
    file::take_in(&home.join(FILE_NAME), other, usual_bindings(games))
}

/// Not while a change waits to be stored, or the file cannot be read.
fn read_again(
    (home, usual): (Res<Home>, Res<UsualKeys>),
    (mut settings, mut bindings): (ResMut<Settings>, ResMut<Bindings>),
    mut stored: ResMut<Stored>,
) {
    if stored.settings == *settings
        && stored.bindings == *bindings
        && let Ok((now, _told_at_the_start)) =
            file::try_load(&home.join(FILE_NAME), usual.0.clone())
    {
        settings.set_if_neq(now.settings);
        bindings.set_if_neq(now.bindings.clone());
        *stored = now;
    }
}

fn store_changes(
    settings: Res<Settings>,
    bindings: Res<Bindings>,
    home: Res<Home>,
    mut stored: ResMut<Stored>,
    mut toasts: MessageWriter<Toast>,
    mut has_complained: Local<bool>,
) {
    let now = Stored { settings: *settings, bindings: bindings.clone() };
    match file::save(&home.join(FILE_NAME), &stored, &now) {
        Ok(refuge) => {
            (*stored, *has_complained) = (now, false);
            if let Some(refuge) = refuge {
                let notice =
                    format!("it could not all be read, and is kept as {}", refuge.display());
                toasts.write(Toast::problem(FILE_NAME, notice));
            }
        }
        Err(cause) if *has_complained || cause.is_told_already() => {}
        Err(cause) => {
            toasts.write(Toast::problem("Settings not saved", cause));
            *has_complained = true;
        }
    }
}
