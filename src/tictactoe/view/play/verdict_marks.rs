//! The letters and the colour that stand for a verdict, wherever it is shown.

use bevy::prelude::*;
use shell::theme;
use shell::typography::capitalised;
use tictactoe_game::ai::Verdict;

pub(super) fn brief_verdict(verdict: Verdict) -> String {
    match verdict {
        Verdict::Win(length) | Verdict::Loss(length) => {
            let bound = if length.exact { "" } else { "≤" };
            format!("{}{bound}{}", capitalised(&verdict.name()[..1]), length.plies)
        }
        Verdict::Draw(_) => "D".to_owned(),
        Verdict::Unknown => "?".to_owned(),
    }
}

pub(super) fn verdict_colour(verdict: Verdict) -> Color {
    match verdict {
        Verdict::Win(_) => theme::LEAF.mix(&theme::CREAM, 0.25),
        Verdict::Draw { .. } => theme::GOLD,
        Verdict::Loss(_) => theme::CORAL.mix(&theme::CREAM, 0.35),
        Verdict::Unknown => theme::CREAM,
    }
}
