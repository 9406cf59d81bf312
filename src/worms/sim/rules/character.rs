//! A team's names, looks and temperament. They change no rule, and files store them by name.

use strum::{EnumString, IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outfit {
    pub hat: Hat,
    pub grave: Grave,
    pub voice: Voice,
}

impl Outfit {
    /// The default stands in for any that this release does not have.
    pub fn named(hat: &str, grave: &str, voice: &str) -> Self {
        Self {
            hat: hat.parse().unwrap_or_default(),
            grave: grave.parse().unwrap_or_default(),
            voice: voice.parse().unwrap_or_default(),
        }
    }
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Hat {
    #[default]
    Helmet,
    Cap,
    Bandana,
    #[strum(serialize = "party hat")]
    Party,
    #[strum(serialize = "top hat")]
    Top,
    #[strum(serialize = "chef's hat")]
    Chef,
    #[strum(serialize = "viking helmet")]
    Viking,
    #[strum(serialize = "pirate hat")]
    Pirate,
    #[strum(serialize = "wizard's hat")]
    Wizard,
    Crown,
}

impl Hat {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Grave {
    #[default]
    Headstone,
    Cross,
    Flower,
    Nought,
    Anchor,
    Obelisk,
    Trophy,
}

impl Grave {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Voice {
    #[default]
    Chirpy,
    Squeaky,
    Gruff,
    Robot,
    Opera,
}

impl Voice {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// It changes what an AI prefers, and no rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Temperament {
    Sniper,
    Brawler,
    Acrobat,
    Digger,
    Coward,
}

impl Temperament {
    pub const ALL: [Self; 5] =
        [Self::Sniper, Self::Brawler, Self::Acrobat, Self::Digger, Self::Coward];

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|temperament| temperament.name() == name)
    }
}

/// The teams in the order of their colours, each with its sixteen worms.
pub(super) const USUAL_NAMES: [(&str, &str); 8] = [
    (
        "Red",
        "Chilli Ember Radish Rusty Salsa Cinder Paprika Brick Ketchup Scorch Rhubarb Flare Cherry Magma Beet Wasabi",
    ),
    (
        "Blue",
        "Skipper Bosun Squid Barnacle Kipper Anchor Puddle Sprat Dinghy Krill Bilge Limpet Splosh Haddock Buoy Winkle",
    ),
    (
        "Yellow",
        "Custard Waffle Nacho Crumpet Butter Noodle Mustard Pancake Lemon Toast Cheddar Yolk Popcorn Biscuit Honey Fudge",
    ),
    (
        "Green",
        "Sprout Pickle Moss Nettle Gherkin Fern Bogey Clover Turnip Thistle Pesto Mulch Radicle Twig Compost Leek",
    ),
    (
        "Purple",
        "Baron Duchess Earl Jester Squire Regent Dame Viscount Herald Bishop Countess Knave Abbot Sultan Marquis Page",
    ),
    (
        "Orange",
        "Banjo Kazoo Bongo Tuba Fiddle Oboe Cymbal Piccolo Bugle Tempo Jingle Ukulele Polka Riff Gong Yodel",
    ),
    (
        "Cyan",
        "Pixel Widget Glitch Sprocket Gizmo Nibble Diode Servo Cog Laser Modem Sparky Bleep Ratchet Fuse Quark",
    ),
    (
        "White",
        "Frosty Sleet Igloo Mitten Yeti Flurry Slush Icicle Muffler Blizzard Sorbet Tundra Chalk Fluff Marble Spook",
    ),
];
