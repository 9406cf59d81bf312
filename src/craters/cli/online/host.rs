//! `craters host`.

use std::io::{self, Write};

use clap::value_parser;
use online_protocol::limits::{DAYS, MINUTES};
use online_protocol::{NewRoom, Options, Rules, Site};

use super::attending::Attendance;
use super::sitter::Sitter;
use crate::cli::failure::Outcome;
use crate::cli::worms::match_setup;
use crate::flags::{BoardChoice, MatchOptions, USUAL_TEAMS, widen};
use crate::json_line::write_json_line;

pub(super) const EXAMPLES: &str = "\
Examples:
  craters host worms --server http://127.0.0.1:8000 --teams 2
  craters host tictactoe --server http://127.0.0.1:8000 --variant ultimate --days 3
  craters host worms --server http://127.0.0.1:8000 --as veteran --json";

#[derive(clap::Subcommand)]
pub(in crate::cli) enum Game {
    /// A match of worms
    Worms {
        #[command(flatten)]
        options: MatchOptions,
        /// How many of the teams, from the first, are seats for people
        #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u8).range(1..))]
        humans: u8,
        #[command(flatten)]
        room: RoomFlags,
    },
    /// Tic-tac-toe, in which you move first
    #[command(name = "tictactoe")]
    TicTacToe {
        #[command(flatten)]
        board: BoardChoice,
        /// Minutes on each clock of a live game, 1 to 60 [default: 5]
        #[arg(long, value_name = "N", conflicts_with = "days")]
        #[arg(value_parser = value_parser!(u8).range(widen(MINUTES)))]
        minutes: Option<u8>,
        #[command(flatten)]
        room: RoomFlags,
    },
}

#[derive(clap::Args)]
pub(in crate::cli) struct RoomFlags {
    /// The address of a `craters serve`
    #[arg(long, value_name = "URL")]
    server: Site,
    /// Make it a slow game, with this many days for a turn, up to 14
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(widen(DAYS)))]
    days: Option<u8>,
    /// List the room among the open tables
    #[arg(long)]
    listed: bool,
    #[command(flatten)]
    sitter: Sitter,
}

pub(super) fn run(game: Game) -> Outcome {
    let (rules, minutes, flags) = match game {
        Game::Worms { options, humans, room } => {
            (Rules::Worms(match_setup(&options, USUAL_TEAMS, humans)?.into()), None, room)
        }
        Game::TicTacToe { board, minutes, room } => {
            (Rules::TicTacToe(board.variant), minutes, room)
        }
    };
    let (usual, RoomFlags { server, days, listed, sitter }) = (Options::usual_for(&rules), flags);
    let (days, minutes) = (days.unwrap_or(usual.days), minutes.unwrap_or(usual.minutes));
    let options = Options { days, minutes, is_listed: listed, ..usual };
    sitter.need_display()?;
    sitter.bot_for(&rules)?;

    let mut attendance =
        Attendance::begin(server, |visits| visits.hello_for(NewRoom { rules, options }))?;
    // Before anyone has the link, so that the host has the first seat.
    attendance.store_key()?;
    attendance.sit()?;
    let link = attendance.room().0.to_string();
    match sitter.json {
        true => write_json_line(&mut io::stdout(), &serde_json::json!({ "link": link }))?,
        false => writeln!(io::stdout(), "Send your friends this link: {link}")?,
    }
    sitter.play(attendance)
}
