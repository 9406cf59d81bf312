//! How fast the tic-tac-toe master is, and how well it defends.

use std::time::Instant;

use futures_lite::future;
use tictactoe_game::ai::learner::Memory;
use tictactoe_game::ai::line_counter::LineCounter;
use tictactoe_game::ai::minimax::Minimax;
use tictactoe_game::ai::{Master, Opponent, dice_for, qubic};
use tictactoe_game::rules::{Game, Position, Side, Tally, Variant};

const LEAST_SPEED_UP: f64 = 20.0;
const GAMES_PER_SCRIPT: u64 = 10;
const LEAST_SHARE_WON: f64 = 0.95;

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
    let open_qubic = Position::parse(Variant::Qubic, &format!("{:.<64}", ".x")).unwrap();
    for open in [open_qubic, Position::empty(Variant::Ultimate)] {
        time_the_steps(&open);
    }
    let (book, proving) = timed(|| future::block_on(qubic::prove(|_| {})).unwrap());
    let (_, checking) = timed(|| qubic::check(&book).unwrap());
    println!("qubic: proved in {proving:.1} s, and checked in {checking:.1} s");
    assert!(plain / cold >= LEAST_SPEED_UP, "the master must be {LEAST_SPEED_UP}× faster");
}

fn time_the_steps(position: &Position) {
    let steps = super::fastest(3, || {
        let mut master = Master::default();
        let (mut work, mut steps) = (std::pin::pin!(master.analysing(position)), Vec::new());
        loop {
            let (analysis, took) = timed(|| future::block_on(future::poll_once(work.as_mut())));
            steps.push(took);
            if analysis.is_some() {
                return steps;
            }
        }
    });
    let (total, longest) = (steps.iter().sum::<f64>(), steps.iter().copied().fold(0.0, f64::max));
    println!(
        "{}: an analysis that proves nothing takes {total:.1} s, in steps of at most {:.0} ms",
        position.variant(),
        1e3 * longest
    );
}

/// The master moves second at `qubic`, against every script.
pub(super) fn defence() {
    let (memory, mut tally, mut moves) =
        (Memory::new(Variant::Qubic), Tally::default(), Vec::new());
    for (script, seed) in LineCounter::ALL.iter().zip(1..) {
        for mut dice in (0..GAMES_PER_SCRIPT).map(|index| dice_for(seed, index)) {
            tally.count(&Game::play_out(Variant::Qubic, |position| {
                if position.turn() == Side::First {
                    return script.choose(position, &mut dice);
                }
                let (next, took) = timed(|| {
                    Opponent::Master.choose(position, &memory, &mut Master::default(), &mut dice)
                });
                moves.push(took);
                next
            }));
        }
    }
    moves.sort_by(f64::total_cmp);
    let (won, games) = (tally.wins[Side::Second], tally.games());
    let [median, slow] = [50, 99].map(|percent| moves[moves.len() * percent / 100]);
    println!(
        "the master wins {won} of {games}; a move takes {median:.2} s, and 1 in 100 over {slow:.2} s"
    );
    assert!(won as f64 >= LEAST_SHARE_WON * games as f64);
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64())
}
