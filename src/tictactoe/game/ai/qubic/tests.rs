use futures_lite::future::block_on;
use rand::seq::{IndexedRandom, IteratorRandom};
use rustc_hash::FxHashSet;

use super::board::{BitBoard, each};
use super::chains::Chains;
use super::checker::Flaw;
use super::proof_search::{ProofSearch, ProofSide};
use super::symmetry::{SYMMETRIES, shared_key};
use super::*;
use crate::ai::samples::{calm_position, has_chain};
use crate::ai::{Master, Verdict, dice_for};
use crate::rules::{Ending, Game, Position, Side, Variant};

#[test]
fn there_are_192_symmetries_and_twelve_replies_to_a_corner() {
    assert_eq!(SYMMETRIES.iter().collect::<FxHashSet<_>>().len(), 192);
    let distinct_moves = |board: BitBoard| {
        each(board.free())
            .map(|spot| shared_key(board.after(spot).key()))
            .collect::<FxHashSet<_>>()
            .len()
    };
    assert_eq!([BitBoard::default(), BitBoard::default().after(0)].map(distinct_moves), [2, 12]);
}

#[test]
fn it_finds_the_shortest_chains_that_an_obvious_search_finds() {
    const PLIES: usize = 11;
    let (mut dice, mut chains, mut with_chain) = (dice_for(3, 0), Chains::new(), 0);
    for pieces in (8..20).cycle().take(240) {
        let position = calm_position(Variant::Qubic, pieces, &mut dice);
        let board = BitBoard::of(&position);
        let chain = block_on(chains.shortest(&board)).filter(|chain| chain.plies() <= PLIES);
        let obvious = (1..=PLIES).step_by(2).find(|&plies| has_chain(&position, plies));
        assert_eq!(chain.as_ref().and_then(|chain| chain.plies_on(&board)), obvious, "{position}");
        with_chain += usize::from(chain.is_some());
    }
    assert!((40..200).contains(&with_chain), "{with_chain} of the samples have a chain");
}

#[test]
fn the_checker_accepts_what_the_search_proves_in_open_positions() {
    let (mut dice, nothing, mut proofs) = (dice_for(5, 0), Book::default(), 0);
    for pieces in [6, 8, 10].repeat(20) {
        let position = calm_position(Variant::Qubic, pieces, &mut dice);
        let (board, mut chains) = (BitBoard::of(&position), Chains::new());
        let mut search = ProofSearch::new(&nothing);
        if block_on(chains.shortest(&board)).is_none()
            && block_on(search.prove(&board, ProofSide::Attacker, &mut chains, 200_000)).is_some()
        {
            let book = block_on(prover::prove_from(&board, |_| {})).unwrap();
            assert_eq!(checker::check_from(&book, &position).err(), None);
            proofs += 1;
        }
    }
    assert!(proofs >= 10, "{proofs}");
}

#[test]
#[ignore = "slow"]
fn the_checker_refuses_a_book_with_one_thing_spoiled() {
    let mut dice = dice_for(6, 0);
    let with_pieces = |pieces| {
        let keys = Book::built_in().entries.iter().filter(|(_, entry)| entry.chains.len() > 1);
        keys.map(|(&key, _)| key)
            .filter(|key| BitBoard::with_key(*key).placed() == pieces)
            .min()
            .unwrap()
    };
    for key in [4, 8, 12].map(with_pieces) {
        let flaw_after = |spoil: &dyn Fn(&mut book::BookEntry)| {
            let mut book = Book::built_in().clone();
            spoil(book.entries.get_mut(&key).unwrap());
            check(&book).unwrap_err()
        };
        let play = Book::built_in().entries[&key].play;
        let other = each(BitBoard::with_key(key).free() & !(1 << play)).choose(&mut dice).unwrap();
        assert!(matches!(flaw_after(&|entry| entry.play = other), Flaw::NoAnswer(_)));
        let taken = each(key[0]).next().unwrap();
        assert!(matches!(flaw_after(&|entry| entry.play = taken), Flaw::IllegalMove(_)));
        assert!(matches!(flaw_after(&|entry| entry.chains.clear()), Flaw::NoAnswer(_)));
        assert!(matches!(flaw_after(&|entry| entry.ending = 13), Flaw::Slow(_)));
    }
}

#[test]
fn a_mutated_book_is_refused_or_read_and_then_judged_without_a_panic() {
    let text = include_str!("../../../../../tests/fixtures/qubic/format-1.book");
    let start = Position::parse(
        Variant::Qubic,
        include_str!("../../../../../tests/fixtures/qubic/format-1.position"),
    )
    .unwrap();
    assert!(checker::check_from(&Book::parse(text).unwrap(), &start).is_ok());
    let (mut dice, mut unread, mut unsound) = (dice_for(7, 0), 0, 0);
    for _ in 0..500 {
        let mut bytes = text.as_bytes().to_vec();
        *bytes.iter_mut().choose(&mut dice).unwrap() = *b"AZaz09+/: \n-".choose(&mut dice).unwrap();
        match Book::parse(str::from_utf8(&bytes).unwrap()) {
            Ok(book) => unsound += usize::from(checker::check_from(&book, &start).is_err()),
            Err(_) => unread += 1,
        }
    }
    assert!(unread > 50 && unsound > 50, "{unread} unread, {unsound} unsound");
}

/// O always makes a reply that the book calls the slowest to beat.
#[test]
#[ignore = "slow"]
fn along_the_book_every_step_is_called_a_win_and_the_win_comes_in_time() {
    let (mut dice, mut master, mut promised) = (dice_for(8, 0), Master::default(), usize::MAX);
    let game = Game::play_out(Variant::Qubic, |position| {
        let analysis = master.analyse(position);
        match (position.turn(), analysis.verdict) {
            _ if position.is_over() => {}
            (Side::Second, Verdict::Loss(_)) => {}
            (Side::First, Verdict::Win(length)) => {
                assert!(position.placed() + length.plies <= promised, "{position}");
                promised = position.placed() + length.plies;
            }
            (_, verdict) => panic!("{position}: {verdict}"),
        }
        analysis.best.choose(&mut dice).copied()
    });
    assert_eq!(game.position().ending(), Some(Ending::Won(Side::First)));
    assert!(game.position().placed() >= 15);
}

#[test]
fn the_books_advice_is_turned_to_fit_the_board() {
    let mut dice = dice_for(9, 0);
    for (&key, entry) in Book::built_in().entries.iter().step_by(20) {
        let symmetry = SYMMETRIES.choose(&mut dice).unwrap();
        let image = BitBoard::with_key(
            key.map(|spots| each(spots).map(|spot| 1 << symmetry[usize::from(spot)]).sum()),
        );
        let (spot, _) = Book::built_in().advice(&image).unwrap();
        let intended = BitBoard::with_key(key).after(entry.play);
        assert_eq!(shared_key(image.after(spot).key()), shared_key(intended.key()));
    }
}
