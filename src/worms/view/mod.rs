//! Shows a match. The view mirrors the sim and listens to its events, and changes nothing in it
//! except by pressing `Controls`.
//!
//! Each part uses only those before it: `show`, `mind_reader`, `camera`, `scenery`, `cast`, `hud`,
//! `menus`.

mod camera;
mod cast;
mod feats;

mod hud;
mod kit;
mod lens;
mod materials;
mod menus;
mod mind_reader;
mod models;
mod scenery;
mod show;
mod sounds;
#[cfg(test)]
pub(crate) mod umpire;

use bevy::prelude::*;

use crate::shell::screens::Screen;
use crate::shell::theme;
use crate::worms::sim::{Settings, TeamId};
pub(crate) use menus::{continue_match, saved_match, start_royale};
#[cfg(feature = "benchmarks")]
pub(crate) use scenery::chunk_mesh;
use show::Show;

/// The order of one frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum ViewSet {
    /// Decides which match is on show. All later sets run only while there is one.
    Cast,
    Input,
    Tick,
    Camera,
    Mirror,
    Hud,
}

/// The order of entering [`Screen::Worms`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Opening {
    Show,
    Hud,
}

pub(crate) fn plugin(app: &mut App) {
    use ViewSet::*;
    app.configure_sets(OnEnter(Screen::Worms), (Opening::Show, Opening::Hud).chain());
    app.configure_sets(
        Update,
        (Cast, (Input, Tick, Camera, Mirror, Hud).chain().run_if(resource_exists::<Show>)).chain(),
    );
    app.configure_sets(Update, (Input, Hud).run_if(in_state(Screen::Worms)));
    app.init_resource::<models::Models>();
    app.add_plugins((materials::plugin, show::plugin, mind_reader::plugin, camera::plugin));
    app.add_plugins((scenery::plugin, cast::plugin, hud::plugin, menus::plugin));
    app.add_plugins((sounds::plugin, feats::plugin));
}

fn visible_if(shown: bool) -> Visibility {
    if shown { Visibility::Inherited } else { Visibility::Hidden }
}

fn team_colour(team: TeamId) -> Color {
    theme::TEAM_COLOURS[team.index()]
}

/// Light enough to read on a dark plate.
fn team_ink(team: TeamId) -> Color {
    team_colour(team).mix(&theme::CREAM, 0.28)
}

fn team_emblem(team: TeamId) -> &'static str {
    theme::TEAM_EMBLEMS[team.index()]
}

fn team_title(settings: &Settings, team: TeamId) -> String {
    format!("{} {}", team_emblem(team), settings.team(team).name)
}
