//! How fast the tic-tac-toe master is.

use std::time::Instant;

use rand::seq::IndexedRandom;

use crate::tictactoe::ai::minimax::Minimax;
use crate::tictactoe::ai::{Master, Verdict, dice_for};
use crate::tictactoe::rules::{Game, Position, Variant};

const LEAST_SPEED_UP: f64 = 20.0;
const QUBIC_GAMES: u64 = 3;

pub(super) fn master() {
    println!();
    let numerical = Position::empty(Variant::Numerical);
    let (plain_verdict, plain) = timed(|| Minimax::default().verdict(&numerical));
    let (analysis, cold) = timed(|| Master::default().analyse(&numerical));
    assert_eq!(analysis.verdict, plain_verdict);
    println!("numerical, plain memoised minimax:  {:8.1} ms", 1e3 * plain);
    println!(
        "numerical, master from cold:        {:8.1} ms, {:.0}× faster",
        1e3 * cold,
        plain / cold
    );

    let (_, cube) = timed(|| Master::default().analyse(&Position::empty(Variant::Cube)));
    println!("cube, master from cold:             {:8.1} ms", 1e3 * cube);
    qubic_against_itself();
    assert!(plain / cold >= LEAST_SPEED_UP, "the master must be {LEAST_SPEED_UP}× faster");
}

fn qubic_against_itself() {
    let (mut nodes, mut seconds, mut open_moves) = (0, 0.0, Vec::new());
    for index in 0..QUBIC_GAMES {
        let mut dice = dice_for(1, index);
        Game::play_out(Variant::Qubic, |position| {
            let (analysis, took) = timed(|| Master::default().analyse(position));
            nodes += analysis.nodes;
            seconds += took;
            if analysis.verdict == Verdict::Unknown {
                open_moves.push(took);
            }
            analysis.best.choose(&mut dice).copied()
        });
    }
    open_moves.sort_by(f64::total_cmp);
    let (median, longest) = (open_moves[open_moves.len() / 2], open_moves[open_moves.len() - 1]);
    println!("qubic: {:.1} million nodes a second", nodes as f64 / seconds / 1e6);
    println!("qubic: an unproved move takes {median:.2} s at the median, {longest:.2} s at most");
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64())
}
