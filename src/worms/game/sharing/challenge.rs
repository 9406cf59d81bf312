//! Writes a match as the query of a link, so that someone else can play the same one.

use worms_sim::{MatchSetup, Player, Scheme, TeamSetup};

use crate::career::league;

/// `None` for a match that flags cannot describe, such as one on a picture. Names and hats are
/// left out, since they change nothing.
pub fn query_for(setup: &MatchSetup) -> Option<String> {
    let scheme = Scheme::ALL.into_iter().find(|scheme| scheme.rules() == setup.rules)?;
    let humans = setup.teams.iter().take_while(|team| team.player == Player::Human).count();
    let level = |team: &TeamSetup| team.player.level().map(|level| level.name());
    let mut levels: Vec<_> = setup.teams[humans..].iter().map(level).collect::<Option<_>>()?;
    let temperaments = |of: &MatchSetup| Vec::from_iter(of.teams.iter().map(|it| it.temperament));
    let is_league = setup.teams.iter().any(|team| team.temperament.is_some());
    let is_drawn_otherwise =
        is_league && temperaments(&league::drawn(setup.clone(), None)) != temperaments(setup);
    let has_allies = setup.team_ids().any(|team| setup.side_of(team).count() > 1);
    if setup.own_map.is_some() || has_allies || is_drawn_otherwise {
        return None;
    }
    if levels.iter().all(|level| *level == levels[0]) {
        levels.truncate(1);
    }
    let has_own_clock = setup.turn_time != setup.rules.turn_time;
    let parts = [
        (humans == 0).then(|| "royale".to_owned()),
        is_league.then(|| "league".to_owned()),
        Some(format!("seed={}", setup.seed)),
        Some(format!("teams={}&worms={}", setup.teams.len(), setup.worms_per_team)),
        (humans > 1).then(|| format!("humans={humans}")),
        (!levels.is_empty()).then(|| format!("ai={}", levels.join(","))),
        Some(format!("map={}", setup.map.name())),
        setup.theme.map(|theme| format!("theme={}", theme.name())),
        (scheme != Scheme::Standard).then(|| format!("scheme={}", scheme.name())),
        has_own_clock.then(|| format!("turn-time={}", setup.turn_time)),
    ];
    Some(Vec::from_iter(parts.into_iter().flatten()).join("&"))
}
