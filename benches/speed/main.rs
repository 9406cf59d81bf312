//! The speed figures of the docs. `scripts/bench` runs them.

mod command;
mod matches;
mod online;
mod physics;
mod tictactoe;

use std::path::Path;
use std::time::Instant;

use worms_sim::{Level, MatchSetup, Player};

/// Measures everything, or what the arguments name.
fn main() {
    if std::env::args().any(|word| word == online::AS_RELAY) {
        return online::relay();
    }
    let binary = Path::new(env!("CARGO_BIN_EXE_craters"));
    // On a real disk, as the system's temporary folder may not be.
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let benchmarks: [(&str, &dyn Fn()); _] = [
        ("speed", &matches::speed),
        ("rapier", &physics::against_bare_rapier),
        ("jobs", &|| command::jobs(binary)),
        ("crowd", &matches::crowd),
        ("worst", &|| matches::worst_tick(scratch)),
        ("crater", &physics::crater),
        ("seek", &matches::seek),
        ("memory", &|| command::memory(binary)),
        ("tictactoe", &tictactoe::master),
        ("defence", &tictactoe::defence),
        ("rooms", &|| online::rooms(binary, scratch)),
        ("relay", &|| online::against_a_relay(binary, scratch)),
        ("rejoin", &|| online::rejoin(binary, scratch)),
    ];
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, run) in benchmarks {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            print!("{name:<10}");
            run();
        }
    }
}

fn setup(seed: u64, teams: usize, worms_per_team: u8, level: Level) -> MatchSetup {
    MatchSetup { worms_per_team, ..MatchSetup::new(seed, vec![Player::Ai(level); teams]) }
}

fn seconds(work: impl FnOnce()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64()
}

/// Does the same steps several times, and keeps each step's fastest time. The work is the same on
/// every run, so whatever more it took was spent on other processes.
fn fastest(runs: usize, run: impl FnMut() -> Vec<f64>) -> Vec<f64> {
    let keep_best =
        |best: Vec<f64>, times: Vec<f64>| best.iter().zip(times).map(|(a, b)| a.min(b)).collect();
    std::iter::repeat_with(run).take(runs).reduce(keep_best).unwrap_or_default()
}
