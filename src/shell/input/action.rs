//! Everything a player can ask for, with the keys and gamepad inputs that ask for it by default.

use bevy::prelude::GamepadAxis::{LeftStickX, LeftStickY, RightStickX, RightStickY};
use bevy::prelude::GamepadButton::{
    DPadDown, DPadLeft, DPadRight, DPadUp, East, LeftThumb, LeftTrigger, LeftTrigger2, North,
    RightThumb, RightTrigger, RightTrigger2, Select, South, Start, West,
};
use bevy::prelude::{GamepadAxis, GamepadButton, KeyCode};

use Pad::{Button, Minus, Plus};

/// A gamepad button, or a stick pushed one way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Pad {
    Button(GamepadButton),
    Plus(GamepadAxis),
    Minus(GamepadAxis),
}

/// When an action applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Group {
    Menus,
    Anywhere,
    Camera,
    Board,
    Worms,
    Spectating,
}

impl Group {
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Menus => "Menus",
            Self::Anywhere => "Anywhere",
            Self::Camera => "Camera",
            Self::Board => "Tic-tac-toe",
            Self::Worms => "Worms",
            Self::Spectating => "Spectating",
        }
    }

    /// Whether one key cannot serve both groups. Menus come with the board, whose cursor they move.
    pub(super) fn overlaps(self, other: Self) -> bool {
        match (self, other) {
            (Self::Menus, game) | (game, Self::Menus) => matches!(game, Self::Menus | Self::Board),
            (Self::Anywhere | Self::Camera, _) | (_, Self::Anywhere | Self::Camera) => true,
            _ => self == other,
        }
    }
}

struct Spec {
    action: Action,
    group: Group,
    name: &'static str,
    label: &'static str,
    keys: &'static [KeyCode],
    pad: &'static [Pad],
}

/// Declares the enum and its table together, so that no action can lack a row.
macro_rules! actions {
    ($($group:ident { $($action:ident $name:literal $label:literal [$($key:ident),*] $pad:expr;)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Action { $($($action,)*)* }

        const SPECS: &[Spec] = &[$($(Spec {
            action: Action::$action,
            group: Group::$group,
            name: $name,
            label: $label,
            keys: &[$(KeyCode::$key),*],
            pad: &$pad,
        },)*)*];
    };
}

actions! {
    Menus {
        Up "up" "Up" [ArrowUp, KeyW] [Button(DPadUp), Plus(LeftStickY)];
        Down "down" "Down" [ArrowDown, KeyS] [Button(DPadDown), Minus(LeftStickY)];
        Left "left" "Left" [ArrowLeft, KeyA] [Button(DPadLeft), Minus(LeftStickX)];
        Right "right" "Right" [ArrowRight, KeyD] [Button(DPadRight), Plus(LeftStickX)];
        Confirm "confirm" "Choose" [Enter, Space, NumpadEnter] [Button(South)];
        Back "back" "Back" [Escape] [Button(East)];
    }
    Anywhere {
        Pause "pause" "Pause menu" [Escape] [Button(Start)];
        Help "help" "Rules and controls" [F1] [Button(Select)];
        FrameRate "frame_rate" "Frame rate" [F3] [];
        Screenshot "screenshot" "Screenshot" [F12] [];
    }
    Camera {
        LookUp "look_up" "Camera up" [KeyI] [Plus(RightStickY)];
        LookDown "look_down" "Camera down" [KeyK] [Minus(RightStickY)];
        LookLeft "look_left" "Camera left" [KeyJ] [Minus(RightStickX)];
        LookRight "look_right" "Camera right" [KeyL] [Plus(RightStickX)];
        ZoomIn "zoom_in" "Zoom in" [Equal, NumpadAdd] [Button(RightThumb)];
        ZoomOut "zoom_out" "Zoom out" [Minus, NumpadSubtract] [Button(LeftThumb)];
    }
    Board {
        LayerUp "layer_up" "Layer up, or next number" [KeyE, PageUp] [Button(RightTrigger)];
        LayerDown "layer_down" "Layer down, or last number" [KeyQ, PageDown] [Button(LeftTrigger)];
        Spread "spread" "Spread the layers" [Tab] [Button(East)];
        Undo "undo" "Undo" [KeyZ] [Button(LeftTrigger2)];
        Redo "redo" "Redo" [KeyX] [Button(RightTrigger2)];
        Hint "hint" "Hint" [KeyH] [Button(West)];
        Verdicts "verdicts" "Coach's verdicts" [KeyC] [Button(North)];
        Memory "memory" "Learner's memory" [KeyM] [];
    }
    Worms {
        WalkLeft "walk_left" "Walk left" [ArrowLeft, KeyA] [Button(DPadLeft), Minus(LeftStickX)];
        WalkRight "walk_right" "Walk right" [ArrowRight, KeyD] [Button(DPadRight), Plus(LeftStickX)];
        AimUp "aim_up" "Aim up" [ArrowUp, KeyW] [Button(DPadUp), Plus(LeftStickY)];
        AimDown "aim_down" "Aim down" [ArrowDown, KeyS] [Button(DPadDown), Minus(LeftStickY)];
        FineAim "fine_aim" "Fine aim (hold)" [ShiftLeft, ShiftRight] [Button(LeftTrigger2)];
        Jump "jump" "Jump" [Enter] [Button(South)];
        Fire "fire" "Fire (hold to charge)" [Space] [Button(RightTrigger2)];
        NextWeapon "next_weapon" "Next weapon" [KeyQ] [Button(RightTrigger)];
        PickWeapon "pick_weapon" "Weapon picker" [KeyE] [Button(North)];
        Fuse "fuse" "Fuse" [KeyF] [Button(West)];
        Skip "skip" "Skip the turn" [KeyX] [];
        WholeMap "whole_map" "Whole map" [Tab] [Button(LeftTrigger)];
    }
    Spectating {
        Freeze "freeze" "Stop and go" [Space] [Button(South)];
        Step "step" "One tick on" [Period] [Button(East)];
        Faster "faster" "Faster" [ArrowUp] [Button(DPadUp)];
        Slower "slower" "Slower" [ArrowDown] [Button(DPadDown)];
        EarlierTurn "earlier_turn" "Replay: turn before" [ArrowLeft] [Button(DPadLeft)];
        LaterTurn "later_turn" "Replay: next turn" [ArrowRight] [Button(DPadRight)];
        Mind "mind" "The AI's mind" [KeyM] [Button(North)];
        Follow "follow" "Follow a worm" [KeyF] [Button(RightTrigger)];
        Director "director" "Back to the director" [KeyD] [Button(West)];
        Overview "overview" "Whole map" [Tab] [Button(LeftTrigger)];
    }
}

impl Action {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        SPECS.iter().map(|spec| spec.action)
    }

    fn spec(self) -> &'static Spec {
        &SPECS[self as usize]
    }

    pub(crate) fn group(self) -> Group {
        self.spec().group
    }

    /// Its key in `settings.toml`.
    pub(crate) fn name(self) -> &'static str {
        self.spec().name
    }

    pub(crate) fn label(self) -> &'static str {
        self.spec().label
    }

    pub(super) fn default_keys(self) -> &'static [KeyCode] {
        self.spec().keys
    }

    pub(super) fn pad(self) -> &'static [Pad] {
        self.spec().pad
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_default_key_does_two_things_at_once() {
        for one in Action::all() {
            for other in Action::all().filter(|other| *other != one) {
                let shared =
                    one.default_keys().iter().any(|key| other.default_keys().contains(key));
                assert!(!(shared && one.group().overlaps(other.group())), "{one:?}, {other:?}");
            }
        }
    }
}
