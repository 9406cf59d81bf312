//! The menus of worms, its HUD, and what a match wins for the player.

mod achievements;
mod hud;
mod land_sketch;
mod menus;
mod rewards;
mod team_records;

use bevy::prelude::*;
pub use hud::Emote;
pub use menus::{LastMatch, RoomMatch, RulesChosen, SavedMatch, continue_match, saved_match};
use shell::GameContent;
use worms_view::{actions, sounds};

pub const CONTENT: GameContent = GameContent {
    help: &[actions::PLAYING_HELP, actions::SPECTATING_HELP],
    sounds: sounds::WormSound::ALL,
    achievements: achievements::WormAchievement::ALL,
};

pub const ALLIANCES: [&str; 4] = ["A", "B", "C", "D"];

pub fn plugin(app: &mut App) {
    app.add_plugins((hud::plugin, menus::plugin));
    app.add_plugins((team_records::plugin, achievements::plugin, rewards::plugin));
}
