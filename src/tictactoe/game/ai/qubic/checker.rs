//! Checks a [`Book`] against every reply, by the game's own rules. It never searches, and trusts
//! nothing of the search: not its boards, not its chains, and not even its symmetries.

use rustc_hash::FxHashSet;

use super::book::{Book, BookEntry};
use super::symmetry::SYMMETRIES;
use crate::rules::{Cell, CellSet, Ending, Move, Piece, Position, Side, Variant};

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Flaw {
    #[error("a symmetry does not keep the board's lines")]
    FalseSymmetry,
    #[error("it has no way to win from {0}")]
    NoAnswer(String),
    #[error("its move is not legal in {0}")]
    IllegalMove(String),
    #[error("its win takes longer than it says from {0}")]
    Slow(String),
}

/// What a sound book was found to hold.
#[derive(Debug, PartialEq)]
pub struct Checked {
    pub positions: usize,
    pub replies: usize,
    /// No game by the book has more moves, of both sides.
    pub longest_game: usize,
}

pub fn check(book: &Book) -> Result<Checked, Flaw> {
    check_from(book, &Position::empty(Variant::Qubic))
}

pub(super) fn check_from(book: &Book, start: &Position) -> Result<Checked, Flaw> {
    if !SYMMETRIES.iter().all(keeps_the_lines) {
        return Err(Flaw::FalseSymmetry);
    }
    let mut checker = Checker { book, sound: FxHashSet::default(), replies: 0 };
    let longest_game = checker.check_entry_for(start)?;
    Ok(Checked { positions: checker.sound.len(), replies: checker.replies, longest_game })
}

struct Checker<'a> {
    book: &'a Book,
    sound: FxHashSet<[u64; 2]>,
    replies: usize,
}

impl Checker<'_> {
    /// Gives the most pieces on the board when X, who is to move, has won.
    fn check_entry_for(&mut self, met: &Position) -> Result<usize, Flaw> {
        let in_book = |symmetry| {
            let image = |side| {
                met.owned_by(side).iter().map(|cell| 1 << moved(cell, symmetry).index()).sum()
            };
            let key = Side::BOTH.map(image);
            Some((key, self.book.entries.get(&key)?))
        };
        let no_answer = || Flaw::NoAnswer(met.to_string());
        let (key, entry) = SYMMETRIES.iter().find_map(in_book).ok_or_else(no_answer)?;
        if !self.sound.contains(&key) {
            let position = Position::with_key(Variant::Qubic, key.map(u128::from));
            self.check_replies(&position.ok_or_else(no_answer)?, entry)?;
            self.sound.insert(key);
        }
        Ok(entry.ending.into())
    }

    fn check_replies(&mut self, position: &Position, entry: &BookEntry) -> Result<(), Flaw> {
        let played = play(position, cell(entry.play));
        let played = played.ok_or_else(|| Flaw::IllegalMove(position.to_string()))?;
        if played.ending() == Some(Ending::Drawn) {
            return Err(Flaw::NoAnswer(position.to_string()));
        }
        for reply in played.moves() {
            self.replies += 1;
            let next = played.after(reply);
            if next.is_over() {
                return Err(Flaw::NoAnswer(position.to_string()));
            }
            let chains = entry.chains.iter().map(|chain| &chain.0[..]).chain([&[][..]]);
            let ending = match chains.filter_map(|chain| win_by_threats(next, chain)).min() {
                Some(ending) => ending,
                None => self.check_entry_for(&next)?,
            };
            if ending > entry.ending.into() {
                return Err(Flaw::Slow(position.to_string()));
            }
        }
        Ok(())
    }
}

/// The pieces on the board when X has won, if each of these moves leaves O nothing but to block.
fn win_by_threats(mut position: Position, threats: &[u8]) -> Option<usize> {
    let mut threats = threats.iter();
    while position.winning_moves().is_empty() {
        position = play(&position, cell(*threats.next()?))?;
        if !position.winning_moves().is_empty() {
            return None;
        }
        position = play(&position, position.threats(Side::First).first()?)?;
    }
    Some(position.placed() + 1)
}

fn play(position: &Position, cell: Cell) -> Option<Position> {
    let next = Move { cell, piece: Piece::Mark(position.turn()) };
    position.check(next).ok().map(|()| position.after(next))
}

fn cell(index: u8) -> Cell {
    Variant::Qubic.geometry().cell(usize::from(index) + 1).expect("a book spells only 64 cells")
}

fn moved(from: Cell, symmetry: &[u8; 64]) -> Cell {
    cell(symmetry[from.index()])
}

fn keeps_the_lines(symmetry: &[u8; 64]) -> bool {
    let shape = Variant::Qubic.geometry();
    let image = |cells: CellSet| cells.iter().map(|at| moved(at, symmetry)).collect::<CellSet>();
    image(shape.cells) == shape.cells
        && shape.lines.iter().all(|&line| shape.lines.contains(&image(line)))
}
