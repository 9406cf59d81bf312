use rand::seq::IndexedRandom;
use rustc_hash::FxHashSet;

use super::*;
use crate::ai::learner::Memory;
use crate::ai::line_counter::LineCounter;
use crate::ai::minimax::Minimax;
use crate::ai::samples::{calm_position, has_chain};
use crate::ai::verdict::Length;
use crate::ai::{Opponent, coach, dice_for};
use crate::rules::{Ending, Game, Side};

fn assert_agrees_with_minimax(variant: Variant, positions: impl Iterator<Item = Position>) {
    let (mut master, mut minimax) = (Master::default(), Minimax::default());
    for position in positions {
        let analysis = master.analyse(&position);
        assert_eq!(analysis.verdict, minimax.verdict(&position), "{variant} {position}");
        for (next, verdict) in analysis.moves {
            assert_eq!(verdict, minimax.verdict_on(&position, next), "{position}, {next}");
            assert_eq!(analysis.best.contains(&next), verdict == analysis.verdict);
        }
    }
}

#[test]
fn no_line_of_play_beats_it_at_classic() {
    fn explore(position: Position, side: Side, master: &mut Master) {
        assert_ne!(position.ending(), Some(Ending::Won(side.other())), "{position}");
        let moves = match position.turn() == side {
            true => master.analyse(&position).best,
            false => position.moves().collect(),
        };
        moves.into_iter().for_each(|next| explore(position.after(next), side, master));
    }
    for side in Side::BOTH {
        explore(Position::empty(Variant::Classic), side, &mut Master::default());
    }
}

#[test]
fn numerical_is_won_in_nine_by_one_three_seven_or_nine_on_a_side() {
    let analysis = Master::default().analyse(&Position::empty(Variant::Numerical));
    assert_eq!(analysis.verdict, Verdict::Win(Length { plies: 9, exact: true }));
    for (next, verdict) in analysis.moves {
        let expected = next.cell.number() % 2 == 0 && next.piece.number() != Some(5);
        assert_eq!(matches!(verdict, Verdict::Win(_)), expected, "{next}");
    }
}

#[test]
fn it_agrees_with_plain_minimax_on_the_flat_boards() {
    let mut dice = dice_for(1, 0);
    for (variant, fewest_pieces) in [(Variant::Classic, 0), (Variant::Numerical, 2)] {
        let games: Vec<_> = (0..60)
            .map(|_| {
                Game::play_out(variant, |at| Vec::from_iter(at.moves()).choose(&mut dice).copied())
            })
            .collect();
        let positions = games.iter().flat_map(Game::history).map(|(position, _)| position);
        assert_agrees_with_minimax(variant, positions.filter(|at| at.placed() >= fewest_pieces));
    }
}

#[test]
#[ignore = "slow"]
fn it_agrees_with_plain_minimax_on_the_cube() {
    let mut dice = dice_for(2, 0);
    let positions = [11, 12, 13, 14, 15].repeat(6).into_iter();
    assert_agrees_with_minimax(
        Variant::Cube,
        positions.map(|n| calm_position(Variant::Cube, n, &mut dice)),
    );
}

#[test]
fn the_cube_is_won_in_seven_from_its_centre() {
    let analysis = Master::default().analyse(&Position::empty(Variant::Cube));
    assert_eq!(analysis.verdict, Verdict::Win(Length { plies: 7, exact: true }));
    assert_eq!(analysis.best.iter().map(|best| best.cell.number()).collect::<Vec<_>>(), [14]);
}

#[test]
fn it_varies_among_equal_moves() {
    let (empty, memory) = (Position::empty(Variant::Classic), Memory::new(Variant::Classic));
    let mut master = Master::default();
    let opening =
        |seed| Opponent::Master.choose(&empty, &memory, &mut master, &mut dice_for(seed, 0));
    assert_eq!((0..100).map(opening).collect::<FxHashSet<_>>().len(), 9);
}

#[test]
fn at_qubic_a_promised_win_arrives_in_time_against_the_best_defence() {
    let mut dice = dice_for(4, 0);
    let mut master = Master::default();
    let mut promises = 0;
    for pieces in [12, 13, 14, 15] {
        let mut position = calm_position(Variant::Qubic, pieces, &mut dice);
        let Verdict::Win(promise) = master.analyse(&position).verdict else { continue };
        let winner = position.turn();
        while let Some(&next) = master.analyse(&position).best.choose(&mut dice) {
            position = position.after(next);
        }
        assert_eq!(position.ending(), Some(Ending::Won(winner)));
        assert!(position.placed() <= pieces + promise.plies);
        promises += 1;
    }
    assert!(promises >= 2);
}

#[test]
fn at_qubic_it_defends_against_a_chain_before_it_starts() {
    // Given another move, X would fork on the top layer.
    let text = format!(".xx. x... x... .... {} ...o .o.. .... ..o.", ".".repeat(32));
    let position = Position::parse(Variant::Qubic, &text).unwrap();
    let analysis = Master::default().analyse(&position);
    assert!(position.moves().any(|next| has_chain(&position.after(next), 9)));
    assert!(analysis.best.iter().all(|&next| !has_chain(&position.after(next), 15)));
}

/// X has opened on a poor cell, and O is to move.
fn open_qubic() -> Position {
    Position::parse(Variant::Qubic, &format!("{:.<64}", ".x")).unwrap()
}

