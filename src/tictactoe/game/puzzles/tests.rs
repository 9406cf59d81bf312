use std::fs;

use futures_lite::future::block_on;
use jiff::civil::{Date, date};
use rand::seq::{IndexedRandom, IteratorRandom};
use rustc_hash::FxHashSet;
use store::{DataFolder, JsonFile};

use super::*;
use crate::ai::minimax::Minimax;
use crate::ai::{Master, Verdict, dice_for};
use crate::rules::{Images, Move, Position, Variant};

const VERSION_1: &str = include_str!("../../../../tests/fixtures/puzzles/v1.json");

fn days_from(first: Date) -> impl Iterator<Item = Date> {
    std::iter::successors(Some(first), |day| day.tomorrow().ok())
}

/// The master defends, and after `first` plays the solver's side too.
fn attempt(puzzle: &Puzzle, first: Move) -> PuzzleState {
    let (mut master, mut position) = (Master::default(), puzzle.position.after(first));
    loop {
        let defence = master.analyse(&position);
        let after = defence.best.first().map_or(position, |&reply| position.after(reply));
        match puzzle.standing(&after) {
            _ if puzzle.is_refuted(&position, defence.verdict) => return PuzzleState::Failed,
            PuzzleState::Open => position = after.after(master.analyse(&after).best[0]),
            standing => return standing,
        }
    }
}

#[test]
fn there_are_over_a_hundred_different_ones_on_three_boards_from_easy_to_very_hard() {
    let distinct: FxHashSet<_> =
        PUZZLES.iter().map(|puzzle| Images::of(&puzzle.position).key()).collect();
    assert!(distinct.len() == PUZZLES.len() && PUZZLES.len() >= 100);
    assert!(PUZZLES.is_sorted_by_key(Puzzle::grade));
    for grade in Grade::ALL {
        assert!(PUZZLES.iter().filter(|puzzle| puzzle.grade() == grade).count() >= 15);
    }
    for variant in [Variant::Numerical, Variant::Cube, Variant::Qubic] {
        assert!(PUZZLES.iter().filter(|puzzle| puzzle.position.variant() == variant).count() >= 15);
    }
}

#[test]
fn each_has_one_winning_move_and_takes_exactly_its_moves() {
    let (mut master, mut minimax) = (Master::default(), Minimax::default());
    for Puzzle { position, moves, key } in PUZZLES.iter() {
        assert_eq!(block_on(master.only_win(position, *moves)), Some((*key, *moves)), "{position}");
        if position.variant() == Variant::Numerical && position.placed() >= 3 {
            let wins = |next: &Move| matches!(minimax.verdict_on(position, *next), Verdict::Win(_));
            assert_eq!(position.moves().filter(wins).collect::<Vec<_>>(), [*key]);
            assert_eq!(minimax.verdict(position).length().unwrap().plies, 2 * moves - 1);
        }
    }
}

#[test]
fn against_the_masters_defence_the_key_solves_it_and_another_move_fails() {
    let mut dice = dice_for(1, 0);
    for puzzle in PUZZLES.iter().step_by(9) {
        assert_eq!(attempt(puzzle, puzzle.key), PuzzleState::Solved, "{}", puzzle.position);
        let other = puzzle.position.moves().filter(|&next| next != puzzle.key).choose(&mut dice);
        assert_eq!(attempt(puzzle, other.unwrap()), PuzzleState::Failed, "{}", puzzle.position);
    }
}

#[test]
fn a_win_that_comes_too_late_is_no_solution() {
    let position = Position::parse(Variant::Classic, "xo. ... ...").unwrap();
    let key = Master::default().analyse(&position).best[0];
    let standing = |moves| attempt(&Puzzle { position, moves, key }, key);
    assert_eq!([2, 3].map(standing), [PuzzleState::Failed, PuzzleState::Solved]);
}

#[test]
fn every_puzzle_has_its_day_before_any_has_two() {
    let days = days_from(date(2027, 2, 20)).take(PUZZLES.len());
    assert_eq!(days.map(index_for_day).collect::<FxHashSet<_>>().len(), PUZZLES.len());
}

#[test]
fn a_streak_counts_the_days_whose_own_puzzle_was_solved() {
    let days: Vec<_> = days_from(date(2027, 12, 30)).take(5).collect();
    let mut solved = Solved::default();
    for &day in &days[..3] {
        solved.add(&PUZZLES[index_for_day(day)], day);
    }
    solved.add(&PUZZLES[index_for_day(days[0])], days[3]);
    assert_eq!([2, 3, 4].map(|day| solved.streak(days[day])), [3, 3, 0]);
    assert_eq!(solved.count(), 3);
}

#[test]
fn progress_of_version_1_reads_and_a_mutated_file_is_added_to_or_kept_whole() {
    let home = tempfile::tempdir().unwrap();
    let (folder, path) = (DataFolder::at(home.path()), home.path().join(Solved::NAME));
    fs::write(&path, VERSION_1).unwrap();
    let solved = Solved::read(&folder).unwrap();
    assert_eq!((solved.count(), solved.streak(date(2027, 1, 2))), (2, 1));

    let (mut dice, mut added, mut kept) = (dice_for(2, 0), 0, 0);
    for _ in 0..200 {
        let mut bytes = VERSION_1.as_bytes().to_vec();
        *bytes.iter_mut().choose(&mut dice).unwrap() =
            *b"29x.\"\\{}[],:\xFF".choose(&mut dice).unwrap();
        fs::write(&path, &bytes).unwrap();
        let mut notices = Vec::new();
        let updated =
            Solved::update(&folder, &mut notices, |all| all.add(&PUZZLES[50], Date::ZERO));
        if updated.is_ok() && notices.is_empty() {
            assert!(Solved::read(&folder).unwrap().has(&PUZZLES[50]));
            added += 1;
        } else {
            let refuge = if updated.is_ok() {
                home.path().join("puzzles.json.damaged-1")
            } else {
                path.clone()
            };
            assert_eq!(fs::read(&refuge).unwrap(), bytes);
            fs::remove_file(refuge).unwrap();
            kept += 1;
        }
    }
    assert!(added > 20 && kept > 20, "{added} added to, {kept} kept");
}
