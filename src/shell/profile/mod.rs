//! The local profile: achievements, results against each opponent, and lessons already taught.

mod achievement;
mod gallery;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

pub use achievement::Achievement;
pub(super) use achievement::Achievements;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use store::JsonFile;

use super::audio::{CommonSound, PlaySound};
use super::toast::Toast;
use crate::saved::{self, SavedFile};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(saved::load::<Profile>);
    app.add_message::<Achievement>().add_message::<GameFinished>().add_message::<LessonLearned>();
    app.add_plugins(gallery::plugin);
    app.add_systems(PostUpdate, (award_achievements, note_progress).chain());
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    /// The date on which each achievement was earned, by its id.
    #[serde(rename = "feats")]
    achievements: BTreeMap<String, String>,
    /// By game, then by opponent.
    records: BTreeMap<String, BTreeMap<String, Record>>,
    lessons: BTreeSet<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Record {
    wins: u32,
    losses: u32,
    draws: u32,
}

/// The player finished a game against an AI. The names are stored, and shown as they are.
#[derive(Message, Clone, Debug)]
pub struct GameFinished {
    pub game: &'static str,
    pub opponent: String,
    pub result: GameResult,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Win,
    Loss,
    Draw,
}

/// The player has shown that they know the control with this name.
#[derive(Message, Clone, Copy)]
pub struct LessonLearned(pub &'static str);

impl Profile {
    pub fn knows(&self, lesson: &str) -> bool {
        self.lessons.contains(lesson)
    }

    fn earned_on(&self, achievement: Achievement) -> Option<&str> {
        self.achievements.get(achievement.id).map(String::as_str)
    }

    fn count(&mut self, finished: &GameFinished) {
        let game = self.records.entry(finished.game.into()).or_default();
        let record = game.entry(finished.opponent.clone()).or_default();
        let count = match finished.result {
            GameResult::Win => &mut record.wins,
            GameResult::Loss => &mut record.losses,
            GameResult::Draw => &mut record.draws,
        };
        *count = count.saturating_add(1);
    }
}

impl JsonFile for Profile {
    const NAME: &str = "profile.json";
    const VERSION: u64 = 1;

    fn merge(&mut self, other: Self) {
        for (id, date) in other.achievements {
            let earned = self.achievements.entry(id).or_insert_with(|| date.clone());
            *earned = date.min(earned.clone());
        }
        for (game, opponents) in other.records {
            for (opponent, Record { wins, losses, draws }) in opponents {
                let own =
                    self.records.entry(game.clone()).or_default().entry(opponent).or_default();
                (own.wins, own.losses, own.draws) =
                    (own.wins.max(wins), own.losses.max(losses), own.draws.max(draws));
            }
        }
        self.lessons.extend(other.lessons);
    }
}

fn award_achievements(
    mut commands: Commands,
    mut achievements: MessageReader<Achievement>,
    mut profile: SavedFile<Profile>,
) {
    for &achievement in achievements.read() {
        if profile.contents().earned_on(achievement).is_none() {
            let date = jiff::ZonedDateTime::now().date().to_string();
            profile.change(move |profile| {
                profile.achievements.entry(achievement.id.into()).or_insert_with(|| date.clone());
            });
            commands
                .write_message(Toast::news(format!("★ {}", achievement.title), achievement.task));
            commands.write_message(PlaySound::from(CommonSound::ACHIEVEMENT));
        }
    }
}

fn note_progress(
    mut results: MessageReader<GameFinished>,
    mut lessons: MessageReader<LessonLearned>,
    mut profile: SavedFile<Profile>,
) {
    for finished in results.read() {
        let finished = finished.clone();
        profile.change(move |profile| profile.count(&finished));
    }
    for &LessonLearned(lesson) in lessons.read() {
        profile.change(move |profile| _ = profile.lessons.insert(lesson.into()));
    }
}
