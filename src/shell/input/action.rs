//! Something that a player can ask for, with the keys and gamepad inputs that ask for it by default.

use bevy::prelude::{GamepadAxis, GamepadButton, KeyCode};

/// A gamepad button, or a stick pushed one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Pad {
    Button(GamepadButton),
    Plus(GamepadAxis),
    Minus(GamepadAxis),
}

/// Declared by [`action_group!`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Action {
    /// Its key in `settings.toml`, which no other action has.
    pub(crate) name: &'static str,
    pub(crate) label: &'static str,
    pub(crate) usual_keys: &'static [KeyCode],
    pub(crate) pad: &'static [Pad],
    /// It only saves presses, so it gives up its usual key to any action that a file puts there.
    pub(crate) is_shortcut: bool,
}

impl PartialEq for Action {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// Actions that apply at the same time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ActionGroup {
    pub(crate) title: &'static str,
    pub(crate) scope: Scope,
    pub(crate) actions: &'static [Action],
}

/// When a group's actions apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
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
macro_rules! action_group {
    ($owner:ident, $title:literal, $scope:ident;
     $($action:ident $name:literal $label:literal [$($key:ident),*] [$($kind:ident($pad:ident)),*]
       $(shortcut: $is_shortcut:literal)?;)*
    ) => {
        pub(crate) struct $owner;

        impl $owner {
            $(pub(crate) const $action: $crate::shell::input::Action = {
                #[allow(unused_imports, reason = "an action may have no button, or no stick")]
                use bevy::prelude::{GamepadAxis::*, GamepadButton::*};
                $crate::shell::input::Action {
                    name: $name,
                    label: $label,
                    usual_keys: &[$(bevy::prelude::KeyCode::$key),*],
                    pad: &[$($crate::shell::input::Pad::$kind($pad)),*],
                    is_shortcut: false $(|| $is_shortcut)?,
                }
            };)*

            pub(crate) const GROUP: $crate::shell::input::ActionGroup =
                $crate::shell::input::ActionGroup {
                    title: $title,
                    scope: $crate::shell::input::Scope::$scope,
                    actions: &[$(Self::$action),*],
                };
        }
    };
}
pub(crate) use action_group;
