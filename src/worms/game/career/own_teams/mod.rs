//! `teams.json`: the player's own teams, each with its record.

mod names;
mod team;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

pub use names::{LONGEST_TEAM_NAME, LONGEST_WORM_NAME};
use serde::{Deserialize, Serialize};
use store::JsonFile;
pub use team::{OwnTeam, Record};
use worms_sim::{Player, TeamId, TeamSetup};

/// No more can be made. A file that holds more keeps them all.
pub const MOST_TEAMS: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "AsWritten")]
pub struct OwnTeams {
    /// No two have the same name.
    teams: Vec<OwnTeam>,
    /// The name of the one that plays missions and quick matches.
    favourite: String,
    #[serde(skip)]
    mended_names: Vec<String>,
}

/// The file as someone may have typed it.
#[derive(Default, Deserialize)]
#[serde(default)]
struct AsWritten {
    teams: Vec<OwnTeam>,
    favourite: String,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum NameError {
    #[error("A name needs at least one letter.")]
    Blank,
    #[error("You already have a team called {0}.")]
    Taken(String),
}

impl JsonFile for OwnTeams {
    const NAME: &str = "teams.json";
    const VERSION: u64 = 1;

    fn merge(&mut self, other: Self) {
        for team in other.teams {
            match self.teams.iter_mut().find(|own| own.name == team.name) {
                Some(own) => own.merge(team),
                None => self.teams.push(team),
            }
        }
        if self.favourite.is_empty() {
            self.favourite = other.favourite;
        }
        give_ids(&mut self.teams);
    }
}

impl From<AsWritten> for OwnTeams {
    /// Every name is made fit for a match, and no team is dropped.
    fn from(AsWritten { mut teams, favourite }: AsWritten) -> Self {
        let is_favourite = |team: &OwnTeam| !favourite.is_empty() && team.name == favourite;
        let favourite = teams.iter().position(is_favourite);
        let (mut taken, mut mended_names) = (HashSet::new(), Vec::new());
        for (place, team) in teams.iter_mut().enumerate() {
            let wanted = names::tidied(&team.name, LONGEST_TEAM_NAME);
            let name = names::unique(wanted.as_deref().unwrap_or("Team"), place + 1, &taken);
            if name != team.name {
                mended_names.push(name.clone());
            }
            taken.insert(name.clone());
            team.name = name;
            mended_names.extend(team.mend_worm_names());
        }
        give_ids(&mut teams);
        let favourite = favourite.map(|place| teams[place].name.clone()).unwrap_or_default();
        Self { teams, favourite, mended_names }
    }
}

/// Leaves each team with one of its own.
fn give_ids(teams: &mut [OwnTeam]) {
    let mut taken = HashSet::new();
    for team in teams {
        let mut id = team.id.unwrap_or_else(|| id_from(&team.name));
        while !taken.insert(id) {
            id = id.wrapping_add(1);
        }
        team.id = Some(id);
    }
}

fn id_from(name: &str) -> u32 {
    crc32fast::hash(name.as_bytes())
}

impl OwnTeams {
    /// The one that a team of a match is, even if it has been renamed since the match began.
    pub fn fielded_as(&self, team: &TeamSetup) -> Option<&OwnTeam> {
        let id = team.own_id.unwrap_or_else(|| id_from(&team.name));
        self.teams.iter().find(|own| own.id == Some(id)).or_else(|| self.named(&team.name))
    }

    pub fn all(&self) -> &[OwnTeam] {
        &self.teams
    }

    pub fn named(&self, name: &str) -> Option<&OwnTeam> {
        self.teams.iter().find(|team| team.name == name)
    }

    /// The first team, until another is chosen.
    pub fn favourite(&self) -> Option<&OwnTeam> {
        self.named(&self.favourite).or(self.teams.first())
    }

    /// The first team of a mission or a quick match.
    pub fn first_team(&self) -> TeamSetup {
        let mut team = TeamSetup::usual(TeamId(0), Player::Human);
        if let Some(own) = self.favourite() {
            own.dress(&mut team);
        }
        team
    }

    /// What has taken the place of each name in the file that could not be used.
    pub fn mended_names(&self) -> &[String] {
        &self.mended_names
    }

    /// `None` when there is no room for another team.
    pub fn name_for_new_team(&self) -> Option<String> {
        let free = names::FOR_TEAMS.into_iter().find(|name| self.named(name).is_none());
        free.filter(|_| self.teams.len() < MOST_TEAMS).map(str::to_owned)
    }

    /// `name` comes from [`Self::name_for_new_team`].
    pub fn add(&mut self, name: &str) {
        if self.named(name).is_none() {
            self.teams.push(OwnTeam::new(name, self.teams.len()));
            give_ids(&mut self.teams);
        }
    }

    pub fn remove(&mut self, name: &str) {
        self.teams.retain(|team| team.name != name);
        if self.favourite == name {
            self.favourite.clear();
        }
    }

    pub fn set_favourite(&mut self, name: &str) {
        name.clone_into(&mut self.favourite);
    }

    /// The name that a team would have if it were renamed to what was typed.
    pub fn new_name(&self, old: &str, typed: &str) -> Result<String, NameError> {
        let name = names::tidied(typed, LONGEST_TEAM_NAME).ok_or(NameError::Blank)?;
        if name != old && self.named(&name).is_some() {
            return Err(NameError::Taken(name));
        }
        Ok(name)
    }

    /// It does nothing if [`Self::new_name`] refuses.
    pub fn rename(&mut self, old: &str, typed: &str) {
        let Ok(name) = self.new_name(old, typed) else { return };
        if self.favourite == old {
            self.set_favourite(&name);
        }
        self.edit(old, |team| team.name = name);
    }

    /// It does nothing if there is no such team, which another copy of the game may have deleted.
    pub fn edit(&mut self, name: &str, edit: impl FnOnce(&mut OwnTeam)) {
        if let Some(team) = self.teams.iter_mut().find(|team| team.name == name) {
            edit(team);
        }
    }
}
