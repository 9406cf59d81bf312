//! The flags that describe a match.

use std::ops::RangeInclusive;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;

use crate::cli::failure::{Failure, remark};
use crate::worms::sim::{Level, Map, MatchSetup, Player, Scheme};

#[derive(clap::Args, Default)]
pub(in crate::cli) struct MatchOptions {
    /// Decides the map and every roll of the dice [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many teams, 2 to 8 [default: 4, or 8 in a royale]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(widen(MatchSetup::TEAMS)))]
    teams: Option<u8>,
    /// Worms in each team, 1 to 16 [default: 4]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = value_parser!(u8).range(widen(MatchSetup::WORMS_PER_TEAM)))]
    worms: Option<u8>,
    /// AI levels, dealt to the AI teams in order and repeating [default: veteran]
    #[arg(long, value_name = "LEVEL", value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = one_of(Level::ALL, Level::name))]
    ai: Vec<Level>,
    /// The rules: classic has one missile and no wind; basic has six weapons, and never changes [default: standard]
    #[arg(long, ignore_case = true, value_parser = one_of(Scheme::ALL, Scheme::name))]
    scheme: Option<Scheme>,
    /// The kind of land [default: hills]
    #[arg(long, ignore_case = true, value_parser = one_of(Map::ALL, Map::name))]
    map: Option<Map>,
    /// Seconds in a turn, 5 to 120 [default: 30, or 15 in classic]
    #[arg(long, value_name = "SECONDS")]
    #[arg(value_parser = value_parser!(u16).range(widen(MatchSetup::TURN_SECONDS)))]
    turn_time: Option<u16>,
}

impl MatchOptions {
    pub(super) fn setup(&self, usual_teams: u8, humans: u8) -> Result<MatchSetup, Failure> {
        let teams = self.teams.unwrap_or(usual_teams);
        if humans > teams {
            return Err(Failure::Usage(format!(
                "--humans {humans} is more than the {teams} teams"
            )));
        }
        self.mention_spare_levels(teams - humans);
        let levels = if self.ai.is_empty() { &[Level::Veteran][..] } else { &self.ai };
        let people = std::iter::repeat_n(Player::Human, humans.into());
        let players =
            people.chain(levels.iter().copied().map(Player::Ai).cycle()).take(teams.into());
        // A short seed is easier to pass on.
        let seed = self.seed.unwrap_or_else(|| rand::random_range(0..1_000_000));
        let usual = MatchSetup::new(seed, players);
        let scheme = self.scheme.unwrap_or(Scheme::Standard);
        let usual = usual.with_ruleset(scheme.ruleset());
        Ok(MatchSetup {
            map: self.map.unwrap_or(usual.map),
            turn_seconds: self.turn_time.unwrap_or(usual.turn_seconds),
            worms_per_team: self.worms.unwrap_or(usual.worms_per_team),
            ..usual
        })
    }

    fn mention_spare_levels(&self, ai_teams: u8) {
        let spare: Vec<_> =
            self.ai.iter().skip(ai_teams.into()).map(|level| level.name()).collect();
        if !spare.is_empty() {
            let (teams, spare) = (if ai_teams == 1 { "team" } else { "teams" }, spare.join(", "));
            remark(format_args!(
                "note: the match has {ai_teams} AI {teams}, so --ai leaves out {spare}"
            ));
        }
    }
}

fn widen<T: Into<i64>>(range: RangeInclusive<T>) -> RangeInclusive<i64> {
    let (least, most) = range.into_inner();
    least.into()..=most.into()
}

/// Parses a value by its name, so that the sim's types need know nothing of clap.
fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    values: [T; N],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.map(name)).try_map(move |word| {
        values
            .into_iter()
            .find(|&value| name(value).eq_ignore_ascii_case(&word))
            .ok_or("unknown name")
    })
}
