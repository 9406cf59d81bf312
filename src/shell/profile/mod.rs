//! The local profile: achievements, results against each opponent, and lessons already taught.

mod achievement;
mod file;
mod gallery;

use std::collections::{BTreeMap, BTreeSet};

pub use achievement::Achievement;
pub(super) use achievement::Achievements;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use store::JsonFile;

use super::Home;
use super::audio::{CommonSound, PlaySound};
use super::toast::Toast;

pub(super) fn plugin(app: &mut App) {
    let loaded = file::update(app.world().resource::<Home>(), &[]);
    if let Some(problem) = loaded.problem {
        app.world_mut().write_message(Toast::problem(Profile::NAME, problem));
    }
    app.insert_resource(loaded.profile.unwrap_or_default()).init_resource::<Unsaved>();
    app.add_message::<Achievement>().add_message::<GameFinished>().add_message::<LessonLearned>();
    app.add_plugins(gallery::plugin);
    app.add_systems(
        PostUpdate,
        (award_achievements, note_progress, store.run_if(resource_changed::<Profile>)).chain(),
    );
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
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

/// Changes are replayed onto the file as it stands, so two copies of the game lose nothing.
#[derive(Clone)]
enum Change {
    Achievement { achievement: Achievement, date: String },
    GameFinished(GameFinished),
    Lesson(&'static str),
}

#[derive(Resource, Default)]
struct Unsaved(Vec<Change>);

impl Profile {
    pub fn knows(&self, lesson: &str) -> bool {
        self.lessons.contains(lesson)
    }

    fn earned_on(&self, achievement: Achievement) -> Option<&str> {
        self.achievements.get(achievement.id).map(String::as_str)
    }

    fn apply(&mut self, change: &Change) {
        match change {
            Change::Achievement { achievement, date } => {
                self.achievements.entry(achievement.id.into()).or_insert_with(|| date.clone());
            }
            Change::Lesson(lesson) => _ = self.lessons.insert((*lesson).into()),
            Change::GameFinished(finished) => {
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
    }
}

fn award_achievements(
    mut achievements: MessageReader<Achievement>,
    mut profile: ResMut<Profile>,
    mut unsaved: ResMut<Unsaved>,
    mut toasts: MessageWriter<Toast>,
    mut sounds: MessageWriter<PlaySound>,
) {
    for &achievement in achievements.read() {
        if profile.earned_on(achievement).is_none() {
            let change = Change::Achievement {
                achievement,
                date: jiff::ZonedDateTime::now().date().to_string(),
            };
            profile.apply(&change);
            unsaved.0.push(change);
            toasts.write(Toast::news(format!("★ {}", achievement.title), achievement.task));
            sounds.write(CommonSound::ACHIEVEMENT.into());
        }
    }
}

fn note_progress(
    mut results: MessageReader<GameFinished>,
    mut lessons: MessageReader<LessonLearned>,
    mut profile: ResMut<Profile>,
    mut unsaved: ResMut<Unsaved>,
) {
    let results = results.read().cloned().map(Change::GameFinished);
    for change in results.chain(lessons.read().map(|lesson| Change::Lesson(lesson.0))) {
        profile.apply(&change);
        unsaved.0.push(change);
    }
}

fn store(
    home: Res<Home>,
    mut profile: ResMut<Profile>,
    mut unsaved: ResMut<Unsaved>,
    mut toasts: MessageWriter<Toast>,
    mut last_problem: Local<Option<String>>,
) {
    if unsaved.0.is_empty() {
        return;
    }
    let updated = file::update(&home, &unsaved.0);
    if let Some(stored) = updated.profile {
        *profile = stored;
        unsaved.0.clear();
    }
    if let Some(problem) = updated.problem.as_ref().filter(|_| updated.problem != *last_problem) {
        toasts.write(Toast::problem(Profile::NAME, problem));
    }
    *last_problem = updated.problem;
}
