//! The host's quick changes to the teams of a match.

use bevy::prelude::*;
use online_protocol::{Request, Rules};
use shell::toast::Toast;
use shell::widgets::Activate;
use worms_sim::{Level, MatchSetup, Player, TeamId, TeamSetup};

use crate::room::OpenRoom;

pub(super) const USUAL_AI: Player = Player::Ai(Level::Soldier);

/// Short enough for a first game with a friend.
pub(crate) fn usual_match(seed: u64) -> Rules {
    Rules::Worms(
        MatchSetup { worms_per_team: 3, ..MatchSetup::new(seed, [Player::Human; 2]) }.into(),
    )
}

pub(super) fn add(teams: &mut Vec<TeamSetup>, player: Player) {
    teams.push(TeamSetup::usual(TeamId(0), player));
}

/// An observer.
pub(super) fn edit(
    change: impl Fn(&mut Vec<TeamSetup>),
) -> impl Fn(On<Activate>, Commands, If<Res<OpenRoom>>) {
    move |_, mut commands, room| {
        let Some(Rules::Worms(mut setup)) = room.client().rules().cloned() else { return };
        change(&mut setup.teams);
        if setup.check().is_err() || !setup.has_human() {
            let why = "A match has 2 to 8 teams, on two sides or more, and a seat for a person.";
            commands.write_message(Toast::news("Not done", why));
            return;
        }
        name_by_colour(&mut setup.teams);
        room.ask(Request::Rules { rules: Rules::Worms(setup) });
    }
}

/// A team's colour follows its place, so a usual name must too.
fn name_by_colour(teams: &mut [TeamSetup]) {
    let usual = |place| TeamSetup::usual(TeamId(place), Player::Human);
    for (place, team) in (0..).zip(teams) {
        if (0..*MatchSetup::TEAMS.end()).any(|other| usual(other).name == team.name) {
            (team.name, team.worm_names) = (usual(place).name, usual(place).worm_names);
        }
    }
}
