//! Something that a player can ask for, with its usual keys and gamepad inputs, and the actions that
//! are no one game's.

use bevy::prelude::{GamepadAxis, GamepadButton, KeyCode};

/// A gamepad button, or a stick pushed one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pad {
    Button(GamepadButton),
    Plus(GamepadAxis),
    Minus(GamepadAxis),
}

/// Declared by [`action_group!`].
#[derive(Clone, Copy, Debug)]
pub struct Action {
    /// Its key in `settings.toml`, which no other action has.
    pub name: &'static str,
    pub label: &'static str,
    pub usual_keys: &'static [KeyCode],
    pub pad: &'static [Pad],
    /// It only saves presses, so it gives up its usual key to any action that a file puts there.
    pub is_shortcut: bool,
}

impl PartialEq for Action {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// Actions that apply at the same time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ActionGroup {
    pub title: &'static str,
    pub scope: Scope,
    pub actions: &'static [Action],
}

/// When a group's actions apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Menus,
    EveryGame,
    OneGame,
    /// A game that is also steered by the menus' actions, as a cursor is.
    OneGameAndMenus,
}

impl ActionGroup {
    /// Whether one key cannot serve both groups.
    pub(super) fn overlaps(&self, other: &Self) -> bool {
        match (self.scope, other.scope) {
            _ if self.title == other.title => true,
            (Scope::Menus, game) | (game, Scope::Menus) => game == Scope::OneGameAndMenus,
            (one, other) => one == Scope::EveryGame || other == Scope::EveryGame,
        }
    }
}

/// Declares a type with a constant for each action and a `GROUP` of them all, so that none can be
/// left out of the settings or the help.
#[macro_export]
macro_rules! action_group {
    ($owner:ident, $title:literal, $scope:ident;
     $($action:ident $name:literal $label:literal [$($key:ident),*] [$($kind:ident($pad:ident)),*]
       $(shortcut: $is_shortcut:literal)?;)*
    ) => {
        #[allow(unreachable_pub, reason = "only some are for other crates")]
        pub struct $owner;

        #[allow(unreachable_pub)]
        impl $owner {
            $(pub const $action: $crate::input::Action = {
                #[allow(unused_imports, reason = "an action may have no button, or no stick")]
                use bevy::prelude::{GamepadAxis::*, GamepadButton::*};
                $crate::input::Action {
                    name: $name,
                    label: $label,
                    usual_keys: &[$(bevy::prelude::KeyCode::$key),*],
                    pad: &[$($crate::input::Pad::$kind($pad)),*],
                    is_shortcut: false $(|| $is_shortcut)?,
                }
            };)*

            pub const GROUP: $crate::input::ActionGroup =
                $crate::input::ActionGroup {
                    title: $title,
                    scope: $crate::input::Scope::$scope,
                    actions: &[$(Self::$action),*],
                };
        }
    };
}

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
    CHAT "chat" "Chat, online" [KeyY] [] shortcut: true;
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
