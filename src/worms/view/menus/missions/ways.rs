//! The ways into a mission and out of it, and the words that its screens share.

use std::sync::Arc;

use bevy::prelude::*;

use crate::shell::screens::{Screen, go_to};
use crate::shell::typography::capitalised;
use crate::shell::widgets::Activate;
use crate::worms::missions::{Course, Mission, Occasion};
use crate::worms::next_match::{MissionStart, NextMatch};
use crate::worms::progress::MOST_STARS;
use crate::worms::view::WormsScreen;

/// An observer that starts a mission.
pub(in crate::worms::view::menus) fn start(
    mission: &Arc<Mission>,
    how: MissionStart,
) -> impl Fn(On<Activate>, Commands) + use<> {
    let mission = mission.clone();
    move |_, mut commands| NextMatch::Mission(mission.clone(), how).begin(&mut commands)
}

/// An observer that goes back to where a mission was chosen.
pub(in crate::worms::view::menus) fn leave<E: EntityEvent>(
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

pub(super) fn star_row(stars: u8) -> String {
    "★".repeat(stars.into()) + &"☆".repeat((MOST_STARS - stars).into())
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