#[test]
fn at_qubic_an_open_position_is_not_called_proved() {
    let analysis = Master::default().analyse(&open_qubic());
    assert_eq!(analysis.verdict, Verdict::Unknown);
    let Budget { solver, qubic_win, qubic_losses, qubic_guess, .. } = TO_ANALYSE;
    assert!(analysis.nodes < 2 * (solver + qubic_win + qubic_losses + qubic_guess));
    let lines = |best: &Move| Variant::Qubic.geometry().lines_through(best.cell).len();
    assert_eq!(analysis.best.iter().map(lines).min(), Some(7));
}

#[test]
fn at_qubic_it_proves_a_win_by_quiet_moves_with_no_book() {
    let position = Position::parse(Variant::Qubic, &format!("{:.<64}", "xo.o........x")).unwrap();
    assert!(!has_chain(&position, 21));
    let analysis = future::block_on(analyse_qubic(&position, &Book::default(), TO_ANALYSE));
    assert!(matches!(analysis.verdict, Verdict::Win(_)));
    let answer = future::block_on(analyse_qubic(
        &position.after(analysis.best[0]),
        &Book::default(),
        TO_ANALYSE,
    ));
    assert!(matches!(answer.verdict, Verdict::Loss(_)));
}

/// A slice of the games that the benchmark plays.
#[test]
#[ignore = "slow"]
fn at_qubic_moving_second_it_beats_scripts_that_count_lines() {
    let memory = Memory::new(Variant::Qubic);
    for (script, index) in LineCounter::ALL[..2].iter().zip(0..) {
        let mut dice = dice_for(1, index);
        let game = Game::play_out(Variant::Qubic, |position| match position.turn() {
            Side::First => script.choose(position, &mut dice),
            Side::Second => {
                Opponent::Master.choose(position, &memory, &mut Master::default(), &mut dice)
            }
        });
        assert_eq!(game.position().ending(), Some(Ending::Won(Side::Second)), "{script:?}");
    }
}

#[test]
fn when_lost_it_escapes_more_often_than_by_delay() {
    for (variant, pieces) in [(Variant::Numerical, 1..4), (Variant::Cube, 1..5)] {
        let (memory, mut master, mut dice) =
            (Memory::new(variant), Master::default(), dice_for(5, 0));
        let mut escapes = [0, 0];
        for pieces in pieces.cycle().take(300) {
            let start = calm_position(variant, pieces, &mut dice);
            if !matches!(master.analyse(&start).verdict, Verdict::Loss(_)) {
                continue;
            }
            for (escapes, delays) in escapes.iter_mut().zip([false, true]) {
                let mut position = start;
                while let Some(next) = match position.turn() == start.turn() {
                    true if delays => master.analyse(&position).best.choose(&mut dice).copied(),
                    true => Opponent::Master.choose(&position, &memory, &mut master, &mut dice),
                    false => Opponent::Rules.choose(&position, &memory, &mut master, &mut dice),
                } {
                    position = position.after(next);
                }
                *escapes +=
                    usize::from(position.ending() != Some(Ending::Won(start.turn().other())));
            }
        }
        println!("{variant}: {escapes:?}");
        assert!(escapes[0] > escapes[1], "{variant}: {escapes:?}");
    }
}

#[test]
fn in_ultimate_what_it_proves_agrees_with_plain_minimax() {
    let (mut dice, mut results) = (dice_for(6, 0), FxHashSet::default());
    for _ in 0..40 {
        let game = Game::play_out(Variant::Ultimate, |at| {
            Vec::from_iter(at.moves()).choose(&mut dice).copied()
        });
        let endgames =
            game.history().into_iter().map(|(at, _)| at).filter(|at| at.free_cells().len() <= 12);
        let endgames: Vec<_> = endgames.take(2).collect();
        results.extend(endgames.iter().map(|at| Minimax::default().verdict(at).name()));
        assert_agrees_with_minimax(Variant::Ultimate, endgames.into_iter());
    }
    assert_eq!(results.len(), 3, "wins, draws and losses are all among the samples");
}

/// Takes only a job that can be handed to another thread.
fn steps_of<T>(work: impl Future<Output = T> + Send) -> (u64, T) {
    let mut work = std::pin::pin!(work);
    (1..)
        .find_map(|steps| Some((steps, future::block_on(future::poll_once(work.as_mut()))?)))
        .unwrap()
}

#[test]
fn a_long_search_is_cut_into_many_short_steps() {
    for position in
        [Position::empty(Variant::Numerical), open_qubic(), Position::empty(Variant::Ultimate)]
    {
        let (steps, analysis) = steps_of(Master::default().analysing(&position));
        assert!(steps > 1 && analysis.nodes / steps < 200_000, "{position}: {steps}");
    }
}

#[test]
fn choosing_and_reviewing_are_stepped_too() {
    let (memory, mut master) = (Memory::new(Variant::Qubic), Master::default());
    let mut cells = [1, 22, 2, 43, 3, 64, 4].into_iter();
    let game = Game::play_out(Variant::Qubic, |position| {
        let number = cells.next()?;
        position.moves().find(|next| next.cell.number() == number)
    });
    let (position, mut dice) = (game.history()[1].0, dice_for(1, 0));
    assert!(steps_of(Opponent::Master.choosing(&position, &memory, &mut master, &mut dice)).0 > 50);
    assert!(steps_of(coach::reviewing(&game, &mut master)).0 > 10);
}
