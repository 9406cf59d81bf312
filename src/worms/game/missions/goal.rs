//! The steps of a mission, and when each is done.

use bevy::math::Vec2;
use serde::Deserialize;
use worms_sim::{Match, Placed, PropKind, Worm};

use super::deeds::{Deeds, PLAYER, is_players_turn_next};

/// A worm this near a flag has reached it, in metres.
const FLAG_REACH: f32 = 1.7;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// What the screen asks for.
    pub say: String,
    #[serde(default)]
    pub keys: Vec<Key>,
    pub until: Objective,
}

/// A control that a step teaches. The view knows which key that is.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Key {
    Walk,
    Jump,
    BackFlip,
    Aim,
    Fire,
    Weapons,
    Fuse,
    Swing,
    Reel,
    Cursor,
    Fly,
    Steer,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Objective {
    /// A flag stands on the first ground below this place.
    Reach([f32; 2]),
    /// The worm with this name.
    Beat(String),
    BeatAll,
    Collect(u32),
    /// So many turns, and the enemy's answer to the last.
    Survive(u32),
    /// These two only prepare for the next step.
    Take(String),
    Fuse(u8),
}

impl Objective {
    pub(super) fn is_met(&self, game: &Match, deeds: &Deeds) -> bool {
        let player = || game.active_worm().filter(|worm| worm.team() == PLAYER);
        match self {
            Self::Reach(_) => player()
                .zip(self.flag(game))
                .is_some_and(|(worm, flag)| is_at_flag(game, worm.position, flag)),
            Self::Beat(_) | Self::BeatAll => self.quarry(game).next().is_none(),
            Self::Collect(crates) => deeds.crates >= *crates,
            Self::Survive(turns) => deeds.turns >= *turns && is_players_turn_next(game),
            Self::Take(weapon) => player().is_some() && game.weapon_in_hand().name == *weapon,
            Self::Fuse(seconds) => player().is_some() && game.selection().fuse_seconds == *seconds,
        }
    }

    pub(super) fn is_preparation(&self) -> bool {
        matches!(self, Self::Take(_) | Self::Fuse(_))
    }

    /// Where a worm would stand at its foot. It sinks as the ground under it is blown away.
    pub fn flag(&self, game: &Match) -> Option<Vec2> {
        let Self::Reach(above) = *self else { return None };
        let ground = game.terrain().drop_ball(above.into(), Worm::RADIUS, 0.0);
        Some(ground.map_or(above.into(), |(centre, _)| centre))
    }

    /// The places that the player should be shown.
    pub fn places(&self, game: &Match) -> Vec<Vec2> {
        let crates = game.props().filter(|prop| matches!(prop.kind, PropKind::Crate(_)));
        match self {
            Self::Beat(_) => self.quarry(game).map(|worm| worm.position).collect(),
            Self::Collect(_) => crates.map(|prop| prop.position).collect(),
            _ => self.flag(game).into_iter().collect(),
        }
    }

    /// How far along it is, and how far it has to go, if that can be counted.
    pub(super) fn count(&self, deeds: &Deeds) -> Option<[u32; 2]> {
        match *self {
            Self::Collect(crates) => Some([deeds.crates, crates]),
            Self::Survive(turns) => Some([deeds.turns.clamp(1, turns), turns]),
            _ => None,
        }
    }

    fn quarry(&self, game: &Match) -> impl Iterator<Item = Placed<Worm>> {
        let is_wanted = move |worm: &Placed<Worm>| match self {
            Self::Beat(name) => game.setup().worm_name(worm.id) == name,
            _ => true,
        };
        game.enemies_of(PLAYER).filter(is_wanted)
    }
}

/// To swing over a flag is to reach it too.
fn is_at_flag(game: &Match, worm: Vec2, flag: Vec2) -> bool {
    let is_over = worm.y > flag.y && (worm.x - flag.x).abs() < FLAG_REACH;
    worm.distance(flag) < FLAG_REACH
        || (is_over && game.terrain().first_ground(worm, flag).is_none())
}
