use rand::seq::IndexedRandom;
use rustc_hash::FxHashSet;

use super::*;
use crate::tictactoe::ai::learner::Memory;
use crate::tictactoe::ai::minimax::Minimax;
use crate::tictactoe::ai::verdict::Length;
use crate::tictactoe::ai::{Dice, Opponent, coach, dice_for};
use crate::tictactoe::rules::{Ending, Game, Side};

/// A position with `pieces` on the board, from random play that shuns threats while it can.
fn sample(variant: Variant, pieces: usize, dice: &mut Dice) -> Position {
    loop {
        let game = Game::play_out(variant, |position| {
            let calm = |&next: &Move| {
                let after = position.after(next);
                (!after.is_over(), Side::BOTH.iter().all(|&side| after.threats(side).is_empty()))
            };
            all_best(position.moves(), calm).choose(dice).copied()
        });
        if let Some(&(position, _)) = game.history().get(pieces) {
            return position;
        }
    }
}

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

/// Whether the side to move wins within `plies` by threats alone, tried the slow and obvious way.
fn has_chain(position: &Position, plies: usize) -> bool {
    let me = position.turn();
    position.moves().map(|next| position.after(next)).any(|after| {
        let forces = plies >= 3 && after.threats(me.other()).is_empty();
        let block = after.threats(me).first().filter(|_| forces);
        after.ending() == Some(Ending::Won(me))
            || block.is_some_and(|cell| has_chain(&chains::mark(&after, cell), plies - 2))
    })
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
fn it_agrees_with_plain_minimax_on_the_cube() {
    let mut dice = dice_for(2, 0);
    let positions = [11, 12, 13, 14, 15].repeat(6).into_iter();
    assert_agrees_with_minimax(
        Variant::Cube,
        positions.map(|n| sample(Variant::Cube, n, &mut dice)),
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
fn at_qubic_it_finds_the_chains_that_an_obvious_search_finds() {
    const PLIES: usize = 11;
    let mut dice = dice_for(3, 0);
    let mut with_chain = 0;
    for pieces in (8..20).cycle().take(240) {
        let position = sample(Variant::Qubic, pieces, &mut dice);
        let mut chains = Chains::new();
        let wins =
            position.moves().filter_map(|next| job::finish(chains.score_move(&position, next)));
        let plies = wins.max().map(|best| Verdict::from_score(&position, best, false));
        let found = matches!(plies, Some(Verdict::Win(length)) if length.plies <= PLIES);
        assert_eq!(found, has_chain(&position, PLIES), "{position}");
        with_chain += usize::from(found);
    }
    assert!((40..200).contains(&with_chain), "{with_chain} of the samples have a chain");
}

#[test]
fn at_qubic_a_promised_win_arrives_in_time_against_the_best_defence() {
    let mut dice = dice_for(4, 0);
    let mut master = Master::default();
    let mut promises = 0;
    for pieces in [12, 13, 14, 15] {
        let mut position = sample(Variant::Qubic, pieces, &mut dice);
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

#[test]
fn at_qubic_an_open_position_is_not_called_proved() {
    let analysis = Master::default().analyse(&Position::empty(Variant::Qubic));
    assert!(analysis.moves.iter().all(|&(_, verdict)| verdict == Verdict::Unknown));
    assert!(analysis.nodes < 2 * (QUBIC_SOLVER_NODES + QUBIC_LOOKAHEAD_NODES));
    let lines = |best: &Move| Variant::Qubic.geometry().lines_through(best.cell).len();
    assert_eq!(analysis.best.iter().map(lines).min(), Some(7));
}

/// Takes only a job that can be handed to another thread.
fn steps_of<T>(work: impl Future<Output = T> + Send) -> (u64, T) {
    let mut work = std::pin::pin!(work);
    (1..).find_map(|steps| Some((steps, job::step(work.as_mut())?))).unwrap()
}

#[test]
fn a_long_search_is_cut_into_many_short_steps() {
    for variant in [Variant::Numerical, Variant::Qubic] {
        let (steps, analysis) = steps_of(Master::default().analysing(&Position::empty(variant)));
        assert!(steps > 1 && analysis.nodes / steps < 2 * NODES_PER_STEP, "{variant}: {steps}");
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
