//! The rules, as F1 gives them.

use super::actions::BoardAction;
use crate::shell::help::HelpPage;

pub(super) const HELP: HelpPage = HelpPage {
    actions: BoardAction::GROUP,
    paragraphs: &[
        "Classic: take turns to place a piece. Three of yours in a line win.",
        "Numerical: one player has the odd numbers and the other the even. Whoever \
         completes a line that sums to 15 wins, whoever's numbers are in it.",
        "Cube and Qubic: lines also run through the layers. Cube needs three in a line, \
         and Qubic four.",
        "Mouse: click a cell to play there. On the cubes, drag to orbit and scroll to zoom.",
        "A game with hints, verdicts or undo earns no achievement.",
    ],
};
