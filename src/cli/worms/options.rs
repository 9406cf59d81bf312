//! The flags that describe a match.

use std::ops::RangeInclusive;

use clap::value_parser;

use super::name_or_file::{NameOrFile, Source};
use super::names::one_of;
use super::scheme::SchemeOption;
use crate::cli::failure::{Failure, remark};
use crate::worms::league;
use crate::worms::picture_map::PictureMap;
use crate::worms::sim::{Level, Map, MatchSetup, Player, Theme};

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
    /// Field teams of the league, drawn by the seed, each with its own temperament
    #[arg(long)]
    league: bool,
    #[command(flatten)]
    scheme: SchemeOption,
    /// The kind of land, or a .png picture in which what is opaque, or else dark, is land [default: hills]
    #[arg(long, ignore_case = true)]
    #[arg(value_parser = NameOrFile { names: one_of(Map::ALL, Map::name), extension: "png" })]
    map: Option<Source<Map>>,
    /// The ground, plants, weather, light, sea and music [default: the map's own]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(Theme::ALL, Theme::name))]
    theme: Option<Theme>,
    /// Seconds in a turn, 5 to 120 [default: the scheme's, 30 in standard]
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
        let usual = usual.with_ruleset(self.scheme.ruleset()?);
        let mut setup = MatchSetup {
            theme: self.theme,
            turn_seconds: self.turn_time.unwrap_or(usual.turn_seconds),
            worms_per_team: self.worms.unwrap_or(usual.worms_per_team),
            ..usual
        };
        match &self.map {
            Some(Source::BuiltIn(map)) => setup.map = *map,
            Some(Source::File(path)) => {
                let own = PictureMap::load(path).and_then(|it| it.scaled_for(setup.worm_count()));
                setup.own_map = Some(own.map_err(Failure::work)?);
            }
            None => {}
        }
        Ok(if self.league { league::drawn(setup, None) } else { setup })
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
