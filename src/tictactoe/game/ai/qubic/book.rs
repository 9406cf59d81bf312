//! The proof that the first player wins `qubic`, as a book of moves, and the book as text.

use std::fmt::{self, Write};
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::board::{BitBoard, Key, Spot, Spots, each};
use super::chains::Chain;
use super::symmetry::least_image;

const SIGNATURE: &str = "craters qubic book ";
const VERSION: u32 = 1;
/// One character for each cell, in their order.
const CELL_SYMBOLS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

static BUILT_IN: LazyLock<Book> =
    LazyLock::new(|| Book::parse(assets::QUBIC_BOOK).expect("a test checks this book"));

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadBook {
    #[error("is not a book of qubic")]
    NotABook,
    #[error("is from a newer release (format {0}; this one reads {VERSION})")]
    Newer(u32),
    #[error("is damaged at line {0}")]
    Damaged(usize),
}

/// How X wins from one position.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct BookEntry {
    pub(super) play: Spot,
    /// The most pieces on the board when X wins.
    pub(super) ending: u8,
    /// Every reply either loses to one of these, or leads to another entry.
    pub(super) chains: Vec<Chain>,
}

/// Positions with X to move, each under the least of its images.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Book {
    pub(super) entries: FxHashMap<Key, BookEntry>,
}

impl Book {
    /// No book that `prove` writes comes near this.
    pub const MAX_BYTES: u64 = 16 << 20;

    pub fn built_in() -> &'static Self {
        &BUILT_IN
    }

    pub(super) fn entry(&self, shared_key: Key) -> Option<&BookEntry> {
        self.entries.get(&shared_key)
    }

    /// The book's move on `board`, and the most pieces there will be when it has won.
    pub(super) fn advice(&self, board: &BitBoard) -> Option<(Spot, usize)> {
        let (key, symmetry) = least_image(board.key());
        let entry = self.entry(key)?;
        let spot = symmetry.iter().position(|&image| image == entry.play)?;
        Some((spot as Spot, entry.ending.into()))
    }

    pub fn parse(text: &str) -> Result<Self, BadBook> {
        let mut lines = text.lines();
        let version = lines.next().and_then(|line| line.strip_prefix(SIGNATURE)?.parse().ok());
        match version {
            Some(VERSION) => {}
            Some(newer) if newer > VERSION => return Err(BadBook::Newer(newer)),
            _ => return Err(BadBook::NotABook),
        }
        let entry = |(line, number)| read_entry(line).ok_or(BadBook::Damaged(number));
        Ok(Self { entries: lines.zip(2..).map(entry).collect::<Result<_, _>>()? })
    }
}

fn read_entry(line: &str) -> Option<(Key, BookEntry)> {
    let mut words = line.split(' ');
    let (crosses, noughts) = words.next()?.split_once(':')?;
    let set = |word| Some(read_spots(word)?.iter().fold(0, |set: Spots, spot| set | 1 << spot));
    let key = [set(crosses)?, set(noughts)?];
    let [play] = read_spots(words.next()?)?[..] else { return None };
    let ending = words.next()?.parse().ok()?;
    let chains = words.map(|word| read_spots(word).map(Chain)).collect::<Option<_>>()?;
    Some((key, BookEntry { play, ending, chains }))
}

fn read_spots(word: &str) -> Option<Vec<Spot>> {
    let spot = |byte| Some(CELL_SYMBOLS.iter().position(|&symbol| symbol == byte)? as Spot);
    word.bytes().map(spot).collect()
}

fn spell(spots: impl IntoIterator<Item = Spot>) -> String {
    spots.into_iter().map(|spot| char::from(CELL_SYMBOLS[usize::from(spot)])).collect()
}

impl fmt::Display for Book {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{SIGNATURE}{VERSION}")?;
        let mut entries: Vec<_> = self.entries.iter().collect();
        entries.sort_unstable_by_key(|&(key, _)| (key[0].count_ones(), *key));
        for (key, BookEntry { play, ending, chains }) in entries {
            let [crosses, noughts] = key.map(|spots| spell(each(spots)));
            write!(f, "{crosses}:{noughts} {} {ending}", spell([*play]))?;
            chains.iter().try_for_each(|chain| write!(f, " {}", spell(chain.0.iter().copied())))?;
            f.write_char('\n')?;
        }
        Ok(())
    }
}
