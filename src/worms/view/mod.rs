//! Shows a match. The view mirrors the sim and listens to its events, and changes nothing in it
//! except by pressing `Controls`.
//!
//! Each part uses only those before it: `on_screen`, `mind_view`, `last_shots`, `moods`, `camera`,
//! `scenery`, `foreground`, `hud`, `menus`.

mod achievements;
mod actions;
mod camera;
mod foreground;
mod help;
mod hud;
mod land_sketch;
mod last_shots;
mod menus;
mod mind_view;
mod models;
mod moods;
mod music;
mod on_screen;
mod projection;
#[cfg(test)]
pub(crate) mod refereeing;
mod rewards;
mod scenery;
mod screens;
mod sounds;
mod soundtrack;
mod team_records;
mod voices;

use bevy::prelude::*;

use crate::shell::{GameContent, saved, theme};
use crate::worms::league::League;
use crate::worms::own_teams::OwnTeams;
use crate::worms::progress::Progress;
use crate::worms::sim::{MatchSetup, TeamId};
pub(crate) use menus::{continue_match, saved_match};
pub(crate) use on_screen::CurrentSession;
#[cfg(feature = "benchmarks")]
pub(crate) use scenery::chunk_mesh;
pub(crate) use screens::WormsScreen;

pub(crate) const CONTENT: GameContent = GameContent {
    help: &[help::PLAYING_HELP, help::SPECTATING_HELP],
    sounds: sounds::WormSound::ALL,
    achievements: achievements::WormAchievement::ALL,
};

const ALLIANCES: [&str; 4] = ["A", "B", "C", "D"];

/// The order of one frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum ViewSet {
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
enum EnterMatchSet {
    Match,
    Hud,
}

pub(crate) fn plugin(app: &mut App) {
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
    app.insert_resource(help::PLAYING_HELP);
    app.add_plugins((saved::load::<Progress>, saved::load::<OwnTeams>, saved::load::<League>));
    app.add_plugins((on_screen::plugin, mind_view::plugin, camera::plugin));
    app.add_plugins((scenery::plugin, foreground::plugin, hud::plugin, menus::plugin));
    app.add_plugins((last_shots::plugin, team_records::plugin, moods::plugin, music::plugin));
    app.add_plugins((soundtrack::plugin, achievements::plugin, rewards::plugin));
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

fn team_title(setup: &MatchSetup, team: TeamId) -> String {
    format!("{} {}", team_emblem(team), setup.team(team).name)
}
