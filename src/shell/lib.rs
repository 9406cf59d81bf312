//! What both games stand on. The shell knows neither of them: each hands it a [`GameContent`].
//!
//! A screen spawns its entities in `OnEnter(Screen::…)` with `DespawnOnExit`, and then:
//!
//! - builds its interface from [`widgets`] and [`theme`], to fit [`theme::SMALLEST_CANVAS`], and
//!   says with [`canvas::ByTouch`] what changes on a phone;
//! - reads [`input::Actions`] in `Update`, under the [`widgets::no_menu_open`] condition;
//! - moves the one [`camera::MainCamera`];
//! - animates by `Res<Time>`, which stands still under an overlay, and writes Bevy's
//!   `RequestRedraw` on each frame in which something moves or is awaited;
//! - announces things by message: [`audio::PlaySound`], [`toast::Toast`], [`profile::Achievement`],
//!   [`profile::GameFinished`];
//! - gives long work to a [`jobs::Job`].

pub mod audio;
mod built_in;
pub mod camera;
pub mod canvas;
mod capture;
pub mod diorama;
mod frame_rate;
pub mod help;
pub mod host;
pub mod input;
pub mod jobs;
pub mod pause;
pub mod pictures;
pub mod profile;
pub mod quality;
mod redraw;
pub mod saved;
pub mod screens;
pub mod seeds;
pub mod settings;
mod settings_screens;
pub mod theme;
pub mod toast;
mod turning;
pub mod typography;
pub mod widgets;
mod window;

use audio::{CommonSound, Sound, Sounds};
use bevy::input::InputSystems;
use bevy::input_focus::InputFocusSystems;
use bevy::picking::PickingSystems;
use bevy::prelude::*;
use help::{HelpPage, HelpPages};
use input::{Bindings, CameraAction, GlobalAction, MenuAction};
use profile::{Achievement, Achievements};
pub use redraw::KeepTime;
use store::DataFolder;

/// What a game adds to the shell's lists.
pub struct GameContent {
    /// Each page brings its actions, which the player can then rebind.
    pub help: &'static [HelpPage],
    pub sounds: &'static [Sound],
    pub achievements: &'static [Achievement],
}

/// The player's data folder.
#[derive(Resource, Deref)]
pub struct Home(pub DataFolder);

/// The shell's work in `PreUpdate`, so that screens find it done in `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum ShellSet {
    ReadDevices,
    /// Whatever wants raw keys takes them here, and may keep them from everything else.
    CaptureKeys,
    Focus,
    Navigate,
    Choose,
    Shortcuts,
    Overlays,
}

/// The games must also insert the [`HelpPage`] to begin with.
pub fn plugin(app: &mut App, games: &[GameContent]) {
    use ShellSet::*;
    app.configure_sets(
        PreUpdate,
        (
            (InputSystems, ReadDevices, CaptureKeys, InputFocusSystems::Dispatch).chain(),
            (PickingSystems::Hover, Focus, Navigate, Choose, Shortcuts, Overlays).chain(),
        )
            .chain(),
    );
    register(app, games);
    app.add_plugins((
        screens::plugin,
        theme::plugin,
        typography::plugin,
        toast::plugin,
        host::plugin,
        settings::plugin,
        pictures::plugin,
    ));
    app.add_plugins((
        input::plugin,
        widgets::plugin,
        camera::plugin,
        quality::plugin,
        redraw::plugin,
        audio::plugin,
    ));
    app.add_plugins((pause::plugin, help::plugin, settings_screens::plugin, profile::plugin));
    app.add_plugins((capture::plugin, frame_rate::plugin, diorama::plugin, window::plugin));
    app.add_plugins((canvas::plugin, turning::plugin, saved::plugin));
}

fn register(app: &mut App, games: &[GameContent]) {
    let pages: Vec<_> = games.iter().flat_map(|game| game.help).copied().collect();
    let sounds = games.iter().flat_map(|game| game.sounds).chain(CommonSound::ALL);
    let achievements = games.iter().flat_map(|game| game.achievements);
    app.insert_resource(usual_bindings(games)).insert_resource(HelpPages(pages));
    app.insert_resource(Sounds(sounds.copied().collect()));
    app.insert_resource(Achievements(achievements.copied().collect()));
}

fn usual_bindings(games: &[GameContent]) -> Bindings {
    let common = [CameraAction::GROUP, GlobalAction::GROUP, MenuAction::GROUP];
    let own = games.iter().flat_map(|game| game.help).map(|page| page.actions);
    Bindings::usual(&Vec::from_iter(own.chain(common)))
}
