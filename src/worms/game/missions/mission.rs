//! What a mission is, and its file.

use jiff::civil::Date;
use serde::Deserialize;
use worms_sim::{Level, Match, MatchSetup, TeamSetup, Theme};

use super::design::Design;
use super::goal::{Objective, Step};
use super::merit::Merit;
use super::solution::Solution;

pub struct Mission {
    /// Progress is stored under it, so it never changes.
    pub name: String,
    pub title: String,
    pub briefing: String,
    pub occasion: Occasion,
    /// Done in order. The last one wins the mission.
    pub steps: Vec<Step>,
    /// Each adds a star to the one for winning.
    pub merits: Vec<Merit>,
    /// The player's own turns.
    pub turn_limit: Option<u32>,
    /// The weapon or tool that stands for it on the map.
    pub emblem: String,
    pub solution: Option<Solution>,
    pub(super) opening: Opening,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Lesson,
    Campaign,
    Daily(Date),
}

pub(super) enum Opening {
    Designed(Design),
    Dealt(MatchSetup),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MissionFile {
    title: String,
    briefing: String,
    emblem: String,
    turns: Option<u32>,
    stars: [Merit; 2],
    #[serde(rename = "step")]
    steps: Vec<Step>,
    #[serde(rename = "match")]
    design: Design,
    /// For the solver, which is among the tests.
    #[serde(default, rename = "sketch")]
    _sketch: serde::de::IgnoredAny,
}

impl Mission {
    pub(crate) fn read(
        name: &str,
        occasion: Occasion,
        [toml, buttons]: [&str; 2],
    ) -> Result<Self, String> {
        let file: MissionFile = toml_edit::de::from_str(toml).map_err(|error| error.to_string())?;
        let solution = Solution::read(buttons, &file.design.rules())?;
        Ok(Self {
            name: name.to_owned(),
            title: file.title,
            briefing: file.briefing,
            occasion,
            steps: file.steps,
            merits: file.stars.to_vec(),
            turn_limit: file.turns,
            emblem: file.emblem,
            solution: Some(solution),
            opening: Opening::Designed(file.design),
        })
    }

    /// `own` gives the player's team its names and its outfit.
    pub(crate) fn begin(&self, own: TeamSetup) -> Match {
        match &self.opening {
            Opening::Designed(design) => {
                design.stage(own).unwrap_or_else(|fault| panic!("mission {}: {fault}", self.name))
            }
            Opening::Dealt(setup) => {
                let mut setup = setup.clone();
                setup.teams[0] = own;
                Match::new(setup)
            }
        }
    }

    pub fn is_lesson(&self) -> bool {
        self.occasion == Occasion::Lesson
    }

    pub fn theme(&self) -> Theme {
        match &self.opening {
            Opening::Designed(design) => design.theme(),
            Opening::Dealt(setup) => setup.theme(),
        }
    }

    /// Of its strongest enemy, if any shoots back.
    pub fn level(&self) -> Option<Level> {
        match &self.opening {
            Opening::Designed(design) => design.level(),
            Opening::Dealt(setup) => {
                setup.teams.iter().filter_map(|team| team.player.level()).max()
            }
        }
    }

    pub(super) fn last_objective(&self) -> Option<&Objective> {
        self.steps.last().map(|step| &step.until)
    }
}
