//! The actions that are no one game's.

use crate::action_group;

action_group! {
    MenuAction, "Menus", Menus;
    UP "up" "Up" [ArrowUp, KeyW] [Button(DPadUp), Plus(LeftStickY)];
    DOWN "down" "Down" [ArrowDown, KeyS] [Button(DPadDown), Minus(LeftStickY)];
    LEFT "left" "Left" [ArrowLeft, KeyA] [Button(DPadLeft), Minus(LeftStickX)];
    RIGHT "right" "Right" [ArrowRight, KeyD] [Button(DPadRight), Plus(LeftStickX)];
    CONFIRM "confirm" "Choose" [Enter, Space, NumpadEnter] [Button(South)];
    BACK "back" "Back" [Escape] [Button(East)];
}

action_group! {
    GlobalAction, "Anywhere", EveryGame;
    PAUSE "pause" "Pause menu" [Escape] [Button(Start)];
    HELP "help" "Rules and controls" [F1] [Button(Select)];
    FRAME_RATE "frame_rate" "Frame rate" [F3] [];
    SCREENSHOT "screenshot" "Screenshot" [F12] [];
}

action_group! {
    CameraAction, "Camera", EveryGame;
    LOOK_UP "look_up" "Camera up" [KeyI] [Plus(RightStickY)];
    LOOK_DOWN "look_down" "Camera down" [KeyK] [Minus(RightStickY)];
    LOOK_LEFT "look_left" "Camera left" [KeyJ] [Minus(RightStickX)];
    LOOK_RIGHT "look_right" "Camera right" [KeyL] [Plus(RightStickX)];
    ZOOM_IN "zoom_in" "Zoom in" [Equal, NumpadAdd] [Button(RightThumb)];
    ZOOM_OUT "zoom_out" "Zoom out" [Minus, NumpadSubtract] [Button(LeftThumb)];
}
