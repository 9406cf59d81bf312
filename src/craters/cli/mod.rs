//! The arguments, and the commands that need no window.

mod failure;
mod interrupt;
mod online;
mod progress;
mod tictactoe;
mod window;
mod worms;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use failure::{Failure, Outcome, remark};
use store::{Backup, DataFolder, printable_path};

use crate::backup;

const EXAMPLES: &str = "\
Examples:
  craters                              the menu
  craters tictactoe --variant qubic    four in a row in a 4×4×4 cube
  craters worms --humans 2             two people and two AI teams
  craters royale                       watch eight AI teams
  craters serve                        a server for playing with friends by link

Files are kept in the folder that CRATERS_HOME names, or else the platform's usual one.";

const LICENCES: &str = concat!(
    include_str!("../../../LICENSE"),
    "\nThe game's text is set in Inter.\n\n",
    include_str!("../../../LICENSE-FONT"),
);

/// 3D tic-tac-toe, worms against AI teams, and an all-AI battle royale.
#[derive(Parser)]
#[command(name = "craters", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    TicTacToe(tictactoe::Command),
    #[command(flatten)]
    Worms(worms::Command),
    #[command(flatten)]
    Online(online::Command),
    /// Write all your files to one new file, which a browser's copy of the game can restore too
    #[command(after_help = "Example:\n  craters backup mine.craters-backup")]
    Backup {
        /// [default: named for today, in this folder]
        file: Option<PathBuf>,
    },
    /// Merge a backup into your files, taking nothing away
    #[command(after_help = "Example:\n  craters restore mine.craters-backup")]
    Restore { file: PathBuf },
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(craters completions bash)")]
    Completions { shell: clap_complete::Shell },
    /// Print the licences of the game and its font
    #[command(after_help = "Example:\n  craters licences | less")]
    Licences,
}

pub(crate) fn run() -> ExitCode {
    let arguments = Arguments::parse_from(std::env::args_os().map(tictactoe::shield_position));
    let outcome = match arguments.command {
        None => worms::open_menu(),
        Some(Command::TicTacToe(command)) => command.run(),
        Some(Command::Worms(command)) => command.run(),
        Some(Command::Online(command)) => command.run(),
        Some(Command::Backup { file }) => back_up(file),
        Some(Command::Restore { file }) => restore(&file),
        Some(Command::Completions { shell }) => print_completions(shell),
        Some(Command::Licences) => {
            io::stdout().write_all(LICENCES.as_bytes()).map_err(Failure::from)
        }
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn back_up(file: Option<PathBuf>) -> Outcome {
    let bytes = backup::make(&DataFolder::locate()).map_err(Failure::work)?;
    let file = match file {
        Some(file) if file.exists() => {
            let file = printable_path(&file);
            return Err(Failure::Work(format!("{file} is there already. Choose another name")));
        }
        Some(file) => store::write_new(&file, &bytes).map(|()| file)?,
        None => store::write_beside(&Path::new(".").join(backup::todays_name()), &bytes)?.0,
    };
    Ok(writeln!(io::stdout(), "{}", printable_path(&file))?)
}

fn restore(file: &Path) -> Outcome {
    let restored =
        backup::restore(&DataFolder::locate(), &store::read_limited(file, Backup::LARGEST)?);
    let restored =
        restored.map_err(|why| Failure::Work(format!("{}: {why}", printable_path(file))))?;
    restored.problems.iter().for_each(|problem| remark(format_args!("error: {problem}")));
    writeln!(io::stdout(), "Files merged: {}", restored.files)?;
    if restored.problems.is_empty() { Ok(()) } else { Err(Failure::Reported) }
}

fn print_completions(shell: clap_complete::Shell) -> Outcome {
    // The generator panics on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "craters", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
