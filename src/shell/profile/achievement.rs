//! An achievement, and how a game declares its own.

use bevy::prelude::*;

/// As a message: the player has just done this. It is earned the first time, and ignored afterwards.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Achievement {
    /// Stored in profiles, so it never changes.
    pub(crate) id: &'static str,
    pub(crate) title: &'static str,
    pub(crate) task: &'static str,
    /// A name in [`Pictures`](crate::shell::pictures::Pictures).
    pub(crate) picture: &'static str,
}

/// Every achievement there is.
#[derive(Resource)]
pub(in crate::shell) struct Achievements(pub(in crate::shell) Vec<Achievement>);

/// Declares a type with a constant for each achievement, and `ALL` of them for the gallery.
macro_rules! achievement_set {
    ($owner:ident; $($name:ident $id:literal $title:literal $task:literal $picture:literal;)*) => {
        pub(crate) struct $owner;

        impl $owner {
            $(pub(crate) const $name: $crate::shell::profile::Achievement =
                $crate::shell::profile::Achievement {
                    id: $id, title: $title, task: $task, picture: $picture
                };)*

            pub(crate) const ALL: &[$crate::shell::profile::Achievement] = &[$(Self::$name),*];
        }
    };
}
pub(crate) use achievement_set;
