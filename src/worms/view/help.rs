//! The rules, as F1 gives them.

use shell::help::HelpPage;

use super::actions::{SpectatorAction, WormAction};

pub const PLAYING_HELP: HelpPage = HelpPage {
    actions: WormAction::GROUP,
    paragraphs: &[
        "Teams take turns, one worm at a time. Walk, aim, hold fire to charge and let go. \
         The last team alive wins.",
        "Blasts hurt and throw worms, and water drowns them. Wind bends the bazooka. A \
         long fall hurts, and getting hurt ends your turn.",
        "The picker shows every weapon and tool. The key beside each row steps through it, \
         even with the picker closed.",
        "Crates hold health or weapons. Mines and barrels explode. In sudden death the \
         water rises.",
        "Mouse: hold the left button to aim at the pointer and charge, and let go to \
         fire. Drag with the right button to look around, and scroll to zoom.",
    ],
    by_touch: &[
        "The keys along the bottom change with the weapon in hand. Tap Jump twice for a back-flip.",
        "Hold a finger where you want to aim, and lift it to fire. The longer you hold, the \
         harder the shot. A short tap only aims.",
        "To choose a target or a place, touch it, and then press the key on the right.",
        "Use two fingers to look around, and pinch to zoom.",
    ],
};

pub const SPECTATING_HELP: HelpPage = HelpPage {
    actions: SpectatorAction::GROUP,
    paragraphs: &[
        "The director follows the action. Take the camera whenever you like, and hand it \
         back with one key.",
        "The AI's mind shows what a worm is thinking and the buttons it presses. It has \
         the same buttons as you.",
        "In a replay, click the timeline to go to a turn, and take over any team from the \
         pause menu. The recording stays as it was.",
        "Mouse: drag to look around, and scroll to zoom.",
    ],
    by_touch: &["Drag to look around, and pinch to zoom. The keys along the bottom do the rest."],
};
