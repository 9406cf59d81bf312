//! `teams.json`: the player's own teams, each with its record.

use serde::{Deserialize, Serialize};

use super::sim::{Grave, Hat, Outfit, Player, TeamId, TeamSetup, Voice};
use crate::storage::JsonFile;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct OwnTeams {
    /// No two have the same name.
    teams: Vec<OwnTeam>,
    /// The name of the one that plays missions and quick matches.
    favourite: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct OwnTeam {
    pub(crate) name: String,
    worm_names: Vec<String>,
    hat: String,
    grave: String,
    voice: String,
}

impl JsonFile for OwnTeams {
    const NAME: &str = "teams.json";
    const VERSION: u64 = 1;
}

impl OwnTeams {
    pub(crate) fn all(&self) -> &[OwnTeam] {
        &self.teams
    }

    pub(crate) fn named(&self, name: &str) -> Option<&OwnTeam> {
        self.teams.iter().find(|team| team.name == name)
    }

    /// The first team of a mission or a quick match.
    pub(crate) fn first_team(&self) -> TeamSetup {
        let mut team = TeamSetup::usual(TeamId(0), Player::Human);
        if let Some(own) = self.named(&self.favourite).or(self.teams.first()) {
            own.dress(&mut team);
        }
        team
    }
}

impl OwnTeam {
    /// Gives a team of a match this one's names and outfit.
    pub(crate) fn dress(&self, team: &mut TeamSetup) {
        team.name.clone_from(&self.name);
        for (name, own) in team.worm_names.iter_mut().zip(&self.worm_names) {
            name.clone_from(own);
        }
        team.outfit = self.outfit();
    }

    pub(crate) fn outfit(&self) -> Outfit {
        Outfit {
            hat: Hat::named(&self.hat),
            grave: Grave::named(&self.grave),
            voice: Voice::named(&self.voice),
        }
    }
}
