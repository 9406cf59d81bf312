//! `last-match.json`: the set-up as it was last left. An odd value gives way to a usual one.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use store::JsonFile;
use worms_game::career::own_teams::OwnTeams;
use worms_game::scheme_file::SchemeFile;
use worms_sim::{Map, MatchSetup, Player, TeamId, Theme};

use super::chosen::SchemeSource;
use super::draft::{Draft, LONGEST_NAME, Slot, USUAL_AI};
use crate::ALLIANCES;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LastMatch {
    /// A built-in one's name, or that of a file in `schemes`.
    scheme: String,
    #[serde(rename = "turn_seconds")]
    turn_time: Option<i64>,
    map: String,
    /// The name of a file in `maps`.
    picture: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) swap_land_and_sky: bool,
    theme: Option<String>,
    worms_per_team: i64,
    best_of_three: bool,
    teams: Vec<LastTeam>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct LastTeam {
    name: String,
    /// Its place among the player's own teams, by which it is found if it has been renamed.
    own_team: Option<usize>,
    player: String,
    alliance: Option<String>,
}

impl JsonFile for LastMatch {
    const NAME: &str = "last-match.json";
    const VERSION: u64 = 1;

    fn merge(&mut self, other: Self) {
        if *self == Self::default() {
            *self = other;
        }
    }
}

impl LastMatch {
    pub(super) fn of(draft: &Draft) -> Self {
        let team = |slot: &Slot| LastTeam {
            name: slot.name.clone(),
            own_team: slot.own_team,
            player: slot.player.name().to_owned(),
            alliance: slot.alliance.map(|alliance| ALLIANCES[usize::from(alliance)].to_owned()),
        };
        Self {
            scheme: stored_name(&draft.scheme.source),
            turn_time: draft.turn_time.map(i64::from),
            map: draft.map.name().to_owned(),
            picture: draft.picture.as_ref().and_then(|picture| file_name(&picture.path)),
            swap_land_and_sky: draft.picture.as_ref().is_some_and(|picture| picture.is_swapped),
            theme: draft.theme.map(|theme| theme.name().to_owned()),
            worms_per_team: draft.worms_per_team.into(),
            best_of_three: draft.is_best_of_three,
            teams: draft.slots.iter().map(team).collect(),
        }
    }

    pub(super) fn to_draft(&self, own_teams: &OwnTeams, schemes: Vec<SchemeFile>) -> Draft {
        let mut draft = Draft::small_duel(own_teams);
        let scheme = SchemeSource::all(schemes).find(|source| stored_name(source) == self.scheme);
        draft.choose_scheme(scheme.unwrap_or_default());
        let seconds = self.turn_time.and_then(|seconds| seconds.try_into().ok());
        draft.turn_time = seconds.filter(|seconds| MatchSetup::TURN_TIME.contains(seconds));
        draft.map = Map::ALL.into_iter().find(|map| map.name() == self.map).unwrap_or(draft.map);
        draft.theme = self.theme.as_deref().and_then(Theme::named);
        let worms = self.worms_per_team.try_into().ok();
        let worms = worms.filter(|worms| MatchSetup::WORMS_PER_TEAM.contains(worms));
        draft.worms_per_team = worms.unwrap_or(draft.worms_per_team);
        draft.is_best_of_three = self.best_of_three;
        if self.teams.len() >= usize::from(*MatchSetup::TEAMS.start()) {
            self.restore_teams(&mut draft, own_teams);
        }
        draft
    }

    pub(super) fn picture_among(&self, pictures: Vec<PathBuf>) -> Option<PathBuf> {
        pictures.into_iter().find(|path| file_name(path) == self.picture)
    }

    fn restore_teams(&self, draft: &mut Draft, own_teams: &OwnTeams) {
        let teams = (0..*MatchSetup::TEAMS.end()).map(TeamId).zip(&self.teams);
        draft.slots = teams.clone().map(|(team, last)| last.to_slot(team)).collect();
        let is_lost =
            |last: &LastTeam| last.own_team.is_some() && own_teams.named(&last.name).is_none();
        let (lost, others): (Vec<_>, Vec<_>) = teams.partition(|(_, last)| is_lost(last));
        for (team, last) in others {
            if last.own_team.is_some() || is_fit_name(&last.name) {
                draft.rename(team, &last.name, own_teams);
            }
        }
        // Last, so that one that was deleted takes no team from a slot that asks for it by name.
        for (team, last) in lost {
            if let Some(own) = last.own_team.and_then(|place| own_teams.all().get(place)) {
                draft.rename(team, &own.name, own_teams);
            }
        }
    }
}

