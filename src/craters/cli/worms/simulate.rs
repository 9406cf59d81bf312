//! `simulate`: AI matches with no window.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Instant;

use clap::value_parser;
use indicatif::ProgressBar;
use worms_game::career::league;
use worms_game::driving::session::Session;
use worms_game::replay::{Recorder, Replay};
use worms_sim::MatchSetup;

use super::batch;
use super::options::match_setup;
use super::report::MatchReport;
use super::table::SummaryTable;
use super::trace::{Trace, TraceFile};
use crate::cli::failure::{Failure, Outcome, remark};
use crate::cli::interrupt;
use crate::cli::progress::progress_bar;
use crate::flags::{MatchOptions, USUAL_TEAMS};
use crate::json_line::write_json_line;

#[derive(clap::Args)]
pub(in crate::cli) struct Options {
    #[command(flatten)]
    game: MatchOptions,
    /// How many matches to play; match i uses the seed plus i
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = value_parser!(u64).range(1..=1_000_000_000))]
    matches: u64,
    /// How many matches to play at once
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = value_parser!(u16).range(1..=256))]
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
    let first = match_setup(&options.game, USUAL_TEAMS, 0)?;
    if first.seed.checked_add(options.matches - 1).is_none() {
        return Err(Failure::Usage(format!(
            "--seed plus --matches goes past the last seed, {}",
            u64::MAX
        )));
    }
    let seatings = if options.swap_sides { seatings(&first) } else { vec![first.clone()] };
    let sides = seatings.len() as u64;
    let setup = |index: u64| {
        let seating = seatings[(index % sides) as usize].clone();
        league::redrawn(MatchSetup { seed: first.seed + index / sides, ..seating }, None)
    };
    let count = options.matches * sides;
    let mut trace = options.trace.as_deref().map(TraceFile::create).transpose()?;
    let progress =
        if options.json { ProgressBar::hidden() } else { progress_bar(count, "matches") };
    let mut table = SummaryTable::new(&first);
    if !options.json {
        interrupt::listen_once()?;
    }
    let mut out = io::stdout().lock();

    let job = |index| play(setup(index), options);
    let outcome = batch::in_order(count, options.jobs, job, |(report, events)| {
        if let Some(file) = &mut trace {
            file.append(&events)?;
        }
        if options.json {
            write_json_line(&mut out, &report)?;
        }
        table.add(&report);
        progress.inc(1);
        Ok(())
    });
    progress.finish_and_clear();
    match outcome {
        Ok(()) => {}
        Err(Failure::Interrupted) => {
            remark(format_args!("Stopped after {} of {count} matches.", table.matches()));
        }
        Err(failure) => return Err(failure),
    }
    if !options.json && table.matches() > 0 {
        write!(out, "{table}")?;
    }
    outcome
}

/// Each different way of moving the players round the teams.
fn seatings(first: &MatchSetup) -> Vec<MatchSetup> {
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

fn play(setup: MatchSetup, options: &Options) -> Result<(MatchReport, Trace), Failure> {
    let started = Instant::now();
    let name = format!("{}.craters", setup.seed);
    let mut session = Session::new(setup);
    if let Some(folder) = &options.record {
        let beginning = Replay::beginning(session.game(), session.origin());
        session.record_to(Ok(Recorder::create(folder, [name], &beginning)?));
    }
    let mut trace = Trace::default();
    while !session.is_finished() {
        session.tick_unattended();
        if let Some(error) = session.take_recording_error() {
            return Err(error.into());
        }
        if interrupt::was_pressed() {
            return Err(Failure::Interrupted);
        }
        if options.trace.is_some() {
            trace.listen(&session)?;
        }
    }
    Ok((MatchReport::of(&session, started.elapsed().as_secs_f64()), trace))
}
