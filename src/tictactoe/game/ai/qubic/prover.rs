//! Proves from nothing that the first player wins, and writes the proof down as a [`Book`].

use super::board::{BitBoard, Key, each};
use super::book::{Book, BookEntry};
use super::chains::{Chain, Chains};
use super::proof_search::{ProofSearch, ProofSide};
use super::symmetry::shared_key;

/// About a tenth of a second.
const NODES_PER_REPORT: u64 = 2_000_000;
/// Progress is the share of the proof that is done, weighed down to this depth.
const PROGRESS_PLIES: usize = 6;

#[derive(Clone, Copy)]
pub struct Progress {
    /// From 0 to 1. It can fall, when the search changes its mind.
    pub proved: f32,
    pub positions: usize,
}

/// None would mean that the first player does not win.
pub async fn prove(report: impl FnMut(Progress)) -> Option<Book> {
    prove_from(&BitBoard::default(), report).await
}

pub(super) async fn prove_from(start: &BitBoard, mut report: impl FnMut(Progress)) -> Option<Book> {
    let (nothing, mut chains) = (Book::default(), Chains::new());
    let mut search = ProofSearch::new(&nothing);
    while search.prove(start, ProofSide::Attacker, &mut chains, NODES_PER_REPORT).await.is_none() {
        if search.is_hopeless(start, ProofSide::Attacker) {
            return None;
        }
        report(Progress {
            proved: search.progress(start, PROGRESS_PLIES),
            positions: search.positions(),
        });
    }
    let mut writer = BookWriter { search, chains, book: Book::default() };
    writer.write(shared_key(start.key())).await?;
    Some(writer.book)
}

struct BookWriter<'a> {
    search: ProofSearch<'a>,
    chains: Chains,
    book: Book,
}

impl BookWriter<'_> {
    /// Enters a proved position and all that it leads to. Gives its entry's `ending`.
    async fn write(&mut self, key: Key) -> Option<usize> {
        if let Some(entry) = self.book.entry(key) {
            return Some(entry.ending.into());
        }
        let board = BitBoard::with_key(key);
        let ending_after =
            |spot| Some((self.search.ending(&board.after(spot), ProofSide::Defender)?, spot));
        let (_, play) = each(board.sensible_spots()).filter_map(ending_after).min()?;
        let played = board.after(play);

        let (mut chains, mut ending) = (Vec::<Chain>::new(), 0);
        chains
            .extend(self.chains.shortest(&played.passed()).await.filter(|chain| chain.plies() > 1));
        for reply in each(played.free()) {
            let next = played.after(reply);
            let known = chains
                .iter()
                .chain([&Chain::default()])
                .filter_map(|chain| chain.plies_on(&next))
                .min();
            let end = if let Some(plies) = known {
                next.placed() + plies
            } else if let Some(chain) = self.chains.shortest(&next).await {
                let end = next.placed() + chain.plies();
                chains.push(chain);
                end
            } else {
                Box::pin(self.write(shared_key(next.key()))).await?
            };
            ending = ending.max(end);
        }
        self.book.entries.insert(key, BookEntry { play, ending: ending as u8, chains });
        Some(ending)
    }
}
