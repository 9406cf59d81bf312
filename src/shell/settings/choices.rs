//! The settings that are one of a few words.

pub(super) trait Choice {
    fn names(&self) -> &'static [&'static str];
    /// These two count through [`Self::names`].
    fn index(&self) -> usize;
    fn choose(&mut self, index: usize);
}

/// Declares an enum that is a [`Choice`].
macro_rules! choice {
    ($choice:ident { $($(#[$doc:meta])* $variant:ident $name:literal,)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum $choice {
            $($(#[$doc])* $variant,)*
        }

        impl Choice for $choice {
            fn names(&self) -> &'static [&'static str] {
                &[$($name),*]
            }

            fn index(&self) -> usize {
                *self as usize
            }

            fn choose(&mut self, index: usize) {
                *self = [$(Self::$variant),*][index];
            }
        }
    };
}

choice!(Quality {
    /// Low on a software renderer, and high otherwise.
    Auto "auto",
    Low "low",
    High "high",
});

choice!(AimPreview {
    /// On for one person against the weakest opponents.
    Auto "auto",
    On "on",
    Off "off",
});

choice!(AiSpeed {
    Normal "normal",
    Fast "fast",
    Fastest "fastest",
});
