//! An achievement, and how a game declares its own.

use bevy::prelude::*;

/// As a message: the player has just done this. It is earned the first time, and ignored afterwards.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Achievement {
    /// Stored in profiles, so it never changes.
    pub id: &'static str,
    pub title: &'static str,
    pub task: &'static str,
    /// A name in [`Pictures`](crate::pictures::Pictures).
    pub picture: &'static str,
}

/// Every achievement there is.
#[derive(Resource)]
pub(crate) struct Achievements(pub Vec<Achievement>);

/// Declares a type with a constant for each achievement, and `ALL` of them for the gallery.
#[macro_export]
macro_rules! achievement_set {
    ($owner:ident; $($name:ident $id:literal $title:literal $task:literal $picture:literal;)*) => {
        #[allow(unreachable_pub, reason = "only some are for other crates")]
        pub struct $owner;

        #[allow(unreachable_pub)]
        impl $owner {
            $(pub const $name: $crate::profile::Achievement =
                $crate::profile::Achievement {
                    id: $id, title: $title, task: $task, picture: $picture
                };)*

            pub const ALL: &[$crate::profile::Achievement] = &[$(Self::$name),*];
        }
    };
}
