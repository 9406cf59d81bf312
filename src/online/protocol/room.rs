//! A room as everyone in it sees it. A server stores these types too, so a name here never changes.

use serde::{Deserialize, Serialize};
use worms_game::career::own_teams::OwnTeam;
use worms_sim::{MatchSetup, Outfit, Player, TeamId, TeamSetup};

use crate::Millis;
use crate::limits::plain;
use crate::rules::Rules;

/// A hash of a person's key, which tells nothing of the key.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PersonId(pub String);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Room {
    pub host: Option<PersonId>,
    pub options: Options,
    /// By side, or by team.
    pub seats: Vec<Seat>,
    pub stage: Stage,
    /// How many have begun here. It names the one in play.
    pub game: u32,
    /// Of the last game, until the next begins or the rules change.
    pub finish: Option<Finish>,
    pub draws: u32,
    pub offer: Option<Offer>,
    pub is_paused: bool,
    /// The host has shut them out.
    pub removed: Vec<PersonId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// Before a game, and after one.
    #[default]
    Lobby,
    Playing,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// For each turn of a slow game. With 0 it is live.
    pub days: u8,
    /// On each clock of live tic-tac-toe.
    pub minutes: u8,
    /// An AI takes the turn of someone who is away. Otherwise it passes, or their clock runs out.
    pub stand_in: bool,
    /// Among the open tables.
    pub is_listed: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { days: 0, minutes: 5, stand_in: false, is_listed: false }
    }
}

impl Options {
    /// In worms an AI stands in for someone who is away, so that the others can still play.
    pub fn usual_for(rules: &Rules) -> Self {
        Self { stand_in: rules.is_worms(), ..Self::default() }
    }

    pub fn is_live(self) -> bool {
        self.days == 0
    }

    pub fn slow_turn(self) -> Millis {
        Millis::from(self.days) * 24 * 60 * 60 * 1000
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Seat {
    /// Its level, if an AI has the seat.
    pub ai: Option<String>,
    pub person: Option<PersonId>,
    pub name: String,
    pub team: Option<Team>,
    pub is_ready: bool,
    pub has_resigned: bool,
    pub wins: u32,
}

impl Seat {
    pub fn is_open(&self) -> bool {
        self.ai.is_none() && self.person.is_none()
    }

    pub fn is_held_by(&self, person: &PersonId) -> bool {
        self.person.as_ref() == Some(person)
    }
}

/// The names and looks that a person brings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Team {
    pub name: String,
    pub worms: Vec<String>,
    pub hat: String,
    pub grave: String,
    pub voice: String,
}

impl Team {
    pub fn of(team: &TeamSetup) -> Self {
        let Outfit { hat, grave, voice } = team.outfit;
        let [hat, grave, voice] = [hat.name(), grave.name(), voice.name()].map(str::to_owned);
        Self { name: team.name.clone(), worms: team.worm_names.clone(), hat, grave, voice }
    }

    pub fn of_own(own: &OwnTeam) -> Self {
        let mut team = TeamSetup::usual(TeamId(0), Player::Human);
        own.dress(&mut team);
        Self::of(&team)
    }

    /// Whatever is missing or unfit stays as it was.
    pub fn dress(&self, team: &mut TeamSetup) {
        let names = std::iter::once((&mut team.name, &self.name));
        for (name, own) in names.chain(team.worm_names.iter_mut().zip(&self.worms)) {
            if let Some(own) = plain(own, MatchSetup::LONGEST_NAME) {
                *name = own;
            }
        }
        team.outfit = Outfit::named(&self.hat, &self.grave, &self.voice);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finish {
    /// A seat, whose allies win too. With none it is a draw.
    pub winner: Option<u8>,
    pub by: Way,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Way {
    Play,
    Resignation,
    Time,
    Agreement,
}

/// It is carried once every person who is still in the game has agreed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub what: Proposal,
    /// The first of them made it.
    pub agreed: Vec<PersonId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Proposal {
    Draw,
    TakeBack,
    Pause,
}

impl Room {
    pub fn seats_of(&self, person: &PersonId) -> impl Iterator<Item = usize> {
        (0..self.seats.len()).filter(|&seat| self.seats[seat].is_held_by(person))
    }

    pub fn seat_of(&self, person: &PersonId) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.is_held_by(person))
    }

    /// The match, with the names and looks that its people have brought.
    pub fn fielded(&self, setup: &MatchSetup) -> MatchSetup {
        let mut setup = setup.clone();
        let seats = setup.teams.iter_mut().zip(&self.seats);
        for (team, seat) in seats.filter(|(_, seat)| seat.person.is_some()) {
            (team.name, team.outfit, team.own_id) = (seat.name.clone(), Outfit::default(), None);
            seat.team.iter().for_each(|own| own.dress(team));
        }
        setup
    }

    /// Of a person who has a seat.
    pub fn name_of(&self, person: &PersonId) -> &str {
        self.seat_of(person).map_or("Someone", |seat| &seat.name)
    }

    pub fn is_playing(&self) -> bool {
        self.stage == Stage::Playing
    }
}
