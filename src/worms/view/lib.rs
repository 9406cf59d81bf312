//! Shows a match. The view mirrors the sim and listens to its events, and changes nothing in it
//! except by pressing `Controls`.
//!
//! Each part uses only those before it: `on_screen`, `mind_view`, `last_shots`, `moods`, `camera`,
//! `scenery`, `foreground`.

pub mod actions;
pub mod camera;
mod foreground;
pub mod last_shots;
pub mod mind_view;
pub mod models;
pub mod moods;
mod music;
pub mod on_screen;
pub mod projection;
pub mod scenery;
mod screens;
pub mod sounds;
mod soundtrack;
pub mod voices;

use bevy::prelude::*;
pub use on_screen::CurrentSession;
pub use scenery::chunk_mesh;
pub use screens::WormsScreen;
use shell::{saved, theme};
use worms_game::career::league::League;
use worms_game::career::own_teams::OwnTeams;
use worms_game::career::progress::Progress;
use worms_sim::{MatchSetup, TeamId};

/// The order of one frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ViewSet {
    /// Decides which match is on screen. All later sets run only while there is one.
    Choose,
    Input,
    Tick,
    Camera,
    Mirror,
    Hud,
}

/// The order of entering [`WormsScreen::MATCH`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum EnterMatchSet {
    Match,
    Hud,
}

pub fn plugin(app: &mut App) {
    use ViewSet::*;
    app.configure_sets(
        OnEnter(WormsScreen::MATCH),
        (EnterMatchSet::Match, EnterMatchSet::Hud).chain(),
    );
    app.configure_sets(
        Update,
        (
            Choose,
            (Input, Tick, Camera, Mirror, Hud).chain().run_if(resource_exists::<CurrentSession>),
        )
            .chain(),
    );
    app.configure_sets(Update, (Input, Hud).run_if(in_state(WormsScreen::MATCH)));
    app.init_resource::<models::Models>().add_plugins(models::add_icons);
    app.init_resource::<models::Signs>();
    app.insert_resource(actions::PLAYING_HELP);
    app.add_plugins((saved::load::<Progress>, saved::load::<OwnTeams>, saved::load::<League>));
    app.add_plugins((on_screen::plugin, mind_view::plugin, camera::plugin));
    app.add_plugins((scenery::plugin, foreground::plugin));
    app.add_plugins((last_shots::plugin, moods::plugin, music::plugin));
    app.add_plugins(soundtrack::plugin);
}

pub fn visible_if(shown: bool) -> Visibility {
    if shown { Visibility::Inherited } else { Visibility::Hidden }
}

pub fn team_colour(team: TeamId) -> Color {
    theme::TEAM_COLOURS[team.index()]
}

/// Light enough to read on a dark plate.
pub fn team_ink(team: TeamId) -> Color {
    team_colour(team).mix(&theme::CREAM, 0.28)
}

pub fn team_emblem(team: TeamId) -> &'static str {
    theme::TEAM_EMBLEMS[team.index()]
}

pub fn team_title(setup: &MatchSetup, team: TeamId) -> String {
    format!("{} {}", team_emblem(team), setup.team(team).name)
}
