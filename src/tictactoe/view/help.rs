//! The rules, as F1 gives them.

use shell::help::HelpPage;

use super::actions::BoardAction;

pub(super) const HELP: HelpPage = HelpPage {
    actions: BoardAction::GROUP,
    paragraphs: &[
        "Classic: three of yours in a line win.",
        "Numerical: one player has the odd numbers and the other the even. Whoever \
         completes a line that sums to 15 wins, whoever's numbers are in it.",
        "Cube and Qubic: lines also run through the layers. Cube needs three in a line, \
         and Qubic four. Rods show the lines through a cell, in the colour of who holds them.",
        "Ultimate: win three small boards in a line. Where you play in a small board picks \
         your rival's board; if it is finished, any open one.",
        "With undo, a hint, verdicts or memory, a game earns nothing.",
    ],
    by_touch: &[
        "Tap a tile to play there. In Numerical, first tap a number in your tray.",
        "On the larger boards, tap the flat grid, or tap a tile twice. Drag a cube to turn it, and pinch to zoom.",
    ],
};
