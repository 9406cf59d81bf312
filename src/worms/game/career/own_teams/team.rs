//! One of the player's own teams.

use serde::{Deserialize, Serialize};
use worms_sim::{Grave, Hat, MatchSetup, Outcome, Outfit, TeamId, TeamSetup, Voice};

use super::names::{FOR_WORMS, LONGEST_WORM_NAME, SQUAD, tidied};

/// Each new team's worms start this much further down the list of names, so that teams differ.
const NAMES_APART: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct OwnTeam {
    pub name: String,
    /// It outlasts a change of name. A file without one takes it from the name.
    pub(super) id: Option<u32>,
    worm_names: Vec<String>,
    /// These three are kept as they were written, even if this release has no such thing.
    hat: String,
    grave: String,
    voice: String,
    pub record: Record,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub won: u32,
    pub lost: u32,
    pub drawn: u32,
    /// Of enemies.
    pub kills: u32,
}

impl OwnTeam {
    pub(super) fn new(name: &str, earlier_teams: usize) -> Self {
        let names = FOR_WORMS.into_iter().cycle().skip(earlier_teams * NAMES_APART).take(SQUAD);
        let Outfit { hat, grave, voice } = Outfit::default();
        Self {
            name: name.to_owned(),
            id: None,
            worm_names: names.map(str::to_owned).collect(),
            hat: hat.name().to_owned(),
            grave: grave.name().to_owned(),
            voice: voice.name().to_owned(),
            record: Record::default(),
        }
    }

    /// For the same team from another file. The looks are taken only if none were chosen here.
    pub(super) fn merge(&mut self, other: Self) {
        let (own, theirs) = (self.record, other.record);
        self.record = Record {
            won: own.won.max(theirs.won),
            lost: own.lost.max(theirs.lost),
            drawn: own.drawn.max(theirs.drawn),
            kills: own.kills.max(theirs.kills),
        };
        if self.outfit() == Outfit::default() {
            (self.hat, self.grave, self.voice) = (other.hat, other.grave, other.voice);
        }
        if self.worm_names().all(|name| FOR_WORMS.contains(&name)) {
            self.worm_names = other.worm_names;
        }
    }

    /// Gives a team of a match this one's names and outfit.
    pub fn dress(&self, team: &mut TeamSetup) {
        team.name.clone_from(&self.name);
        for (name, own) in team.worm_names.iter_mut().zip(self.worm_names()) {
            own.clone_into(name);
        }
        (team.outfit, team.own_id) = (self.outfit(), self.id);
    }

    pub fn outfit(&self) -> Outfit {
        Outfit::named(&self.hat, &self.grave, &self.voice)
    }

    pub fn set_hat(&mut self, hat: Hat) {
        hat.name().clone_into(&mut self.hat);
    }

    pub fn set_grave(&mut self, grave: Grave) {
        grave.name().clone_into(&mut self.grave);
    }

    pub fn set_voice(&mut self, voice: Voice) {
        voice.name().clone_into(&mut self.voice);
    }

    /// Those of a whole squad, however few the file gave.
    pub fn worm_names(&self) -> impl Iterator<Item = &str> {
        (0..SQUAD).map(|place| self.worm_names.get(place).map_or(FOR_WORMS[place], String::as_str))
    }

    /// A blank name changes nothing.
    pub fn rename_worm(&mut self, place: usize, typed: &str) {
        let Some(name) = tidied(typed, LONGEST_WORM_NAME) else { return };
        let unnamed = FOR_WORMS.into_iter().skip(self.worm_names.len());
        self.worm_names.extend(unnamed.map(str::to_owned));
        self.worm_names[place] = name;
    }

    /// Returns the names that had to be changed, as they now are.
    pub(super) fn mend_worm_names(&mut self) -> Vec<String> {
        let mut mended = Vec::new();
        for (name, stand_in) in self.worm_names.iter_mut().zip(FOR_WORMS) {
            let fit = tidied(name, LONGEST_WORM_NAME).unwrap_or_else(|| stand_in.to_owned());
            if fit != *name {
                name.clone_from(&fit);
                mended.push(fit);
            }
        }
        mended
    }
}

impl Record {
    pub fn played(self) -> u32 {
        self.won.saturating_add(self.lost).saturating_add(self.drawn)
    }

    /// Adds a match in which this was `team`. An ally's win is its own.
    pub fn add(&mut self, setup: &MatchSetup, team: TeamId, outcome: Outcome, kills: u32) {
        let count = match outcome {
            Outcome::Won(winner) if setup.sides().are_allies(winner, team) => &mut self.won,
            Outcome::Won(_) => &mut self.lost,
            Outcome::Draw => &mut self.drawn,
        };
        *count = count.saturating_add(1);
        self.kills = self.kills.saturating_add(kills);
    }
}
