//! Reads the address of the game's site, which may name a room, a match, a mission or a puzzle.
//!
//! Its query holds the flags of a command: `?seed=7&map=towers` is `worms --seed 7 --map towers`.

#[cfg(test)]
mod tests;

use clap::{Args, Command};
use online_protocol::RoomLink;
use store::printable;
use tictactoe_game::puzzles::PUZZLES;
use worms_game::driving::next_match::{MissionStart, NextMatch};
use worms_game::sharing::challenge::EDITION;

use crate::flags::{
    FlagError, GameOptions, MatchOptions, PlayedMatch, ROYALE_TEAMS, USUAL_TEAMS, mission_named,
};
use crate::start::Start;

/// Both in characters.
const LONGEST_LINK: usize = 2000;
const LONGEST_REASON: usize = 240;
/// Other sites add names that begin with these to any link that passes through them.
const TRACKERS: [&str; 6] = ["utm-", "fbclid", "gclid", "igsh", "mc-", "ref"];

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct LinkError(String);

#[derive(Args)]
struct MissionLink {
    #[arg(long, value_name = "NAME")]
    mission: String,
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<jiff::civil::Date>,
}

#[derive(Args)]
struct PuzzleLink {
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=PUZZLES.len() as i64))]
    puzzle: u16,
}

/// Each name of a query, in the spelling of a flag, with its value.
struct Query(Vec<(String, String)>);

pub(crate) fn read(link: &str) -> Result<Start, LinkError> {
    if link.chars().nth(LONGEST_LINK).is_some() {
        return Err(LinkError::new(&format!("it is over the limit of {LONGEST_LINK} characters")));
    }
    if let Some(room) = RoomLink::parse(link) {
        return Ok(Start::Room { link: room.map_err(LinkError::new)?, watch: false, json: false });
    }
    let mut query = Query::of(link);
    let editions = Vec::from_iter(query.0.extract_if(.., |(name, _)| name == "rules"));
    let start = start_of(query)?;
    if editions.iter().all(|(_, edition)| edition.parse() == Ok(EDITION)) {
        return Ok(start);
    }
    let caution = "This link is from another release, so the match may differ from your friend's.";
    Ok(Start::Cautioned(start.into(), caution))
}

fn start_of(mut query: Query) -> Result<Start, LinkError> {
    if query.0.is_empty() {
        return Ok(Start::Splash);
    }
    let is_a_board = query.take_word("tictactoe") || query.has_any(&["variant", "first", "second"]);
    let next_match = if query.has_any(&["puzzle"]) {
        return Ok(Start::Puzzle(usize::from(query.parse::<PuzzleLink>()?.puzzle) - 1));
    } else if is_a_board {
        return Ok(Start::TicTacToe(query.parse::<GameOptions>()?.setup()));
    } else if query.has_any(&["mission"]) {
        let MissionLink { mission, date } = query.parse()?;
        let mission = mission_named(&mission, date, "the missions")?;
        NextMatch::Mission(mission, MissionStart::WithBriefing)
    } else if query.take_word("royale") {
        new_match(&query.parse()?, ROYALE_TEAMS, 0)?
    } else {
        query.take_word("worms");
        let PlayedMatch { options, humans } = query.parse()?;
        new_match(&options, USUAL_TEAMS, humans)?
    };
    Ok(Start::Worms(Box::new(next_match)))
}

fn new_match(options: &MatchOptions, usual_teams: u8, humans: u8) -> Result<NextMatch, LinkError> {
    if options.names_a_file() {
        return Err(LinkError::new("a link can name only the game's own maps and schemes"));
    }
    Ok(NextMatch::New(options.setup(usual_teams, humans, &mut Vec::new())?))
}

impl Query {
    fn of(link: &str) -> Self {
        let before_fragment = link.split('#').next().unwrap_or_default();
        let query = before_fragment.split_once('?').map_or("", |(_, query)| query);
        let pairs = form_urlencoded::parse(query.as_bytes()).map(|(name, value)| {
            (name.trim().to_lowercase().replace('_', "-"), value.trim().to_owned())
        });
        let is_ours =
            |name: &str| !name.is_empty() && !TRACKERS.iter().any(|it| name.starts_with(it));
        Self(pairs.filter(|(name, _)| is_ours(name)).collect())
    }

    fn has_any(&self, names: &[&str]) -> bool {
        self.0.iter().any(|(name, _)| names.contains(&name.as_str()))
    }

    /// Removes a name that has no value, which stands for a command. Tells whether it was there.
    fn take_word(&mut self, word: &str) -> bool {
        self.0.extract_if(.., |(name, value)| name == word && value.is_empty()).count() > 0
    }

    fn parse<T: Args>(&self) -> Result<T, LinkError> {
        let flags = self.0.iter().map(|(name, value)| match value.as_str() {
            "" | "true" => format!("--{name}"),
            _ => format!("--{name}={value}"),
        });
        let command =
            T::augment_args(Command::new("link").no_binary_name(true).disable_help_flag(true));
        let parsed = command.try_get_matches_from(flags).and_then(|it| T::from_arg_matches(&it));
        parsed.map_err(|error| {
            let report = error.to_string();
            let fault = report.split("\n\n").next().unwrap_or_default();
            LinkError::new(&fault.trim_start_matches("error: ").replace("'--", "'"))
        })
    }
}

impl LinkError {
    /// Part of the reason is the link's own text, so it is made short and harmless.
    fn new(reason: &str) -> Self {
        let one_line = Vec::from_iter(reason.split_whitespace()).join(" ");
        Self(printable(&one_line).chars().take(LONGEST_REASON).collect())
    }
}

impl From<FlagError> for LinkError {
    fn from(error: FlagError) -> Self {
        Self::new(&error.to_string().replace("--", ""))
    }
}
