//! Stores what a mission or a quick match has won, the moment that it is decided.

use bevy::prelude::*;
use shell::audio::{CommonSound, PlaySound};
use shell::profile::Achievement;
use shell::saved::SavedFile;
use worms_game::career::contest::quick_levels;
use worms_game::career::progress::Progress;
use worms_game::missions::{Course, Occasion, Verdict};
use worms_sim::{Event, Level};
use worms_view::ViewSet;
use worms_view::on_screen::{DespawnWithMatch, MatchEvent, MatchOnScreen, Viewer};

use super::achievements::WormAchievement;

const ISLANDS_TO_HOP: usize = 5;
const STARS_TO_GAZE_AT: u32 = 50;
const DAYS_OF_A_REGULAR: usize = 3;

pub(super) fn plugin(app: &mut App) {
    let reward_mission = reward_mission.run_if(not(any_with_component::<ProgressBefore>));
    app.add_systems(Update, (reward_mission, follow_quick_match).in_set(ViewSet::Hud));
}

/// It appears once the mission on screen has been decided, and rewarded.
#[derive(Component, Deref)]
#[require(DespawnWithMatch)]
pub(super) struct ProgressBefore(Progress);

fn reward_mission(mut commands: Commands, game: MatchOnScreen, mut progress: SavedFile<Progress>) {
    let Some(attempt) = game.session().attempt() else { return };
    let (Some(verdict), mission) = (attempt.verdict(), attempt.mission()) else { return };
    debug!("mission {}: {verdict:?}", mission.name);
    commands.spawn(ProgressBefore(progress.contents().clone()));
    // The end of a match has its own tune.
    if game.outcome().is_none() {
        let is_won = matches!(verdict, Verdict::Won { .. });
        commands.write_message(PlaySound::from(if is_won {
            CommonSound::WIN
        } else {
            CommonSound::LOSE
        }));
    }
    let (Verdict::Won { stars, score }, true) = (verdict, game.session().is_live()) else { return };
    let (name, occasion) = (mission.name.clone(), mission.occasion);
    progress.change(move |progress| match occasion {
        Occasion::Daily(day) => progress.add_score(day, score),
        Occasion::Lesson | Occasion::Campaign => progress.add_stars(&name, stars),
    });
    for achievement in earned(progress.contents(), mission.occasion) {
        commands.write_message(achievement);
    }
}

fn earned(progress: &Progress, occasion: Occasion) -> impl Iterator<Item = Achievement> + use<> {
    let finale = Course::Campaign.missions().last();
    let streak = if let Occasion::Daily(day) = occasion { progress.streak(day) } else { 0 };
    let chances = [
        (
            WormAchievement::GRADUATE,
            Course::BootCamp.won(progress) == Course::BootCamp.missions().len(),
        ),
        (WormAchievement::ISLAND_HOPPER, Course::Campaign.won(progress) >= ISLANDS_TO_HOP),
        (WormAchievement::CONQUEROR, finale.is_some_and(|last| progress.stars_of(&last.name) > 0)),
        (WormAchievement::STARGAZER, progress.stars() >= STARS_TO_GAZE_AT),
        (WormAchievement::DAILY_STREAK, streak >= DAYS_OF_A_REGULAR),
    ];
    chances.into_iter().filter_map(|(achievement, is_earned)| is_earned.then_some(achievement))
}

fn follow_quick_match(
    mut events: MessageReader<MatchEvent>,
    (game, viewer): (MatchOnScreen, Viewer),
    mut progress: SavedFile<Progress>,
    mut achievements: MessageWriter<Achievement>,
) {
    let has_ended = events.read().filter(|event| matches!(***event, Event::End { .. })).count() > 0;
    if has_ended
        && viewer.may_play()
        && let Some([_, next]) =
            game.outcome().and_then(|outcome| quick_levels(game.setup(), outcome))
    {
        progress.change(move |progress| progress.set_quick_level(next));
        achievements.write_batch((next >= Level::Veteran).then_some(WormAchievement::PROMOTED));
    }
}
