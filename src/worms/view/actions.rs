//! What a player or a spectator can ask for in a match, and the pages of F1 that explain it.

use shell::action_group;
use shell::help::HelpPage;

action_group! {
    WormAction, "Worms", OneGame;
    WALK_LEFT "walk_left" "Walk left" [ArrowLeft, KeyA] [Button(DPadLeft), Minus(LeftStickX)];
    WALK_RIGHT "walk_right" "Walk right" [ArrowRight, KeyD] [Button(DPadRight), Plus(LeftStickX)];
    AIM_UP "aim_up" "Aim up" [ArrowUp, KeyW] [Button(DPadUp), Plus(LeftStickY)];
    AIM_DOWN "aim_down" "Aim down" [ArrowDown, KeyS] [Button(DPadDown), Minus(LeftStickY)];
    FINE_AIM "fine_aim" "Fine aim (hold)" [ShiftLeft, ShiftRight] [Button(LeftTrigger2)];
    JUMP "jump" "Jump" [Enter] [Button(South)];
    FIRE "fire" "Fire (hold to charge)" [Space] [Button(RightTrigger2)];
    NEXT_WEAPON "next_weapon" "Next weapon" [KeyQ] [Button(RightTrigger)];
    PICK_WEAPON "pick_weapon" "Weapon picker" [KeyE] [Button(North)];
    FUSE "fuse" "Fuse" [KeyF] [Button(West)];
    SKIP "skip" "Skip the turn" [KeyX] [];
    WHOLE_MAP "whole_map" "Whole map" [Tab] [Button(LeftTrigger)];
    RETRY "retry" "Retry the mission" [KeyR] [] shortcut: true;
    WEAPON_ROW_1 "weapon_row_1" "Weapon in row 1" [Digit1] [] shortcut: true;
    WEAPON_ROW_2 "weapon_row_2" "Weapon in row 2" [Digit2] [] shortcut: true;
    WEAPON_ROW_3 "weapon_row_3" "Weapon in row 3" [Digit3] [] shortcut: true;
    WEAPON_ROW_4 "weapon_row_4" "Weapon in row 4" [Digit4] [] shortcut: true;
    WEAPON_ROW_5 "weapon_row_5" "Weapon in row 5" [Digit5] [] shortcut: true;
}

action_group! {
    SpectatorAction, "Spectating", OneGame;
    FREEZE "freeze" "Stop and go" [Space] [Button(South)];
    STEP "step" "One tick on" [Period] [Button(East)];
    FASTER "faster" "Faster" [ArrowUp] [Button(DPadUp)];
    SLOWER "slower" "Slower" [ArrowDown] [Button(DPadDown)];
    EARLIER_TURN "earlier_turn" "Replay: turn before" [ArrowLeft] [Button(DPadLeft)];
    LATER_TURN "later_turn" "Replay: next turn" [ArrowRight] [Button(DPadRight)];
    MIND "mind" "The AI's mind" [KeyM] [Button(North)];
    FOLLOW "follow" "Follow a worm" [KeyF] [Button(RightTrigger)];
    DIRECTOR "director" "Back to the director" [KeyD] [Button(West)];
    OVERVIEW "overview" "Whole map" [Tab] [Button(LeftTrigger)];
    SKIP_TO_RESULT "skip_to_result" "Skip to the result" [Enter] [Button(RightTrigger2)] shortcut: true;
}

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
