//! The files beside this one, built into the game so that it needs none at run time.

/// A text file, by its name without the extension.
#[derive(Clone, Copy)]
pub struct File {
    pub name: &'static str,
    pub text: &'static str,
}

macro_rules! text_file {
    ($folder:literal, $name:literal, $extension:literal) => {
        $crate::File {
            name: $name,
            text: include_str!(concat!($folder, "/", $name, ".", $extension)),
        }
    };
}

/// A mission's design, and the buttons that win it.
pub struct Mission {
    pub design: File,
    pub solution: File,
}

macro_rules! missions {
    ($($name:literal)*) => {
        &[$(Mission {
            design: text_file!("missions", $name, "toml"),
            solution: text_file!("missions/solutions", $name, "txt"),
        }),*]
    };
}

/// In the order in which they are played.
pub static LESSONS: &[Mission] = missions! {
    "first-steps" "into-the-wind" "short-fuse" "up-close" "swing-time" "dig-and-build"
};

/// In the order in which they are played.
pub static CAMPAIGN: &[Mission] = missions! {
    "beach-party" "domino" "sitting-ducks" "high-tide" "the-professor"
    "supply-run" "moon-shot" "the-siege" "sky-bridge" "last-stand"
    "mole-hunt" "crosses-win" "long-shots" "sinking-feeling" "king-crater"
};

pub static PUZZLES: &str = include_str!("puzzles.txt");
pub static QUBIC_BOOK: &str = include_str!("qubic.book");

pub mod schemes {
    pub static BASIC: &str = include_str!("schemes/basic.toml");
    pub static CLASSIC: &str = include_str!("schemes/classic.toml");
    pub static STANDARD: &str = include_str!("schemes/standard.toml");
}

pub mod shaders {
    use super::File;

    pub static CLAY: File = text_file!("shaders", "clay", "wgsl");
    pub static ENLARGE: File = text_file!("shaders", "enlarge", "wgsl");
    pub static LAND: File = text_file!("shaders", "land", "wgsl");
    pub static SCENE_PIXEL: File = text_file!("shaders", "scene_pixel", "wgsl");
    pub static SKY: File = text_file!("shaders", "sky", "wgsl");
    pub static SUNLIGHT: File = text_file!("shaders", "sunlight", "wgsl");
    pub static WATER: File = text_file!("shaders", "water", "wgsl");
}
