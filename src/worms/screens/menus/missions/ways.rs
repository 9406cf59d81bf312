//! The ways into a mission and out of it, and the words that its screens share.

use std::sync::Arc;

use bevy::prelude::*;
use shell::screens::{Screen, go_to};
use shell::typography::capitalised;
use shell::widgets::Activate;
use worms_game::driving::next_match::{MissionStart, NextMatch};
use worms_game::missions::{Course, Mission, Occasion};
use worms_view::WormsScreen;
use worms_view::on_screen::begin;

/// An observer that starts a mission.
pub(in crate::menus) fn start(
    mission: &Arc<Mission>,
    how: MissionStart,
) -> impl Fn(On<Activate>, Commands) + use<> {
    let mission = mission.clone();
    move |_, mut commands| begin(NextMatch::Mission(mission.clone(), how), &mut commands)
}

/// An observer that goes back to where a mission was chosen.
pub(in crate::menus) fn leave<E: EntityEvent>(
    mission: &Mission,
) -> impl Fn(On<E>, ResMut<NextState<Screen>>) + use<E> {
    go_to(Course::of(mission).map_or(WormsScreen::MODES, screen_of))
}

pub(super) fn screen_of(course: Course) -> Screen {
    match course {
        Course::BootCamp => WormsScreen::BOOT_CAMP,
        Course::Campaign => WormsScreen::CAMPAIGN,
    }
}

/// Such as `Mission 4 · against Rookie`.
pub(super) fn subtitle(mission: &Mission) -> String {
    let all = Course::of(mission).map_or(&[][..], Course::missions);
    let number = 1 + all.iter().take_while(|each| each.name != mission.name).count();
    let what = match mission.occasion {
        Occasion::Lesson => format!("Lesson {number}"),
        Occasion::Campaign => format!("Mission {number}"),
        Occasion::Daily(day) => format!("The challenge of {}", day.strftime("%-d %B")),
    };
    match mission.level() {
        Some(level) => format!("{what} · against {}", capitalised(level.name())),
        None => what,
    }
}
