//! `progress.json`: the stars won and what they unlock, the daily challenges, and the level of the
//! quick match.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use store::JsonFile;
use worms_sim::{Grave, Hat, Level};

pub const MOST_STARS: u8 = 3;

/// Such as `★★☆`.
pub fn star_row(stars: u8) -> String {
    "★".repeat(stars.into()) + &"☆".repeat((MOST_STARS - stars).into())
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The most that one attempt has won, by the mission's name.
    stars: BTreeMap<String, u8>,
    /// The best score of each day whose challenge was won.
    daily_scores: BTreeMap<String, u32>,
    quick_level: String,
}

impl JsonFile for Progress {
    const NAME: &str = "progress.json";
    const VERSION: u64 = 1;

    fn merge(&mut self, other: Self) {
        other.stars.iter().for_each(|(mission, &stars)| self.add_stars(mission, stars));
        for (day, score) in other.daily_scores {
            let best = self.daily_scores.entry(day).or_default();
            *best = score.max(*best);
        }
        if self.quick_level.is_empty() {
            self.quick_level = other.quick_level;
        }
    }
}

impl Progress {
    pub fn stars_of(&self, mission: &str) -> u8 {
        self.stars.get(mission).map_or(0, |&stars| stars.min(MOST_STARS))
    }

    pub fn stars(&self) -> u32 {
        self.stars.keys().map(|mission| u32::from(self.stars_of(mission))).sum()
    }

    pub fn add_stars(&mut self, mission: &str, stars: u8) {
        self.stars.insert(mission.to_owned(), stars.max(self.stars_of(mission)));
    }

    pub fn score_on(&self, day: Date) -> Option<u32> {
        self.daily_scores.get(&day.to_string()).copied()
    }

    pub fn best_score(&self) -> Option<u32> {
        self.daily_scores.values().copied().max()
    }

    pub fn add_score(&mut self, day: Date, score: u32) {
        self.daily_scores.insert(day.to_string(), score.max(self.score_on(day).unwrap_or(0)));
    }

    /// The days in a row, up to `today`, or to yesterday while today's challenge waits.
    pub fn streak(&self, today: Date) -> usize {
        let is_won = |day: &Date| self.score_on(*day).is_some();
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        days.skip(usize::from(!is_won(&today))).take_while(is_won).count()
    }

    pub fn quick_level(&self) -> Level {
        let named = Level::ALL.into_iter().find(|level| level.name() == self.quick_level);
        named.unwrap_or(Level::Rookie)
    }

    pub fn set_quick_level(&mut self, level: Level) {
        level.name().clone_into(&mut self.quick_level);
    }
}

pub fn stars_for_hat(hat: Hat) -> u32 {
    match hat {
        Hat::Helmet | Hat::Cap | Hat::Bandana => 0,
        Hat::Party => 3,
        Hat::Top => 10,
        Hat::Chef => 18,
        Hat::Viking => 26,
        Hat::Pirate => 34,
        Hat::Wizard => 44,
        Hat::Crown => 56,
    }
}

pub fn stars_for_grave(grave: Grave) -> u32 {
    match grave {
        Grave::Headstone | Grave::Cross => 0,
        Grave::Flower => 6,
        Grave::Nought => 14,
        Grave::Anchor => 22,
        Grave::Obelisk => 38,
        Grave::Trophy => 50,
    }
}

/// Each by the name that a sentence gives it, with the stars that it takes, soonest first.
pub fn prizes() -> Vec<(u32, String)> {
    let hats = Hat::ALL.iter().map(|&hat| (stars_for_hat(hat), hat.name().to_owned()));
    let grave = |&grave: &Grave| (stars_for_grave(grave), format!("{} grave", grave.name()));
    let mut prizes: Vec<_> = hats.chain(Grave::ALL.iter().map(grave)).collect();
    prizes.sort();
    prizes
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;
    use store::DataFolder;

    use super::*;

    #[test]
    fn a_file_of_version_1_opens_whole() {
        let folder = tempfile::tempdir().unwrap();
        let version_1 = include_bytes!("../../../../tests/fixtures/progress/v1.json");
        std::fs::write(folder.path().join(Progress::NAME), version_1).unwrap();
        let progress = Progress::read(&DataFolder::at(folder.path())).unwrap();
        assert_eq!((progress.stars(), progress.stars_of("high-tide")), (5, 2));
        assert_eq!((progress.best_score(), progress.streak(date(2026, 12, 26))), (Some(1480), 2));
        assert_eq!(progress.quick_level(), Level::Soldier);
    }

    #[test]
    fn a_worse_attempt_takes_nothing_away() {
        let (mut progress, day) = (Progress::default(), date(2027, 1, 1));
        [2, 1].into_iter().for_each(|stars| progress.add_stars("high-tide", stars));
        [900, 400].into_iter().for_each(|score| progress.add_score(day, score));
        assert_eq!((progress.stars(), progress.score_on(day)), (2, Some(900)));
    }

    #[test]
    fn a_streak_lasts_through_the_next_day_and_no_longer() {
        let mut progress = Progress::default();
        [date(2026, 12, 31), date(2027, 1, 1)]
            .into_iter()
            .for_each(|day| progress.add_score(day, 1));
        assert_eq!([1, 2, 3].map(|day| progress.streak(date(2027, 1, day))), [2, 2, 0]);
    }
}
