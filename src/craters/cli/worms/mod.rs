//! The worms commands.

mod batch;
mod broadcast;
mod inspect;
mod missions;
mod options;
mod report;
mod share;
mod simulate;
mod table;
mod trace;
mod weapons;

use std::io::{self, Write};
use std::path::PathBuf;

pub(super) use options::match_setup;
use store::DataFolder;
use worms_game::driving::next_match::{MissionStart, NextMatch};
use worms_game::replay::{Library, Replay, ReplayError};
use worms_game::scheme_file::OwnScheme;
use worms_sim::Scheme;

use super::failure::{Failure, Outcome, remark};
use super::window::{self, has_display, need_display};
use crate::flags::{
    MatchOptions, PlayedMatch, ROYALE_TEAMS, SchemeOption, USUAL_TEAMS, built_in_scheme,
    mission_named,
};
use crate::start::Start;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Play worms against AI teams, or against friends at one keyboard
    #[command(after_help = "\
Examples:
  craters worms                                   you against three veterans
  craters worms --teams 2 --ai master --map caverns
  craters worms --map castle.png --theme glacier
  craters worms --teams 3 --humans 3 --turn-time 45")]
    Worms(PlayedMatch),
    /// Watch AI teams fight it out; with no display, as text commentary
    #[command(after_help = "\
Examples:
  craters royale                                  eight teams of four
  craters royale --league                         named teams, with temperaments and grudges
  craters royale --worms 16 --ai rookie,master --map islands")]
    Royale(MatchOptions),
    /// Play a lesson, a mission, or today's challenge
    #[command(after_help = "\
Examples:
  craters mission first-steps
  craters mission daily")]
    Mission {
        /// As `craters missions` gives it, or `daily`
        name: String,
        /// The day of the challenge [default: today]
        #[arg(long, value_name = "YYYY-MM-DD")]
        date: Option<jiff::civil::Date>,
    },
    /// List the lessons and missions, with the stars that you have won
    #[command(after_help = "\
Examples:
  craters missions
  craters missions --check --json")]
    Missions {
        /// Play each one's stored solution, and check that skipping every turn wins nothing
        #[arg(long)]
        check: bool,
        /// Print one line of JSON for each
        #[arg(long)]
        json: bool,
    },
    /// Watch a recorded match, or check it with no window
    #[command(after_help = "\
Examples:
  craters replay 7.craters
  craters replay 7.craters --verify --json")]
    Replay {
        file: PathBuf,
        /// Play the recorded buttons with no window and no AI, and check every turn's result
        #[arg(long)]
        verify: bool,
        /// Verify, and print the result as one line of JSON
        #[arg(long)]
        json: bool,
    },
    /// Go on with an unfinished match or best of three, from where it stopped
    #[command(after_help = "\
Examples:
  craters resume                                  the last unfinished match
  craters resume saved.craters")]
    Resume { file: Option<PathBuf> },
    /// Play AI matches with no window, as fast as they will go
    #[command(after_help = "\
Examples:
  craters simulate --teams 2 --ai master,veteran --matches 200 --swap-sides --jobs 2
  craters simulate --seed 7 --json --trace events.jsonl
  craters simulate --seed 7 --matches 10 --record replays")]
    Simulate(simulate::Options),
    /// List the weapons and tools of a scheme
    #[command(after_help = "\
Examples:
  craters weapons
  craters weapons --scheme mine.toml --json")]
    Weapons {
        #[command(flatten)]
        scheme: SchemeOption,
        /// Print one line of JSON for each
        #[arg(long)]
        json: bool,
    },
    /// Print a built-in scheme as a file to edit, with every key explained
    #[command(after_help = "\
Examples:
  craters scheme standard > mine.toml
  craters worms --scheme mine.toml")]
    Scheme {
        #[arg(ignore_case = true, value_parser = built_in_scheme())]
        name: Scheme,
    },
}

impl Command {
    pub(super) fn run(self) -> Outcome {
        match self {
            Self::Worms(PlayedMatch { options, humans }) => {
                let setup = match_setup(&options, USUAL_TEAMS, humans)?;
                need_display("playing worms", "`craters royale` and `craters simulate` need none")?;
                show(NextMatch::New(setup))
            }
            Self::Royale(options) => {
                let setup = match_setup(&options, ROYALE_TEAMS, 0)?;
                if has_display() { show(NextMatch::New(setup)) } else { broadcast::run(setup) }
            }
            Self::Mission { name, date } => {
                let mission = mission_named(&name, date, "`craters missions`")?;
                need_display("playing a mission", "`craters missions --check` needs none")?;
                show(NextMatch::Mission(mission, MissionStart::WithBriefing))
            }
            Self::Missions { check, json } => missions::list(check, json),
            Self::Replay { file, verify, json } => {
                let replay = Replay::load(&file)?;
                inspect::mention_any_cut(&file, &replay);
                if verify || json {
                    return inspect::verify(&file, &replay, json);
                }
                need_display("watching a replay", "--verify needs none")?;
                show(NextMatch::Watch(replay.into()))
            }
            Self::Resume { file } => resume(file),
            Self::Simulate(options) => simulate::run(&options),
            Self::Weapons { scheme, json } => weapons::list(&scheme, json),
            Self::Scheme { name } => {
                Ok(io::stdout().write_all(OwnScheme::from(name).to_text().as_bytes())?)
            }
        }
    }
}

pub(super) fn open_menu() -> Outcome {
    if has_display() {
        window::open(Start::Splash)
    } else {
        Command::Royale(MatchOptions::default()).run()
    }
}

fn resume(file: Option<PathBuf>) -> Outcome {
    let last = || -> Result<PathBuf, Failure> {
        let entry = Library::in_folder(&DataFolder::locate()).last_unfinished()?;
        Ok(entry.ok_or_else(|| Failure::work("there is no unfinished match to resume"))?.path)
    };
    let file = file.map_or_else(last, Ok)?;
    let next_match = NextMatch::continuing(&file)?;
    if let NextMatch::Resume(replay, recorder) = &next_match {
        inspect::mention_any_cut(&file, replay);
        if let Err(error) = recorder {
            remark(format_args!("note: {error}; the match will not be saved"));
        }
    }
    need_display("resuming a match", "`craters replay FILE --verify` needs none")?;
    show(next_match)
}

fn show(next_match: NextMatch) -> Outcome {
    window::open(Start::Worms(Box::new(next_match)))
}

impl From<ReplayError> for Failure {
    fn from(error: ReplayError) -> Self {
        Self::work(error)
    }
}
