//! What earns a mission's second and third stars.

use std::fmt;

use serde::Deserialize;
use worms_sim::{Match, Ticks};

use super::deeds::{Deeds, health_of_players_side};

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Merit {
    // At most so many.
    Turns(u32),
    Seconds(u32),
    Tools(u32),
    Unhurt,
    NoLosses,
    // At least so many.
    Health(u32),
    Crates(u32),
    Drownings(u32),
}

impl Merit {
    /// It would count if the mission were won now.
    pub(super) fn holds(self, game: &Match, deeds: &Deeds) -> bool {
        match self {
            Self::Turns(most) => deeds.turns <= most,
            Self::Seconds(most) => deeds.time.0 <= most * Ticks::PER_SECOND,
            Self::Tools(most) => deeds.tools_used <= most,
            Self::Unhurt => deeds.damage_taken == 0,
            Self::NoLosses => deeds.worms_lost == 0,
            Self::Health(least) => health_of_players_side(game) >= least,
            Self::Crates(least) => deeds.crates >= least,
            Self::Drownings(least) => deeds.enemies_drowned >= least,
        }
    }
}

impl fmt::Display for Merit {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Turns(1) => write!(out, "Win in one turn"),
            Self::Turns(turns) => write!(out, "Win within {turns} turns"),
            Self::Seconds(seconds) => write!(out, "Take under {seconds} seconds"),
            Self::Tools(0) => write!(out, "Use no tool"),
            Self::Tools(1) => write!(out, "Use one tool at most"),
            Self::Tools(tools) => write!(out, "Use {tools} tools at most"),
            Self::Unhurt => write!(out, "Take no damage"),
            Self::NoLosses => write!(out, "Lose no worm"),
            Self::Health(health) => write!(out, "Keep {health} health in all"),
            Self::Crates(1) => write!(out, "Collect a crate"),
            Self::Crates(crates) => write!(out, "Collect {crates} crates"),
            Self::Drownings(1) => write!(out, "Drown an enemy"),
            Self::Drownings(worms) => write!(out, "Drown {worms} enemies"),
        }
    }
}
