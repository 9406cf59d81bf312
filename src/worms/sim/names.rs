//! What teams and worms are called unless a player says otherwise.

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
