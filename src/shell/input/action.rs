//! Something that a player can ask for, with the keys and gamepad inputs that ask for it by default.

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
        pub struct $owner;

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
