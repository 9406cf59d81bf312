use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use rustc_hash::FxHashSet;

use super::notation::BadPosition;
use super::position::IllegalMove;
use super::*;

/// For the flat boards, whose keys are this short.
fn short_key(position: &Position) -> u64 {
    let [first, second] = position.key();
    (first | second << 9) as u64
}

fn reachable(variant: Variant) -> FxHashSet<u64> {
    fn walk(position: Position, seen: &mut FxHashSet<u64>) {
        if seen.insert(short_key(&position)) {
            position.moves().for_each(|next| walk(position.after(next), seen));
        }
    }
    let mut seen = FxHashSet::default();
    walk(Position::empty(variant), &mut seen);
    seen
}

fn classic_game(cells: &[usize]) -> Game {
    let mut game = Game::new(Variant::Classic);
    for &number in cells {
        game.play(mark(&game, number)).unwrap();
    }
    game
}

fn mark(game: &Game, number: usize) -> Move {
    let cell = Variant::Classic.geometry().cell(number).unwrap();
    Move { cell, piece: Piece::Mark(game.position().turn()) }
}

fn random_game(variant: Variant, dice: &mut Pcg32) -> Game {
    Game::play_out(variant, |position| position.moves().choose(dice))
}

#[test]
fn each_board_has_its_known_lines_and_symmetries() {
    let shapes = Variant::ALL.map(Variant::geometry);
    assert_eq!(shapes.map(|shape| shape.lines.len()), [8, 8, 49, 76, 72]);
    for (shape, expected) in shapes.into_iter().zip([8, 8, 48, 48, 8]) {
        assert_eq!(shape.symmetries.iter().collect::<FxHashSet<_>>().len(), expected);
        for map in &shape.symmetries {
            let image = |line: &CellSet| line.iter().map(|cell| map[cell.index()]).collect();
            assert!(shape.lines.iter().all(|line| shape.lines.contains(&image(line))));
        }
    }
}

#[test]
fn classic_has_its_known_positions_and_games() {
    fn count_games(position: Position) -> Tally {
        match position.ending() {
            Some(Ending::Won(Side::First)) => Tally { wins: [1, 0], draws: 0 },
            Some(Ending::Won(Side::Second)) => Tally { wins: [0, 1], draws: 0 },
            Some(Ending::Drawn) => Tally { wins: [0, 0], draws: 1 },
            None => position
                .moves()
                .fold(Tally::default(), |sum, next| sum + count_games(position.after(next))),
        }
    }
    assert_eq!(reachable(Variant::Classic).len(), 5_478);
    let games = count_games(Position::empty(Variant::Classic));
    assert_eq!(games, Tally { wins: [131_184, 77_904], draws: 46_080 });
    assert_eq!(games.games(), 255_168);
}

#[test]
#[ignore = "slow"]
fn numerical_has_its_known_positions() {
    assert_eq!(reachable(Variant::Numerical).len(), 9_003_966);
}

#[test]
fn exactly_the_reachable_classic_boards_can_be_read() {
    let spell = |code: usize| -> String {
        (0..9).map(|place| ['.', 'x', 'o'][code / 3_usize.pow(place) % 3]).collect()
    };
    let read =
        (0..3_usize.pow(9)).filter_map(|n| Position::parse(Variant::Classic, &spell(n)).ok());
    let keys: FxHashSet<_> = read.map(|position| short_key(&position)).collect();
    assert_eq!(keys, reachable(Variant::Classic));
}

