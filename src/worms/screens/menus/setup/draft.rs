//! The match that is being set up.

use std::path::PathBuf;

use bevy::prelude::*;
use worms_game::career::own_teams::OwnTeams;
use worms_sim::{Contest, Level, Map, MatchSetup, Player, Scheme, TeamId, TeamSetup, Theme};

use super::chosen::{ChosenPicture, ChosenScheme, SchemeSource};

/// In characters: what fits on a card of the HUD.
pub(super) const LONGEST_NAME: usize = 20;
pub(super) const USUAL_AI: Player = Player::Ai(Level::Rookie);

#[derive(Resource)]
pub(super) struct Draft {
    pub(super) seed: u64,
    pub(super) scheme: ChosenScheme,
    /// Unless it is the scheme's.
    pub(super) turn_time: Option<u16>,
    pub(super) map: Map,
    /// It takes the place of `map`.
    pub(super) picture: Option<ChosenPicture>,
    pub(super) theme: Option<Theme>,
    pub(super) worms_per_team: u8,
    pub(super) is_best_of_three: bool,
    pub(super) slots: Vec<Slot>,
}

/// One team's place in the match.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Slot {
    pub(super) name: String,
    /// Its place in the list of the player's own teams, if it is one of them.
    pub(super) own_team: Option<usize>,
    pub(super) player: Player,
    pub(super) alliance: Option<u8>,
}

impl Slot {
    pub(super) fn usual(team: TeamId, player: Player) -> Self {
        Self { name: TeamSetup::usual(team, player).name, own_team: None, player, alliance: None }
    }
}

impl Draft {
    /// The player's first team against one rookie.
    pub(super) fn small_duel(own_teams: &OwnTeams) -> Self {
        let mut draft = Self {
            seed: 0,
            scheme: SchemeSource::default().load(),
            turn_time: None,
            map: Map::Hills,
            picture: None,
            theme: None,
            worms_per_team: 2,
            is_best_of_three: false,
            slots: vec![Slot::usual(TeamId(0), Player::Human), Slot::usual(TeamId(1), USUAL_AI)],
        };
        draft.rename(TeamId(0), &own_teams.first_team().name, own_teams);
        draft
    }

    /// A scheme brings its own turn time.
    pub(super) fn choose_scheme(&mut self, source: SchemeSource) {
        (self.scheme, self.turn_time) = (source.load(), None);
    }

    /// Its file may have been edited by hand since it was chosen.
    pub(super) fn reload_scheme(&mut self) {
        self.scheme = self.scheme.source.clone().load();
    }

    pub(super) fn choose_picture(&mut self, path: PathBuf) {
        self.picture = Some(ChosenPicture::load(path, self.worm_count()));
    }

    /// After any change to the number of worms.
    pub(super) fn rescale_picture(&mut self) {
        let worms = self.worm_count();
        self.picture.iter_mut().for_each(|picture| picture.scale_for(worms));
    }

    fn worm_count(&self) -> usize {
        self.slots.len() * usize::from(self.worms_per_team)
    }

    /// A newcomer is played by the same AI as the last team that has one.
    pub(super) fn set_team_count(&mut self, count: usize) {
        let mut players = self.slots.iter().map(|slot| slot.player);
        let ai = players.rfind(|&player| player != Player::Human).unwrap_or(USUAL_AI);
        let newcomer = |team| Slot::usual(TeamId(team as u8), ai);
        self.slots.extend((self.slots.len()..count).map(newcomer));
        self.slots.truncate(count);
    }

    pub(super) fn is_fielded(&self, own_team: usize) -> bool {
        self.slots.iter().any(|slot| slot.own_team == Some(own_team))
    }

    /// The name of one of the player's own teams fields that team. Tells whether it is done, which
    /// it is not if that team plays already.
    pub(super) fn rename(&mut self, team: TeamId, name: &str, own_teams: &OwnTeams) -> bool {
        let own_team = own_teams.all().iter().position(|own| own.name == name);
        let is_taken = own_team.is_some_and(|own_team| self.is_fielded(own_team));
        let Some(slot) = self.slots.get_mut(team.index()) else { return false };
        if !is_taken {
            (slot.name, slot.own_team) = (name.to_owned(), own_team);
        }
        slot.own_team == own_team
    }

    /// Fields the next of the player's own teams that is free, or after the last, the usual team.
    /// Tells whether that is a change.
    pub(super) fn field_next_own_team(&mut self, team: TeamId, own_teams: &OwnTeams) -> bool {
        let Some(before) = self.slots.get(team.index()).map(|slot| slot.own_team) else {
            return false;
        };
        let mut listed = own_teams.all().iter().enumerate();
        let next = listed.find(|&(place, _)| Some(place) > before && !self.is_fielded(place));
        let slot = &mut self.slots[team.index()];
        (slot.own_team, slot.name) = match next {
            Some((place, own)) => (Some(place), own.name.clone()),
            None if before.is_some() => (None, Slot::usual(team, slot.player).name),
            None => return false,
        };
        true
    }

    /// With `standard` in the place of a scheme that cannot be read.
    pub(super) fn preview(&self, own_teams: &OwnTeams) -> MatchSetup {
        let scheme = self.scheme.contents.as_ref();
        let rules = scheme.map_or_else(|_| Scheme::Standard.rules(), |own| own.rules.clone());
        let team = |(team, slot): (u8, &Slot)| {
            let usual = TeamSetup::usual(TeamId(team), slot.player);
            let mut team = TeamSetup { name: slot.name.clone(), alliance: slot.alliance, ..usual };
            if let Some(own) = slot.own_team.and_then(|place| own_teams.all().get(place)) {
                own.dress(&mut team);
            }
            team
        };
        MatchSetup {
            turn_time: self.turn_time.unwrap_or(rules.turn_time),
            rules,
            map: self.map,
            own_map: self.picture.as_ref().and_then(|picture| picture.map.clone().ok()),
            theme: self.theme,
            worms_per_team: self.worms_per_team,
            teams: (0..).zip(&self.slots).map(team).collect(),
            contest: match self.is_best_of_three {
                true => Contest::BestOfThree(Vec::new()),
                false => Contest::Single,
            },
            ..MatchSetup::new(self.seed, [])
        }
    }

    /// Or why it cannot be played.
    pub(super) fn setup(&self, own_teams: &OwnTeams) -> Result<MatchSetup, String> {
        self.scheme.contents.as_ref().map_err(String::clone)?;
        if let Some(ChosenPicture { map: Err(why), .. }) = &self.picture {
            return Err(why.clone());
        }
        let setup = self.preview(own_teams);
        if !setup.has_two_sides() {
            return Err("Every team is in the same alliance, so there is nobody to fight".into());
        }
        setup.check().map_err(|what| format!("The match has an impossible {what}"))?;
        Ok(setup)
    }
}
