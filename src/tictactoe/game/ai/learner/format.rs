//! A memory as bytes: a signature, a version, the contents, and a checksum of all three.
//!
//! Every version keeps that frame, so that damage can be told from the work of a newer release.

use serde::{Deserialize, Serialize};

use super::memory::{Experience, MAX_BOARDS, Memory, pieces_in};
use super::patterns::Patterns;
use crate::ai::score::Score;
use crate::rules::{BoardKey, Variant};

const SIGNATURE: &[u8] = b"CRATERS-LEARNER\n";
pub(super) const VERSION: u16 = 2;
/// Twice what a full memory can take.
pub(super) const MAX_FILE_BYTES: u64 = 16 << 20;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum FormatError {
    #[error("is damaged ({0})")]
    Damaged(&'static str),
    #[error("is from a newer release (format {0}; this one reads {VERSION})")]
    Newer(u16),
}

/// Comes before the boards, so that an absurd count is refused before any are read.
#[derive(Serialize, Deserialize)]
struct Header<'a> {
    variant: &'a str,
    games: u64,
    boards: usize,
}

pub(super) fn encode(memory: &Memory) -> Vec<u8> {
    let mut boards: Vec<_> = memory.boards.iter().collect();
    boards.sort_unstable_by_key(|&(key, _)| key);
    let header =
        Header { variant: memory.variant.name(), games: memory.games, boards: boards.len() };
    let bytes = boards.iter().fold(append(Vec::new(), &header), append);
    frame(VERSION, &append(bytes, &memory.patterns.0))
}

fn append(bytes: Vec<u8>, value: &impl Serialize) -> Vec<u8> {
    postcard::to_extend(value, bytes).expect("numbers and text can always be written to memory")
}

pub(super) fn frame(version: u16, contents: &[u8]) -> Vec<u8> {
    let mut bytes = [SIGNATURE, &version.to_le_bytes(), contents].concat();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

/// The version and the contents.
pub(super) fn unframe(bytes: &[u8]) -> Result<(u16, &[u8]), FormatError> {
    use FormatError::Damaged;
    const CUT_SHORT: FormatError = Damaged("it is cut short");
    let rest = bytes.strip_prefix(SIGNATURE).ok_or(Damaged("it is not a learner's memory"))?;
    let (version, rest) = rest.split_first_chunk().ok_or(CUT_SHORT)?;
    let (contents, checksum) = rest.split_last_chunk().ok_or(CUT_SHORT)?;
    if crc32fast::hash(&bytes[..bytes.len() - checksum.len()]).to_le_bytes() != *checksum {
        return Err(Damaged("its checksum is wrong"));
    }
    match u16::from_le_bytes(*version) {
        known @ 1..=VERSION => Ok((known, contents)),
        0 => Err(Damaged("it has no version")),
        newer => Err(FormatError::Newer(newer)),
    }
}

pub(super) fn decode(variant: Variant, bytes: &[u8]) -> Result<Memory, FormatError> {
    use FormatError::Damaged;
    let garbled = |_| Damaged("its contents are garbled");
    let (version, contents) = unframe(bytes)?;
    let (header, mut rest) = postcard::take_from_bytes::<Header>(contents).map_err(garbled)?;
    if header.variant != variant.name() {
        return Err(Damaged("it is about another board"));
    }
    if header.boards > MAX_BOARDS {
        return Err(Damaged("it claims more boards than a memory holds"));
    }
    let mut memory = Memory { games: header.games, ..Memory::new(variant) };
    for _ in 0..header.boards {
        let (key, experience): (BoardKey, Experience);
        ((key, experience), rest) = postcard::take_from_bytes(rest).map_err(garbled)?;
        let possible = |score: Score| {
            score.is_possible(pieces_in(variant, key)..=variant.geometry().cell_count())
        };
        if !experience.certain.is_none_or(possible) {
            return Err(Damaged("it remembers an impossible result"));
        }
        memory.boards.insert(key, experience);
    }
    if version == 1 {
        memory.revise_boards();
    } else {
        let weights;
        (weights, rest) = postcard::take_from_bytes(rest).map_err(garbled)?;
        memory.patterns = Patterns::with_weights(variant, weights)
            .ok_or(Damaged("its patterns are impossible"))?;
    }
    if rest.is_empty() { Ok(memory) } else { Err(Damaged("it goes on past its end")) }
}
