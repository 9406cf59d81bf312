//! The headless speed figures of `docs/performance.md`.
//!
//! `cargo bench --profile dev --bench worms [-- NAME...]` measures all of them, or those named.

// The library exports only the command, so the benchmarks compile the modules that they measure.
#[allow(dead_code, unused_imports, reason = "the benchmarks use only part of it")]
#[path = "../../src/storage/mod.rs"]
mod storage;
#[allow(dead_code, unused_imports, reason = "the benchmarks use only part of it")]
#[path = "../../src/worms"]
mod worms {
    pub(crate) mod ai;
    pub(crate) mod replay;
    pub(crate) mod session;
    pub(crate) mod sim;

    pub(crate) mod view {
        mod kit;

        pub(crate) mod scenery {
            mod slab;

            use crate::worms::sim::{Chunk, Terrain};

            /// What the view makes again when a crater touches a chunk, but for its plants.
            pub(crate) fn mesh(terrain: &Terrain, chunk: Chunk) -> bevy::mesh::Mesh {
                slab::extrude(&terrain.contour(chunk), &slab::Survey::of(terrain, chunk)).mesh()
            }
        }
    }
}

mod command;
mod matches;
mod physics;

use std::time::Instant;

use worms::sim::{Level, Player, Settings};

const BENCHMARKS: [(&str, fn()); 8] = [
    ("speed", matches::speed),
    ("rapier", physics::against_bare_rapier),
    ("jobs", command::jobs),
    ("crowd", matches::crowd),
    ("worst", matches::worst_tick),
    ("crater", physics::crater),
    ("seek", matches::seek),
    ("memory", command::memory),
];

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, run) in BENCHMARKS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            print!("{name:<8}");
            run();
        }
    }
}

fn settings(seed: u64, teams: usize, worms_per_team: u8, level: Level) -> Settings {
    Settings { worms_per_team, ..Settings::new(seed, vec![Player::Ai(level); teams]) }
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
