//! What the AI is thinking, laid open for spectators and the trace.

use bevy::math::Vec2;
use worms_sim::{Level, WeaponId, WormId};

/// Every level goes through these in order. A plan that goes wrong goes back to `Approach`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum State {
    ChooseStrategy,
    TakePosition,
    ChooseTarget,
    Approach,
    Aim,
    Fire,
}

impl State {
    pub const ALL: [Self; 6] = [
        Self::ChooseStrategy,
        Self::TakePosition,
        Self::ChooseTarget,
        Self::Approach,
        Self::Aim,
        Self::Fire,
    ];

    /// As the trace gives it.
    pub fn name(self) -> &'static str {
        match self {
            Self::ChooseStrategy => "choose_strategy",
            Self::TakePosition => "take_position",
            Self::ChooseTarget => "choose_target",
            Self::Approach => "approach",
            Self::Aim => "aim",
            Self::Fire => "fire",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    Spread,
    Centre,
    Stay,
    FetchCrate,
    /// Only from the master up does it search for where the best shot is.
    Vantage,
    Climb,
    CloseIn,
    /// These three come of a temperament.
    Perch,
    ShowOff,
    KeepAway,
}

impl Strategy {
    pub fn describe(self) -> &'static str {
        match self {
            Self::Spread => "get away from team-mates",
            Self::Centre => "head for the middle",
            Self::Stay => "stay put",
            Self::FetchCrate => "fetch a crate",
            Self::Vantage => "go where the best shot is",
            Self::CloseIn => "close in on the enemy",
            Self::Climb => "get above the water",
            Self::Perch => "find a high perch",
            Self::ShowOff => "take to the air",
            Self::KeepAway => "keep well away",
        }
    }
}

/// A shot that the AI has considered.
#[derive(Clone, Debug)]
pub struct Trajectory {
    pub weapon: WeaponId,
    /// From the muzzle to where the AI expects it to end.
    pub path: Vec<Vec2>,
    /// Roughly the health that it would cost enemies, less what it would cost friends.
    pub worth: f32,
}

#[derive(Clone, Debug)]
pub struct Mind {
    pub level: Level,
    pub worm: WormId,
    pub state: State,
    pub strategy: Option<Strategy>,
    /// The way it means to go, ending at its destination. Empty when it is going nowhere.
    pub route: Vec<Vec2>,
    pub target: Option<WormId>,
    /// The best few of the shots that it weighed, best first.
    pub weighed: Vec<Trajectory>,
    pub chosen: Option<Trajectory>,
    /// How many shots it has tried in its head this turn.
    pub shots_tried: u32,
}

impl Mind {
    pub(super) fn new(level: Level, worm: WormId) -> Self {
        Self {
            level,
            worm,
            state: State::ChooseStrategy,
            strategy: None,
            route: Vec::new(),
            target: None,
            weighed: Vec::new(),
            chosen: None,
            shots_tried: 0,
        }
    }
}
