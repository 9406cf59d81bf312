//! The five boards.

use std::fmt;
use std::sync::LazyLock;

use super::Side;
use super::geometry::Geometry;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, clap::ValueEnum)]
pub enum Variant {
    /// Three in a row on a 3×3 board
    #[default]
    Classic,
    /// Odd numbers against even; a line that sums to 15 wins
    Numerical,
    /// Three in a row in a 3×3×3 cube
    Cube,
    /// Four in a row in a 4×4×4 cube
    Qubic,
    /// Nine small boards in a large one; your cell picks the rival's board
    Ultimate,
}

impl Variant {
    pub const ALL: [Self; 5] =
        [Self::Classic, Self::Numerical, Self::Cube, Self::Qubic, Self::Ultimate];

    pub fn geometry(self) -> &'static Geometry {
        static SQUARE: LazyLock<Geometry> = LazyLock::new(|| Geometry::new(3, 1));
        static CUBE: LazyLock<Geometry> = LazyLock::new(|| Geometry::new(3, 3));
        static QUBIC: LazyLock<Geometry> = LazyLock::new(|| Geometry::new(4, 4));
        static ULTIMATE: LazyLock<Geometry> = LazyLock::new(Geometry::ultimate);
        match self {
            Self::Classic | Self::Numerical => &SQUARE,
            Self::Cube => &CUBE,
            Self::Qubic => &QUBIC,
            Self::Ultimate => &ULTIMATE,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Numerical => "numerical",
            Self::Cube => "cube",
            Self::Qubic => "qubic",
            Self::Ultimate => "ultimate",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|variant| variant.name() == name)
    }

    /// Whether it has only nine cells.
    pub fn is_small(self) -> bool {
        matches!(self, Self::Classic | Self::Numerical)
    }

    /// How to win, in a sentence.
    pub fn goal(self) -> &'static str {
        match self {
            Self::Classic => "Get three in a row.",
            Self::Numerical => "Finish a line of three that sums to 15, with anyone's numbers.",
            Self::Cube => "Get three in a row, in any direction through the cube.",
            Self::Qubic => "Get four in a row, in any direction through the cube.",
            Self::Ultimate => {
                "Win three small boards in a row. Your cell picks your rival's board."
            }
        }
    }

    pub fn side_name(self, side: Side) -> &'static str {
        match (self, side) {
            (Self::Numerical, Side::First) => "Odd",
            (Self::Numerical, Side::Second) => "Even",
            (_, Side::First) => "X",
            (_, Side::Second) => "O",
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}