#[test]
fn an_unreachable_position_is_refused_with_its_reason() {
    let refusal = |variant, text| Position::parse(variant, text).unwrap_err();
    assert!(matches!(refusal(Variant::Classic, "xx......."), BadPosition::Counts { first: 2, .. }));
    assert_eq!(refusal(Variant::Classic, "xxxooo..."), BadPosition::TwoWinners);
    assert_eq!(refusal(Variant::Classic, "xxxoo.o.."), BadPosition::PlayAfterWin);
    assert_eq!(refusal(Variant::Numerical, "121......"), BadPosition::RepeatedNumber(1));
    assert_eq!(refusal(Variant::Numerical, "159 24. 6.."), BadPosition::PlayAfterWin);
    let two_separate_lines = "xxx...xxx oo.o..... ....o.o..";
    assert_eq!(refusal(Variant::Cube, two_separate_lines), BadPosition::PlayAfterWin);
}

#[test]
fn positions_from_play_read_back_the_same_and_know_their_threats() {
    let mut dice = Pcg32::seed_from_u64(1);
    for variant in Variant::ALL.repeat(100) {
        for (before, played) in random_game(variant, &mut dice).history() {
            let after = before.after(played);
            assert_eq!(Position::parse(variant, &after.to_string()), Ok(after));
            assert_eq!(Images::of(&before).key_after(played), Images::of(&after).key());
            let wins = before.moves().filter(|&m| before.after(m).winning_lines().count() > 0);
            assert_eq!(Position::with_key(variant, after.key()), Some(after));
            assert_eq!(before.winning_moves(), wins.map(|m| m.cell).collect());
        }
    }
}

#[test]
fn mutated_positions_are_read_faithfully_or_refused() {
    let alphabet: Vec<char> = "xoXO.._-0123456789@ ,/|\t\0é×\u{1b}".chars().collect();
    let mut dice = Pcg32::seed_from_u64(2);
    let (mut read, mut refused) = (0, 0);
    for variant in Variant::ALL.repeat(5_000) {
        let mut text: Vec<_> =
            random_game(variant, &mut dice).position().to_string().chars().collect();
        for _ in 0..dice.random_range(1..4) {
            let [at, other] = [(); 2].map(|()| dice.random_range(0..text.len()));
            let stray = *alphabet.choose(&mut dice).unwrap();
            match dice.random_range(0..6) {
                0 => text.insert(at, stray),
                1 => drop(text.remove(at)),
                2 => text[at] = stray,
                _ => text.swap(at, other),
            }
        }
        let text = String::from_iter(text);
        match Position::parse(variant, &text) {
            Ok(position) => {
                let clean = text.to_lowercase().replace([' ', ',', '/', '|', '\t'], "");
                assert_eq!(position.to_string(), clean.replace(['_', '-'], "."));
                let winner = position.ending().and_then(Ending::winner);
                let last_mover = position.winning_lines().next().map(|_| position.turn().other());
                assert_eq!(winner, last_mover, "{text}");
                read += 1;
            }
            Err(why) => {
                assert!(!why.to_string().contains(char::is_control), "{why:?}");
                refused += 1;
            }
        }
    }
    assert!(read > 2_000 && refused > 2_000, "{read} read, {refused} refused");
}

#[test]
fn a_taken_cell_and_a_finished_game_refuse_moves() {
    let mut game = classic_game(&[1, 4, 2, 5]);
    let taken = mark(&game, 4);
    assert_eq!(game.play(taken), Err(IllegalMove::Taken(taken.cell)));
    game.play(mark(&game, 3)).unwrap();
    assert_eq!(game.play(mark(&game, 6)), Err(IllegalMove::GameOver));
}

#[test]
fn undo_and_redo_step_over_the_reply_of_an_ai() {
    let is_person = |side| side == Side::Second;
    let mut game = classic_game(&[1, 5, 9]);
    assert!(game.undo(is_person));
    assert_eq!(game.position().to_string(), "x........");
    assert!(!game.undo(is_person));
    assert!(game.redo(is_person));
    assert_eq!(game, classic_game(&[1, 5, 9]));

    game.undo(is_person);
    game.play(mark(&game, 2)).unwrap();
    assert!(!game.redo(is_person), "a new move ends the old line of play");
}