impl LastTeam {
    /// Under its usual name.
    fn to_slot(&self, team: TeamId) -> Slot {
        let player = Player::all().find(|player| player.name() == self.player);
        let alliance = ALLIANCES.iter().position(|&name| Some(name) == self.alliance.as_deref());
        let alliance = alliance.map(|alliance| alliance as u8);
        Slot { alliance, ..Slot::usual(team, player.unwrap_or(USUAL_AI)) }
    }
}

fn stored_name(source: &SchemeSource) -> String {
    match source {
        SchemeSource::BuiltIn(scheme) => scheme.name().to_owned(),
        SchemeSource::Own(file) => file.file_name(),
    }
}

fn file_name(path: &Path) -> Option<String> {
    Some(path.file_name()?.to_string_lossy().into_owned())
}

fn is_fit_name(name: &str) -> bool {
    (1..=LONGEST_NAME).contains(&name.trim().chars().count()) && !name.contains(char::is_control)
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json};
    use store::DataFolder;
    use worms_sim::{Contest, Level};

    use super::*;

    fn own_teams(names: &[&str]) -> OwnTeams {
        let teams: Vec<_> = names.iter().map(|name| json!({ "name": name })).collect();
        from_value(json!({ "teams": teams })).unwrap()
    }

    fn version_1() -> LastMatch {
        let folder = tempfile::tempdir().unwrap();
        let bytes = include_bytes!("../../../../../tests/fixtures/last-match/v1.json");
        std::fs::write(folder.path().join(LastMatch::NAME), bytes).unwrap();
        LastMatch::read(&DataFolder::at(folder.path())).unwrap()
    }

    fn names(last: &LastMatch, own_teams: &OwnTeams) -> Vec<String> {
        let setup = last.to_draft(own_teams, Vec::new()).setup(own_teams).unwrap();
        setup.teams.into_iter().map(|team| team.name).collect()
    }

    #[test]
    fn a_file_of_version_1_opens_whole() {
        let (last, own_teams) = (version_1(), own_teams(&["Moles", "Voles"]));
        let draft = last.to_draft(&own_teams, Vec::new());
        assert_eq!(LastMatch::of(&draft), last);
        let setup = draft.setup(&own_teams).unwrap();
        assert_eq!((&*setup.rules.name, setup.map), ("ropes", Map::Caverns));
        assert_eq!((setup.turn_time, setup.worms_per_team), (60, 3));
        assert_eq!(setup.contest, Contest::BestOfThree(Vec::new()));
        assert_eq!(Vec::from_iter(setup.side_of(TeamId(0))), [TeamId(0), TeamId(2)]);
        assert_eq!(setup.teams[1].player, Player::Ai(Level::Master));
    }

    #[test]
    fn an_own_team_is_followed_when_it_is_renamed_and_dropped_when_it_is_deleted() {
        assert_eq!(names(&version_1(), &own_teams(&["Moles", "Mice"])), ["Mice", "Them", "Moles"]);
        assert_eq!(names(&version_1(), &own_teams(&["Voles"])), ["Voles", "Them", "Yellow"]);
    }

    #[test]
    fn with_no_file_it_is_the_first_own_team_against_one_rookie() {
        assert_eq!(names(&LastMatch::default(), &own_teams(&["Moles"])), ["Moles", "Blue"]);
    }

    #[test]
    fn odd_values_give_way_to_a_match_that_can_be_played() {
        let twin = json!({ "name": "Moles", "own_team": 99, "player": "nobody", "alliance": "Z" });
        let mut teams = vec![twin; 20];
        (teams[2], teams[3]) = (json!({ "name": "\u{1b}[2J" }), json!({ "name": "x".repeat(99) }));
        let odd = json!({
            "scheme": "../settings.toml", "turn_seconds": -1, "map": "moon",
            "worms_per_team": 300, "teams": teams,
        });
        let names = names(&from_value(odd).unwrap(), &own_teams(&["Moles"]));
        assert_eq!(names.len(), 8);
        assert_eq!(names[..4], ["Moles", "Blue", "Yellow", "Green"]);
    }
}
