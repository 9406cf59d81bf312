//! A tool moves its worm or changes the land, and hurts nobody.

use serde::{Deserialize, Serialize};

use crate::limits::{Checked, require, within};

/// Lengths are in metres.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tool {
    Rope {
        length: f32,
    },
    /// It comes down at `sink` m/s.
    Parachute {
        sink: f32,
    },
    /// It has fuel for so many `seconds` of lift.
    Jetpack {
        seconds: f32,
    },
    /// It cuts a tunnel along the aim, as far as that is between two elevations in `degrees`.
    Bore {
        length: f32,
        degrees: [f32; 2],
    },
    Teleport {},
    Girder {
        length: f32,
        reach: f32,
    },
}

impl Tool {
    /// It is used at a place that the player points at.
    pub fn is_placed(self) -> bool {
        matches!(self, Self::Teleport {} | Self::Girder { .. })
    }

    pub(super) fn check(self) -> Checked {
        match self {
            Self::Rope { length } => within(length, 2.0..=60.0, "length"),
            Self::Parachute { sink } => within(sink, 2.0..=8.0, "speed"),
            Self::Jetpack { seconds } => within(seconds, 0.5..=60.0, "time"),
            Self::Bore { length, degrees: [least, most] } => {
                within(length, 1.0..=30.0, "length")?;
                require(-90.0 <= least && least <= most && most <= 60.0, "angle")
            }
            Self::Teleport {} => Ok(()),
            Self::Girder { length, reach } => {
                within(length, 1.0..=12.0, "length")?;
                within(reach, 2.0..=1000.0, "reach")
            }
        }
    }
}