#[test]
fn a_fork_is_told_from_a_threat_that_was_overlooked() {
    assert!(classic_game(&[1, 5, 9, 3, 7, 4, 8]).was_won_by_fork());
    assert!(!classic_game(&[1, 4, 2, 5, 3]).was_won_by_fork());
}

/// A game of `ultimate`, each move as its small board and the cell within it: 59 is board 5, cell 9.
fn ultimate_game(moves: &[u8]) -> Game {
    let mut game = Game::new(Variant::Ultimate);
    for &code in moves {
        game.play(ultimate_move(game.position(), code)).unwrap();
    }
    game
}

fn ultimate_move(position: &Position, code: u8) -> Move {
    let board = SmallBoard::all().nth(usize::from(code / 10 - 1)).unwrap();
    let cell = board.cells().iter().nth(usize::from(code % 10 - 1)).unwrap();
    Move { cell, piece: Piece::Mark(position.turn()) }
}

#[test]
fn ultimate_has_its_known_sequences_of_moves() {
    fn count(position: &Position, counts: &mut [usize]) {
        let Some((here, deeper)) = counts.split_first_mut() else { return };
        *here += position.playable_cells().len();
        if !deeper.is_empty() {
            position.moves().for_each(|next| count(&position.after(next), deeper));
        }
    }
    let mut counts = [0; 7];
    count(&Position::empty(Variant::Ultimate), &mut counts);
    assert_eq!(counts, [81, 720, 6_336, 55_080, 473_256, 4_020_960, 33_782_544]);
}

#[test]
fn in_ultimate_a_cell_sends_the_rival_to_a_board_or_if_that_is_finished_anywhere_open() {
    let refusal = |game: &Game, code| {
        game.position().check(ultimate_move(game.position(), code)).unwrap_err().to_string()
    };
    let sent = ultimate_game(&[53]);
    assert_eq!(refusal(&sent, 11), "you were sent to board 3");
    assert!(sent.position().to_string().ends_with(".@3"));

    // O takes the middle column of board 1, and X sends it back there.
    let free = ultimate_game(&[11, 12, 21, 15, 51, 18, 81]);
    assert_eq!(refusal(&free, 13), "board 1 is finished");
    assert_eq!(free.position().moves().count(), 8 * 9 - 3);
    assert!(!free.position().to_string().contains('@'));
}

#[test]
fn an_impossible_ultimate_position_is_refused_with_its_reason() {
    let refusal = |top: &str, end: &str| {
        let text = format!("{:.<81}{end}", top.replace(' ', ""));
        Position::parse(Variant::Ultimate, &text).unwrap_err().to_string()
    };
    for (top, end, reason) in [
        ("x", "", "the board to play in, as in @5"),
        ("x", "@2", "sent the player to board 2"),
        ("", "@5", "sent the player to board 5"),
        ("x", "@10", "one digit"),
        ("x", "@", "one digit"),
        ("xxx oo.", "@1", "board 1 is finished"),
        ("xxx...... ooo", "@2", "in board 1 after it was won"),
        ("xxxxxxxxx oo.oo.oo. o..o.....", "@4", "the game is over"),
        ("xxxxxxxxx oo.oo.oo. o..o..o..", "", "after a win"),
    ] {
        assert!(refusal(top, end).contains(reason), "{top}{end}: {}", refusal(top, end));
    }
}

#[test]
fn every_cell_has_a_name_of_its_own() {
    for variant in Variant::ALL {
        let names = variant.geometry().cells.iter().map(|cell| variant.place_name(cell));
        assert_eq!(names.collect::<FxHashSet<_>>().len(), variant.geometry().cell_count());
    }
    let name =
        |variant: Variant, number| variant.place_name(variant.geometry().cell(number).unwrap());
    assert_eq!(name(Variant::Classic, 3), "the top right");
    assert_eq!(name(Variant::Qubic, 60), "D3 on layer 4");
    assert_eq!(name(Variant::Ultimate, 18), "I2");
}
