//! What a player can ask for at a board. The cursor moves by the menus' actions.

use shell::action_group;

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
