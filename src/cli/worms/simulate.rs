//! `simulate`: AI matches with no window.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};

use super::options::MatchOptions;
use super::report::{Report, write_json_line};
use super::table::Table;
use super::trace::Trace;
use super::{USUAL_TEAMS, batch};
use crate::cli::failure::{Failure, Outcome};
use crate::storage::StorageError;
use crate::worms::replay::{Recorder, Replay};
use crate::worms::session::Session;
use crate::worms::sim::{Controls, Settings};

#[derive(clap::Args)]
pub(in crate::cli) struct Options {
    #[command(flatten)]
    game: MatchOptions,
    /// How many matches to play; match i uses the seed plus i
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(1..=1_000_000_000))]
    matches: u64,
    /// How many matches to play at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    jobs: u16,
    /// Play each seed again with the levels moved on by one team, until each has had every side
    #[arg(long, conflicts_with_all = ["trace", "record"])]
    swap_sides: bool,
    /// Print one JSON object for each match, in place of the table
    #[arg(long)]
    json: bool,
    /// Write every event to a new file, one JSON object a line
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// Write each match to a new file, DIR/SEED.craters
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
}

pub(super) fn run(options: &Options) -> Outcome {
    let first = options.game.settings(USUAL_TEAMS, 0)?;
    if first.seed.checked_add(options.matches - 1).is_none() {
        return Err(Failure::Usage(format!(
            "--seed plus --matches goes past the last seed, {}",
            u64::MAX
        )));
    }
    let seatings = if options.swap_sides { seatings(&first) } else { vec![first.clone()] };
    let sides = seatings.len() as u64;
    let settings = |index: u64| Settings {
        seed: first.seed + index / sides,
        ..seatings[(index % sides) as usize].clone()
    };
    let mut trace =
        options.trace.as_deref().map(|path| Ok::<_, Failure>((path, create(path)?))).transpose()?;
    let progress = progress_bar(options.matches * sides, options.json);
    let mut table = Table::new(&first, options.matches);
    let mut out = io::stdout().lock();
    let job = |index| play(settings(index), options);
    let outcome =
        batch::in_order(options.matches * sides, options.jobs, job, |(report, events)| {
            if let Some((path, file)) = &mut trace {
                file.write_all(&events.text).map_err(|error| match error.kind() {
                    io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
                    _ => StorageError::during("write", path)(error).into(),
                })?;
            }
            progress.inc(1);
            table.add(&report);
            Ok(if options.json { write_json_line(&mut out, &report) } else { Ok(()) }?)
        });
    progress.finish_and_clear();
    outcome?;
    Ok(if options.json { Ok(()) } else { write!(out, "{table}") }?)
}

/// Each different way of moving the players round the teams.
fn seatings(first: &Settings) -> Vec<Settings> {
    let mut seatings = Vec::new();
    for shift in 0..first.teams.len() {
        let mut moved = first.clone();
        for (team, from) in moved.teams.iter_mut().zip(first.teams.iter().cycle().skip(shift)) {
            team.player = from.player;
        }
        if !seatings.contains(&moved) {
            seatings.push(moved);
        }
    }
    seatings
}

/// Opens a file for the trace, unless that would overwrite something.
fn create(path: &Path) -> Result<File, StorageError> {
    let open = || {
        // Appending cannot destroy anything, and also suits a pipe or `/dev/stdout`.
        let file = File::options().create(true).append(true).open(path)?;
        match file.metadata()?.len() {
            0 => Ok(file),
            _ => Err(io::Error::other("it already exists, and is left as it is")),
        }
    };
    open().map_err(StorageError::during("write", path))
}

fn progress_bar(matches: u64, hidden: bool) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} matches, {eta} left");
    match style {
        Ok(style) if !hidden => ProgressBar::new(matches).with_style(style),
        _ => ProgressBar::hidden(),
    }
}

fn play(settings: Settings, options: &Options) -> Result<(Report, Trace), Failure> {
    let started = Instant::now();
    let name = format!("{}.craters", settings.seed);
    let mut session = Session::new(settings);
    if let Some(folder) = &options.record {
        let beginning = Replay::beginning(session.game(), session.origin());
        session.record_to(Ok(Recorder::create(folder, [name], &beginning)?));
    }
    let mut trace = Trace::default();
    while !session.is_finished() {
        session.tick(Controls::NONE);
        if let Some(error) = session.take_recording_error() {
            return Err(error.into());
        }
        if options.trace.is_some() {
            trace.listen(&session)?;
        }
    }
    Ok((Report::of(session.game(), started.elapsed().as_secs_f64()), trace))
}
