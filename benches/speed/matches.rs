//! Whole matches, AI included.

use std::hint::black_box;
use std::path::Path;
use std::sync::Arc;

use worms_game::driving::session::Session;
use worms_game::replay::{Recorder, Replay};
use worms_sim::{Level, MatchSetup, Ticks};

use super::{fastest, seconds, setup};

const RUNS: usize = 3;

/// The time to make the map, then that of each tick.
fn time_match(setup: &MatchSetup) -> Vec<f64> {
    fastest(RUNS, || {
        let mut session = None;
        let mut times = vec![seconds(|| session = Some(Session::new(setup.clone())))];
        while let Some(session) = session.as_mut().filter(|session| !session.is_finished()) {
            times.push(seconds(|| session.tick_unattended()));
        }
        times
    })
}

/// In seconds, with the making of the maps shared out over the ticks.
fn mean_tick(matches: u64, teams: usize, worms: u8) -> f64 {
    let times: Vec<_> = (0..matches)
        .flat_map(|seed| time_match(&setup(seed, teams, worms, Level::Veteran)))
        .collect();
    times.iter().sum::<f64>() / times.len() as f64
}

pub(super) fn speed() {
    println!("4×4 veterans run at {:.0}× real time", f64::from(Ticks::STEP) / mean_tick(10, 4, 4));
}

pub(super) fn crowd() {
    let (usual, crowded) = (mean_tick(6, 4, 4) * 1e6, mean_tick(1, 8, 16) * 1e6);
    println!(
        "a tick takes {crowded:.1} µs at 8×16 and {usual:.1} µs at 4×4: {:.1}×",
        crowded / usual
    );
}

/// Recorded, as in the window, so that a turn's last tick waits for the disk.
pub(super) fn worst_tick(scratch: &Path) {
    let time_ticks = |seed, level| {
        let folder = tempfile::tempdir_in(scratch).unwrap();
        let mut session = recorded_session(setup(seed, 8, 8, level), folder.path());
        let mut times = Vec::new();
        while !session.is_finished() {
            times.push(seconds(|| session.tick_unattended()));
        }
        assert!(session.take_recording_error().is_none());
        times
    };
    for (seed, level) in (0..).zip(Level::ALL) {
        let worst = fastest(RUNS, || time_ticks(seed, level)).into_iter().fold(0.0, f64::max);
        let (milliseconds, share) = (worst * 1e3, 100.0 * worst / f64::from(Ticks::STEP));
        let level = level.name();
        println!("an 8×8 {level} royale: {milliseconds:.2} ms at worst, {share:.0}% of a frame");
    }
}

fn recorded_session(setup: MatchSetup, folder: &Path) -> Session {
    let mut session = Session::new(setup);
    let beginning = Replay::beginning(session.game(), session.origin());
    session.record_to(Recorder::create(folder, ["match".to_owned()], &beginning));
    session
}

pub(super) fn record(setup: MatchSetup) -> Arc<Replay> {
    let folder = tempfile::tempdir().unwrap();
    let mut session = recorded_session(setup, folder.path());
    while !session.is_finished() {
        session.tick_unattended();
    }
    Arc::new(Replay::load(&folder.path().join("match")).unwrap())
}

pub(super) fn seek() {
    let replay = record(setup(0, 4, 4, Level::Veteran));
    let last = replay.turns() - 1;
    let times = fastest(RUNS, || {
        let (mut seeker, mut player) = (Session::watch(replay.clone()), replay.match_at(0));
        let seeking = seconds(|| seeker.seek(last));
        let buttons = (0..last).flat_map(|turn| replay.controls(turn).iter());
        let playing = seconds(|| buttons.for_each(|controls| player.tick(controls)));
        assert_eq!(black_box(seeker.game().opening()), player.opening());
        vec![seeking * 1e3, playing * 1e3]
    });
    let (seeking, playing) = (times[0], times[1]);
    println!(
        "seeking to turn {last} takes {seeking:.2} ms, playing to it {playing:.0} ms: {:.0}×",
        playing / seeking
    );
}
