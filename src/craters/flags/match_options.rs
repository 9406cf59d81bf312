//! The flags that describe a match.

use std::ops::RangeInclusive;

use clap::value_parser;
use worms_game::career::league;
use worms_game::picture_map::PictureMap;
use worms_game::scheme_file::UNARMED;
use worms_sim::{Level, Map, MatchSetup, Player, Theme};

use super::FlagError;
use super::names::{NameOrFile, Source, one_of};
use super::scheme::SchemeOption;

pub(crate) const USUAL_TEAMS: u8 = 4;
pub(crate) const ROYALE_TEAMS: u8 = 8;

#[derive(clap::Args)]
pub(crate) struct PlayedMatch {
    #[command(flatten)]
    pub(crate) options: MatchOptions,
    /// How many of the teams, from the first, are people
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub(crate) humans: u8,
}

#[derive(clap::Args, Default)]
pub(crate) struct MatchOptions {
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
    /// The kind of land, or a .png picture of some [default: hills]
    #[arg(long, ignore_case = true)]
    #[arg(value_parser = NameOrFile { names: one_of(Map::ALL, Map::name), extension: "png" })]
    map: Option<Source<Map>>,
    /// Read the picture of --map the other way round
    #[arg(long, requires = "map")]
    swap_land_and_sky: bool,
    /// The ground, plants, weather, light, sea and music [default: the map's own]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(Theme::ALL, Theme::name))]
    theme: Option<Theme>,
    /// Seconds in a turn, 5 to 120 [default: the scheme's, 30 in standard]
    #[arg(long, value_name = "SECONDS")]
    #[arg(value_parser = value_parser!(u16).range(widen(MatchSetup::TURN_TIME)))]
    turn_time: Option<u16>,
}

impl MatchOptions {
    /// `notes` is told of anything that may not be what was meant.
    pub(crate) fn setup(
        &self,
        usual_teams: u8,
        humans: u8,
        notes: &mut Vec<String>,
    ) -> Result<MatchSetup, FlagError> {
        let teams = self.teams.unwrap_or(usual_teams);
        if humans > teams {
            return Err(FlagError::Usage(format!(
                "--humans {humans} is more than the {teams} teams"
            )));
        }
        let levels = if self.ai.is_empty() { &[Level::Veteran][..] } else { &self.ai };
        let people = std::iter::repeat_n(Player::Human, humans.into());
        let players =
            people.chain(levels.iter().copied().map(Player::Ai).cycle()).take(teams.into());
        // A short seed is easier to pass on.
        let seed = self.seed.unwrap_or_else(|| rand::random_range(0..1_000_000));
        let usual = MatchSetup::new(seed, players);
        let usual = usual.with_rules(self.scheme.rules()?);
        let mut setup = MatchSetup {
            theme: self.theme,
            turn_time: self.turn_time.unwrap_or(usual.turn_time),
            worms_per_team: self.worms.unwrap_or(usual.worms_per_team),
            ..usual
        };
        match &self.map {
            Some(Source::BuiltIn(map)) => setup.map = *map,
            Some(Source::File(path)) => {
                let own = PictureMap::load(path).and_then(|mut picture| {
                    if self.swap_land_and_sky {
                        picture.swap_land_and_sky();
                    } else if picture.is_doubtful() {
                        let doubt = "land and sky may be the other way round in this picture";
                        notes.push(format!("{doubt}; if so, add --swap-land-and-sky"));
                    }
                    picture.scaled_for(setup.worm_count())
                });
                setup.own_map = Some(own.map_err(|why| FlagError::File(why.to_string()))?);
            }
            None => {}
        }
        notes.extend((!setup.rules.arms_anyone()).then(|| UNARMED.to_owned()));
        Ok(if self.league { league::drawn(setup, None) } else { setup })
    }

    pub(crate) fn names_a_file(&self) -> bool {
        self.scheme.is_a_file() || matches!(self.map, Some(Source::File(_)))
    }

    /// Those that `--ai` names, for which the match has no team.
    pub(crate) fn spare_levels(&self, ai_teams: usize) -> &[Level] {
        self.ai.get(ai_teams..).unwrap_or_default()
    }
}

pub(crate) fn widen<T: Into<i64>>(range: RangeInclusive<T>) -> RangeInclusive<i64> {
    let (least, most) = range.into_inner();
    least.into()..=most.into()
}
