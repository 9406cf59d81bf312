//! What follows from a match's result: the next quick match, or the rest of a best of three.

use worms_sim::{Contest, Level, Map, MatchSetup, Outcome, Player, TeamId, TeamSetup, Theme};

const WINS_FOR_A_SERIES: usize = 2;
/// Roofs and towers are left until the player has learned to lob.
const FIRST_MAPS: [Map; 2] = [Map::Hills, Map::Islands];

/// A duel, which grows with the level.
pub fn quick_match(seed: u64, own: TeamSetup, level: Level) -> MatchSetup {
    let (worms_per_team, maps) = match level {
        Level::Rookie => (2, &FIRST_MAPS[..]),
        Level::Soldier => (3, &Map::ALL[..]),
        Level::Veteran | Level::Master | Level::Legend => (4, &Map::ALL[..]),
    };
    MatchSetup {
        map: maps[seed as usize % maps.len()],
        theme: Some(Theme::ALL[seed as usize / maps.len() % Theme::ALL.len()]),
        worms_per_team,
        teams: vec![own, TeamSetup::usual(TeamId(1), Player::Ai(level))],
        contest: Contest::Quick,
        ..MatchSetup::new(seed, [])
    }
}

/// The level of a quick match, and that of the one after it. `None` for any other match.
pub fn quick_levels(setup: &MatchSetup, outcome: Outcome) -> Option<[Level; 2]> {
    let level = setup.teams.last()?.player.level().filter(|_| setup.contest == Contest::Quick)?;
    let next = match outcome {
        Outcome::Won(TeamId(0)) => Level::ALL.into_iter().find(|&other| other > level),
        Outcome::Won(_) => Level::ALL.into_iter().rfind(|&other| other < level),
        Outcome::Draw => None,
    };
    Some([level, next.unwrap_or(level)])
}

/// The match that follows this one in a best of three, unless this one has decided it.
pub(crate) fn next_of_series(setup: &MatchSetup, outcome: Outcome) -> Option<MatchSetup> {
    let series = Series::after(setup, outcome).filter(|series| !series.is_decided())?;
    Some(MatchSetup {
        seed: setup.seed.wrapping_add(1),
        contest: series.carried_on(),
        ..setup.clone()
    })
}

/// A best of three, as it stands.
pub struct Series<'a> {
    setup: &'a MatchSetup,
    winners: Vec<TeamId>,
}

impl<'a> Series<'a> {
    pub fn before(setup: &'a MatchSetup) -> Option<Self> {
        let Contest::BestOfThree(earlier) = &setup.contest else { return None };
        Some(Self { setup, winners: earlier.clone() })
    }

    pub fn after(setup: &'a MatchSetup, outcome: Outcome) -> Option<Self> {
        let mut series = Self::before(setup)?;
        series.winners.extend(outcome.winner());
        Some(series)
    }

    pub fn wins(&self, team: TeamId) -> usize {
        let sides = self.setup.sides();
        self.winners.iter().filter(|&&winner| sides.are_allies(winner, team)).count()
    }

    pub fn is_decided(&self) -> bool {
        self.winners.iter().any(|&team| self.wins(team) >= WINS_FOR_A_SERIES)
    }

    /// For the next match, which is the first of a new series once this one is decided.
    pub fn carried_on(self) -> Contest {
        Contest::BestOfThree(if self.is_decided() { Vec::new() } else { self.winners })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WIN: Outcome = Outcome::Won(TeamId(0));
    const LOSS: Outcome = Outcome::Won(TeamId(1));

    #[test]
    fn a_quick_match_follows_the_results_and_stays_on_the_ladder() {
        use Level::*;
        let after = |level, outcome| {
            let setup = quick_match(1, TeamSetup::usual(TeamId(0), Player::Human), level);
            quick_levels(&setup, outcome).unwrap()[1]
        };
        assert_eq!([after(Rookie, WIN), after(Rookie, LOSS)], [Soldier, Rookie]);
        assert_eq!([after(Legend, WIN), after(Legend, LOSS)], [Legend, Master]);
        assert_eq!(after(Veteran, Outcome::Draw), Veteran);
        assert_eq!(
            quick_levels(&MatchSetup::new(1, [Player::Human, Player::Ai(Rookie)]), WIN),
            None
        );
    }

    #[test]
    fn allies_share_a_series_and_a_draw_counts_for_nobody() {
        let mut setup = MatchSetup::new(1, [Player::Human; 3]);
        (setup.teams[0].alliance, setup.teams[2].alliance) = (Some(1), Some(1));
        setup.contest = Contest::BestOfThree(Vec::new());
        for outcome in [WIN, LOSS, Outcome::Draw] {
            let series = Series::after(&setup, outcome).unwrap();
            assert!(!series.is_decided());
            setup.contest = series.carried_on();
        }
        let series = Series::after(&setup, Outcome::Won(TeamId(2))).unwrap();
        assert_eq!((series.is_decided(), series.wins(TeamId(0))), (true, 2));
        assert_eq!(series.carried_on(), Contest::BestOfThree(Vec::new()));
    }
}
