//! Writes a match as the query of a link, so that someone else can play the same one.

use form_urlencoded::Serializer;
use worms_sim::{MatchSetup, Player, Scheme, TeamSetup};

use crate::career::league;
use crate::missions::{Mission, Occasion};

/// A link's `rules`. Raise it with any change to the sim, the AI, a scheme or a map under which a
/// seed gives another match.
pub const EDITION: u16 = 1;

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
    let pairs = [
        ("seed", Some(setup.seed.to_string())),
        ("teams", Some(setup.teams.len().to_string())),
        ("worms", Some(setup.worms_per_team.to_string())),
        ("humans", (humans > 1).then(|| humans.to_string())),
        ("ai", (!levels.is_empty()).then(|| levels.join(","))),
        ("map", Some(setup.map.name().to_owned())),
        ("theme", setup.theme.map(|theme| theme.name().to_owned())),
        ("scheme", (scheme != Scheme::Standard).then(|| scheme.name().to_owned())),
        ("turn-time", has_own_clock.then(|| setup.turn_time.to_string())),
        ("rules", Some(EDITION.to_string())),
    ];
    let words = [(humans == 0).then_some("royale"), is_league.then_some("league")];
    let mut query = Serializer::new(String::new());
    query.extend_keys_only::<_, &str>(words.into_iter().flatten());
    query.extend_pairs(pairs.into_iter().filter_map(|(name, value)| Some((name, value?))));
    Some(query.finish())
}

pub fn query_for_mission(mission: &Mission) -> String {
    let mut query = Serializer::new(String::new());
    query.append_pair("mission", &mission.name);
    if let Occasion::Daily(day) = mission.occasion {
        query.append_pair("date", &day.to_string()).append_pair("rules", &EDITION.to_string());
    }
    query.finish()
}

#[cfg(test)]
mod tests {
    use worms_sim::{Level, Map};

    use super::*;
    use crate::driving::session::Session;

    #[test]
    fn seeds_give_the_matches_of_this_edition() {
        let mut endings = crc32fast::Hasher::new();
        for (seed, (scheme, map)) in (0..).zip(Scheme::ALL.into_iter().zip(Map::ALL)) {
            let setup =
                MatchSetup::new(seed, Level::ALL.map(Player::Ai)).with_rules(scheme.rules());
            let mut session = Session::new(MatchSetup { map, worms_per_team: 2, ..setup });
            while !session.is_finished() && session.game().turn() < 12 {
                session.tick_unattended();
            }
            endings.update(session.hash().as_bytes());
        }
        assert_eq!(
            (EDITION, endings.finalize()),
            (1, 4_239_009_408),
            "raise EDITION, and put both here"
        );
    }
}
