//! The master's findings, put into words for a player. A guess is always called one.

use futures_lite::future;

use super::verdict::Length;
use super::{Analysis, Master, Verdict};
use crate::rules::{Ending, Game, Move, Naming, Position, Side, Variant};

/// The move to suggest, and what is known about it.
pub fn hint(position: &Position, analysis: &Analysis, naming: Naming) -> Option<(Move, String)> {
    let next = *analysis.best.first()?;
    let best = naming.of(position.variant(), next);
    let advice = match analysis.verdict {
        Verdict::Win(Length { plies: 1, .. }) => format!("Play {best}: it wins."),
        Verdict::Win(_) => format!("Play {best}: a {} moves of both sides.", analysis.verdict),
        Verdict::Draw { .. } => format!("Play {best}: it holds the draw."),
        Verdict::Loss(_) => format!("Best play beats you, but {best} holds out longest."),
        Verdict::Unknown => format!("Try {best}: a good guess, not a proof."),
    };
    Some((next, advice))
}

/// The verdict on the move that led to `position`, for the side that made it. `reply` is the verdict
/// on the move that came next, whose win counts even if the master does not find it from here.
pub async fn judging_last_move(
    position: &Position,
    reply: Option<Verdict>,
    master: &mut Master,
) -> Verdict {
    let at_once = Length { plies: 0, exact: true };
    let for_next_mover = match position.ending() {
        Some(Ending::Won(_)) => Verdict::Loss(at_once),
        Some(Ending::Drawn) => Verdict::Draw(at_once),
        None => match (master.judging(position).await, reply) {
            (Verdict::Unknown, Some(Verdict::Win(length))) => {
                Verdict::Win(Length { exact: false, ..length })
            }
            (verdict, _) => verdict,
        },
    };
    for_next_mover.for_the_move_before()
}

/// Why a game was lost.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    variant: Variant,
    loser: Side,
    /// None if the loser never had a chance.
    pub slip: Option<Slip>,
}

/// The loser's last move from a position that was not proved lost. The game's own next moves prove
/// that it loses.
#[derive(Clone, Debug, PartialEq)]
pub struct Slip {
    /// Counts the moves of both sides, from 1.
    pub turn: usize,
    pub played: Move,
    pub better: Move,
    /// The verdict on the position before the slip.
    pub(super) had: Verdict,
}

/// Finds the move that lost a game, unless nobody has lost it.
pub fn review(game: &Game, master: &mut Master) -> Option<Review> {
    future::block_on(reviewing(game, master))
}

/// [`review`] as a job.
pub async fn reviewing(game: &Game, master: &mut Master) -> Option<Review> {
    let loser = game.position().ending()?.winner()?.other();
    let slip = last_slip(game, loser, master).await;
    Some(Review { variant: game.position().variant(), loser, slip })
}

async fn last_slip(game: &Game, loser: Side, master: &mut Master) -> Option<Slip> {
    for (before, played) in game.history().into_iter().rev() {
        if before.turn() != loser {
            continue;
        }
        let analysis = master.analysing(&before).await;
        if !matches!(analysis.verdict, Verdict::Loss(_)) {
            let better = *analysis.best.iter().find(|&&best| best != played).unwrap_or(&played);
            return Some(Slip { turn: before.placed() + 1, played, better, had: analysis.verdict });
        }
        future::yield_now().await;
    }
    None
}

impl Review {
    pub fn in_words(&self, naming: Naming) -> String {
        let loser = self.variant.side_name(self.loser);
        let Some(Slip { turn, played, better, had }) = &self.slip else {
            return format!("No move lost it: {loser} never had a defence against best play.");
        };
        let [played, better] = [played, better].map(|&next| naming.of(self.variant, next));
        match had {
            Verdict::Unknown if better == played => format!(
                "{loser} was lost after move {turn}, {played}. \
                 The coach sees nothing better; the fault may be earlier."
            ),
            Verdict::Unknown => format!(
                "{loser} was lost after move {turn}, {played}. \
                 The coach would try {better}, but cannot prove that it holds."
            ),
            _ => {
                let result = if matches!(had, Verdict::Win(_)) { "won" } else { "drawn" };
                format!("{loser} lost it at move {turn}, {played}; {better} would have {result}.")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn review_of(variant: Variant, cells: &[u8]) -> Option<String> {
        let mut cells = cells.iter();
        let game = Game::play_out(variant, |position| {
            let number = *cells.next()?;
            position.moves().find(|next| next.cell.number() == number)
        });
        review(&game, &mut Master::default()).map(|review| review.in_words(Naming::Numbers))
    }

    #[test]
    fn the_move_that_allowed_the_fork_is_blamed_not_the_last() {
        let review = review_of(Variant::Classic, &[1, 5, 9, 3, 7, 4, 8]).unwrap();
        assert_eq!(review, "O lost it at move 4, cell 3; cell 2 would have drawn.");
    }

    #[test]
    fn a_move_judged_by_what_it_led_to_gets_the_verdict_that_it_had_before() {
        let (mut master, mut dice) = (Master::default(), crate::ai::dice_for(1, 0));
        for variant in [Variant::Classic, Variant::Numerical, Variant::Cube].repeat(10) {
            let game = Game::play_out(variant, |at| {
                rand::seq::IteratorRandom::choose(at.moves(), &mut dice)
            });
            for (before, played) in game.history() {
                let verdict =
                    future::block_on(judging_last_move(&before.after(played), None, &mut master));
                assert!(
                    master.analyse(&before).moves.contains(&(played, verdict)),
                    "{before}, {played}"
                );
            }
        }
    }

    #[test]
    fn a_draw_and_a_hopeless_game_blame_no_move() {
        assert_eq!(review_of(Variant::Classic, &[1, 5, 9, 2, 8, 7, 3, 6, 4]), None);
        let hopeless = review_of(Variant::Cube, &[14, 1, 5, 23, 6, 4, 22]).unwrap();
        assert!(hopeless.starts_with("No move lost it"), "{hopeless}");
    }

    #[test]
    #[ignore = "slow"]
    fn at_qubic_a_guess_is_called_a_guess() {
        let proved = review_of(Variant::Qubic, &[1, 22, 2, 43, 3, 64, 4]).unwrap();
        assert_eq!(proved, "O lost it at move 6, cell 64; cell 4 would have won.");
        let review = review_of(Variant::Qubic, &[2, 7, 6, 12, 10, 64, 14]).unwrap();
        assert!(review.contains("move 6, cell 64") && review.contains("cannot prove"), "{review}");
        let open = Position::empty(Variant::Ultimate);
        let (_, advice) = hint(&open, &Master::default().analyse(&open), Naming::Numbers).unwrap();
        assert!(advice.contains("not a proof"), "{advice}");
    }
}
