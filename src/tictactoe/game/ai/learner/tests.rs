use std::fs;

use rand::RngExt;
use rand::seq::IteratorRandom;
use store::DataFolder;

use super::format::{self, FormatError};
use super::*;
use crate::ai::minimax::Minimax;
use crate::ai::training::{Exam, Trainer};
use crate::ai::{Opponent, dice_for};
use crate::rules::{Ending, Game, Position, Side, Variant};

fn trained(variant: Variant, against: Opponent, games: u32, seed: u64) -> Memory {
    let (mut memory, mut trainer) = (Memory::new(variant), Trainer::new(against, seed));
    for _ in 0..games {
        let game = trainer.practise(&memory);
        memory.learn(&game);
    }
    memory
}

/// The exact chance that `random` beats the learner from `position`, over every line of play.
fn chance_of_losing(memory: &Memory, side: Side, position: &Position) -> f64 {
    if let Some(ending) = position.ending() {
        return f64::from(ending == Ending::Won(side.other()));
    }
    let moves = match position.turn() == side {
        true => memory.favourites(position),
        false => position.moves().collect(),
    };
    let chances = moves.iter().map(|&next| chance_of_losing(memory, side, &position.after(next)));
    chances.sum::<f64>() / moves.len() as f64
}

fn classic(text: &str) -> Position {
    Position::parse(Variant::Classic, text).unwrap()
}

fn top_row_win() -> Game {
    let mut cells = [1, 4, 2, 5, 3].into_iter();
    Game::play_out(Variant::Classic, |position| {
        let number = cells.next()?;
        position.moves().find(|next| next.cell.number() == number)
    })
}

#[test]
fn untrained_it_plays_at_random_even_with_a_win_in_front_of_it() {
    let memory = Memory::new(Variant::Classic);
    assert_eq!(memory.favourites(&classic("xx. oo. ...")).len(), 5);
    let losing = chance_of_losing(&memory, Side::Second, &classic("........."));
    assert!((losing - 0.585).abs() < 0.001, "{losing}");
}

#[test]
fn one_game_teaches_it_the_rotated_and_mirrored_boards_too() {
    let mut memory = Memory::new(Variant::Classic);
    memory.learn(&top_row_win());
    for (board, winning_cell) in [("xx. oo. ...", 3), (".ox .ox ...", 9), ("... .oo .xx", 7)] {
        let favourites = memory.favourites(&classic(board));
        assert_eq!(favourites.iter().map(|m| m.cell.number()).collect::<Vec<_>>(), [winning_cell]);
    }
}

#[test]
fn after_400_games_against_random_it_seldom_loses_moving_second() {
    let losing = |seed| {
        let memory = trained(Variant::Classic, Opponent::Random, 400, seed);
        chance_of_losing(&memory, Side::Second, &classic("........."))
    };
    let average = (1..=10).map(losing).sum::<f64>() / 10.0;
    println!("it loses {:.1}% of its games", 100.0 * average);
    assert!(average < 0.15, "it loses {average} of its games");
}

