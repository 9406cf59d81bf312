//! What tic-tac-toe hands the shell: its actions, its page of help, its sounds and its achievements.

use shell::help::HelpPage;
use shell::{achievement_set, action_group, sound_set};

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

achievement_set! {
    BoardAchievement;
    FIRST_LINE "first_line" "Three in a row" "Beat any AI at tic-tac-toe" "winning line";
    FORK "fork" "Forked" "Beat Rules with a fork" "fork";
    HOLD_MASTER "hold_master" "Stalemate" "Hold Master to a draw" "scales";
    FIFTEEN "fifteen" "It all adds up" "Beat an AI at Numerical" "die";
    CUBE_WIN "cube_win" "Third dimension" "Beat an AI on the Cube" "cube";
    QUBIC_WIN "qubic_win" "Four deep" "Beat Rules or Master at Qubic" "large cube";
    TEACHER "teacher" "Teacher" "Train the Learner" "book";
}

action_group! {
    BoardAction, "Tic-tac-toe", OneGameAndMenus;
    LAYER_UP "layer_up" "Layer up, or next number" [KeyE, PageUp] [Button(RightTrigger)];
    LAYER_DOWN "layer_down" "Layer down, or last number" [KeyQ, PageDown] [Button(LeftTrigger)];
    SPREAD "spread" "Spread or close a cube" [Tab] [Button(East)];
    UNDO "undo" "Undo" [KeyZ] [Button(LeftTrigger2)];
    REDO "redo" "Redo" [KeyX] [Button(RightTrigger2)];
    HINT "hint" "Hint" [KeyH] [Button(West)];
    VERDICTS "verdicts" "Coach's verdicts" [KeyC] [Button(North)];
    THREATS "threats" "Warn of threats" [KeyT] [];
    MEMORY "memory" "Learner's memory" [KeyM] [];
}

sound_set! {
    BoardSound, clip;
    in_tune {}
    varied {
        PIECE_APPEAR => clip.tone((380.0, 760.0), 0.14, 0.2),
        PIECE_LAND => clip.tone((240.0, 150.0), 0.16, 0.55).noise((2600.0, 700.0), 0.05, 0.35),
    }
}
