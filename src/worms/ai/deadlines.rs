//! How the AI shares out a turn's clock. A short turn leaves it less to spare.

use worms_sim::{Match, Ticks};

/// With this much on the clock it stops walking, and takes the best shot it has.
pub(super) fn last_call(game: &Match) -> Ticks {
    within_turn(game, 5.0, 0.7)
}

/// With this much on the clock it stops thinking, or waiting for a victim to land.
pub(super) fn no_time_to_think(game: &Match) -> Ticks {
    within_turn(game, 3.5, 0.58)
}

/// What it sets aside for looking round, before it walks.
pub(super) fn surveying_time(game: &Match) -> Ticks {
    within_turn(game, 2.0, 0.07)
}

/// So many seconds, or a share of the whole turn if that is less.
fn within_turn(game: &Match, seconds: f32, share: f32) -> Ticks {
    Ticks::from_seconds(seconds.min(share * game.rules().turn_time.seconds()))
}