#[test]
fn after_20_000_games_against_itself_no_line_of_play_beats_it() {
    for seed in 1..=5 {
        let memory = trained(Variant::Classic, Opponent::Learner, 20_000, seed);
        for side in Side::BOTH {
            assert_eq!(chance_of_losing(&memory, side, &classic(".........")), 0.0, "seed {seed}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn it_learns_to_beat_random_on_boards_too_large_to_remember() {
    for (variant, games, share) in [
        (Variant::Numerical, 20_000, 0.85),
        (Variant::Cube, 2_000, 0.95),
        (Variant::Qubic, 1_000, 0.95),
        (Variant::Ultimate, 500, 0.8),
    ] {
        let exam = Exam::sit(&trained(variant, Opponent::Learner, games, 1));
        assert!(exam.won >= share, "{variant}: {exam:?}");
    }
}

#[test]
fn it_takes_a_win_on_a_board_that_it_has_never_met() {
    let memory = trained(Variant::Qubic, Opponent::Learner, 2_000, 1);
    let position =
        Position::parse(Variant::Qubic, &format!("{:.<64}", "....xx.x.o......o.o")).unwrap();
    assert_eq!(memory.recall(&position), []);
    assert_eq!(
        memory.favourites(&position).iter().map(|m| m.cell.number()).collect::<Vec<_>>(),
        [7]
    );
}

#[test]
fn a_memory_from_before_patterns_keeps_its_boards_and_learns_patterns_from_them() {
    let old = include_bytes!("../../../../../tests/fixtures/learner/format-1-cube.memory");
    let memory = format::decode(Variant::Cube, old).unwrap();
    assert_eq!(memory.games, 300);
    let without_patterns =
        Memory { patterns: patterns::Patterns::new(Variant::Cube), ..memory.clone() };
    let [before, after] = [&without_patterns, &memory].map(|memory| Exam::sit(memory).won);
    assert!(before < 0.7 && after > 0.85, "{before} and then {after}");
    assert_eq!(format::decode(Variant::Cube, &format::encode(&memory)), Ok(memory));
}

#[test]
fn what_it_is_sure_of_is_true() {
    let memory = trained(Variant::Classic, Opponent::Rules, 300, 1);
    let (mut trainer, mut minimax) = (Trainer::new(Opponent::Random, 2), Minimax::default());
    let mut checked = 0;
    for (position, _) in (0..200).flat_map(|_| trainer.practise(&memory).history()) {
        for (next, Recollection { certain, .. }) in memory.recall(&position) {
            if let Some(verdict) = certain {
                assert_eq!(verdict.name(), minimax.verdict_on(&position, next).name());
                checked += 1;
            }
        }
    }
    assert!(checked > 200, "{checked}");
}

#[test]
#[ignore = "slow"]
fn a_full_memory_forgets_rare_boards_and_keeps_the_openings() {
    let (mut memory, mut dice) = (Memory::new(Variant::Qubic), dice_for(1, 0));
    for _ in 0..7_000 {
        memory
            .learn(&Game::play_out(Variant::Qubic, |position| position.moves().choose(&mut dice)));
    }
    assert!(
        (MAX_BOARDS / 2..=MAX_BOARDS).contains(&memory.boards.len()),
        "{}",
        memory.boards.len()
    );
    assert_eq!(memory.recall(&Position::empty(Variant::Qubic)).len(), 64);
    assert!(format::encode(&memory).len() as u64 <= format::MAX_FILE_BYTES / 2);
}

#[test]
fn mutated_files_are_refused_or_safe_to_play_from() {
    let mut dice = dice_for(1, 0);
    let (mut read, mut refused) = (0, 0);
    for variant in Variant::ALL {
        let memory = trained(variant, Opponent::Random, 3, 1);
        let file = format::encode(&memory);
        assert_eq!(format::decode(variant, &file).as_ref(), Ok(&memory));
        let remembered = Trainer::new(Opponent::Random, 1).practise(&Memory::new(variant));
        for _ in 0..1_500 {
            let mut mutate = |bytes: &[u8]| {
                let (mut bytes, at) = (bytes.to_vec(), dice.random_range(0..bytes.len()));
                match dice.random_range(0..5) {
                    0 => bytes.truncate(at),
                    1 => drop(bytes.splice(at..at, [0xFF; 9])),
                    _ => bytes[at] ^= dice.random_range(1..=u8::MAX),
                }
                bytes
            };
            assert!(matches!(
                format::decode(variant, &mutate(&file)),
                Err(FormatError::Damaged(_))
            ));

            // With its checksum put right, the damage reaches the reader itself.
            let forged = format::frame(format::VERSION, &mutate(format::unframe(&file).unwrap().1));
            let Ok(mut memory) = format::decode(variant, &forged) else {
                refused += 1;
                continue;
            };
            let (position, _) = remembered.history().pop().unwrap();
            assert!(memory.recall(&position).iter().all(|&(next, _)| position.check(next).is_ok()));
            memory.learn(&remembered);
            assert_eq!(format::decode(variant, &format::encode(&memory)), Ok(memory));
            read += 1;
        }
    }
    assert!(read > 500 && refused > 500, "{read} read, {refused} refused");
}

#[test]
fn two_learners_with_one_file_keep_each_others_games() {
    let home = tempfile::tempdir().unwrap();
    let folder = DataFolder::at(home.path());
    for mut learner in [(); 2].map(|()| Learner::open(&folder, Variant::Classic)) {
        learner.learn(top_row_win());
        learner.save().unwrap();
    }
    let memory = MemoryFile::new(&folder, Variant::Classic).read().unwrap();
    assert_eq!(memory.games, 2);
    assert_eq!(memory.recall(&classic("xx. oo. ..."))[0].1.wins, 2);
}

#[test]
fn games_that_could_not_be_saved_are_saved_once_the_folder_works() {
    let home = tempfile::tempdir().unwrap();
    let obstacle = home.path().join("data");
    fs::write(&obstacle, "a file where the folder should be").unwrap();
    let folder = DataFolder::at(&obstacle);
    let mut learner = Learner::open(&folder, Variant::Classic);
    learner.learn(top_row_win());
    learner.save_or_notify();
    assert!(learner.take_notices()[0].contains("not saved"));

    fs::remove_file(obstacle).unwrap();
    learner.save().unwrap();
    assert_eq!(MemoryFile::new(&folder, Variant::Classic).read().unwrap().games, 1);
}
