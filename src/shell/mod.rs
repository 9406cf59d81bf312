//! What both games stand on. The shell knows neither of them.
//!
//! A screen spawns its entities in `OnEnter(Screen::…)` with `DespawnOnExit`, and then:
//!
//! - builds its interface from [`widgets`] and [`theme`], to fit [`theme::SMALLEST_CANVAS`];
//! - reads [`input::Actions`] in `Update`, under the [`widgets::no_menu_open`] condition;
//! - moves the one [`stage::MainCamera`];
//! - animates by `Res<Time>`, which stands still under an overlay, and writes Bevy's
//!   `RequestRedraw` on each frame in which something moves or is awaited;
//! - announces things by message: [`audio::PlaySound`], [`toast::Toast`], [`profile::Feat`],
//!   [`profile::Tally`].

pub(crate) mod audio;
mod capture;
mod frame_rate;
pub(crate) mod help;
pub(crate) mod input;
pub(crate) mod pause;
pub(crate) mod profile;
mod redraw;
pub(crate) mod screens;
pub(crate) mod seeds;
pub(crate) mod settings;
pub(crate) mod stage;
pub(crate) mod sunlight;
pub(crate) mod theme;
pub(crate) mod toast;
pub(crate) mod widgets;
mod window;

use bevy::prelude::*;

use crate::storage::DataFolder;

/// The player's data folder.
#[derive(Resource, Deref)]
pub(crate) struct Home(pub(crate) DataFolder);

/// The shell's work in `PreUpdate`, so that screens find it done in `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum ShellSet {
    ReadDevices,
    /// Whatever wants raw keys takes them here, and may swallow the frame's actions.
    CaptureKeys,
    Shortcuts,
    Menus,
}

pub(crate) fn plugin(app: &mut App) {
    app.configure_sets(
        PreUpdate,
        (ShellSet::ReadDevices, ShellSet::CaptureKeys, ShellSet::Shortcuts, ShellSet::Menus)
            .chain()
            .after(bevy::input::InputSystems),
    );
    app.add_plugins((screens::plugin, theme::plugin, toast::plugin, settings::plugin));
    app.add_plugins((input::plugin, widgets::plugin, stage::plugin, redraw::plugin, audio::plugin));
    app.add_plugins((pause::plugin, help::plugin, profile::plugin));
    app.add_plugins((capture::plugin, frame_rate::plugin, sunlight::plugin, window::plugin));
}
