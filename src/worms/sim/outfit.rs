//! How a team looks and sounds. It changes nothing in the play, and files store it by name.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outfit {
    pub hat: Hat,
    pub grave: Grave,
    pub voice: Voice,
}

/// Declares an enum whose first variant is its default, with a name for each.
macro_rules! named_choices {
    ($choice:ident: $first:ident $first_name:literal, $($variant:ident $name:literal),*) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub enum $choice {
            #[default]
            $first,
            $($variant),*
        }

        impl $choice {
            pub const ALL: &[Self] = &[Self::$first, $(Self::$variant),*];

            pub fn name(self) -> &'static str {
                match self {
                    Self::$first => $first_name,
                    $(Self::$variant => $name),*
                }
            }

            /// The default stands in for one that this release does not have.
            pub fn named(name: &str) -> Self {
                Self::ALL.iter().copied().find(|each| each.name() == name).unwrap_or_default()
            }
        }
    };
}

named_choices! {
    Hat: Helmet "helmet", Cap "cap", Bandana "bandana", Party "party hat", Top "top hat",
    Chef "chef's hat", Viking "viking helmet", Pirate "pirate hat", Wizard "wizard's hat",
    Crown "crown"
}

named_choices! {
    Grave: Headstone "headstone", Cross "cross", Flower "flower", Nought "nought", Anchor "anchor",
    Obelisk "obelisk", Trophy "trophy"
}

named_choices! {
    Voice: Chirpy "chirpy", Squeaky "squeaky", Gruff "gruff", Robot "robot", Opera "opera"
}
