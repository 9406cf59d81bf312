//! Draws what moves between its places on the last two ticks.

use std::collections::HashMap;

use bevy::prelude::*;
use worms_sim::{Match, ObjectId, WormId};

/// Nothing moves this far in a tick, in metres, so a longer step is a cut and is not smoothed.
const LONGEST_STEP: f32 = 3.0;

/// Anything in the sim that moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mover {
    Worm(WormId),
    Object(ObjectId),
}

#[derive(Resource, Default)]
pub struct Smoothing {
    /// Where everything was before the last tick.
    before: HashMap<Mover, Vec2>,
    /// How far the picture is from there, from 0 to 1.
    pub(super) blend: f32,
}

impl Smoothing {
    /// Where to draw something that the sim has at `now`.
    pub fn position(&self, mover: Mover, now: Vec2) -> Vec2 {
        let before = self.before.get(&mover).filter(|before| before.distance(now) < LONGEST_STEP);
        before.map_or(now, |before| before.lerp(now, self.blend))
    }

    pub(super) fn start_from(&mut self, game: &Match) {
        let worms = game.worms().map(|worm| (Mover::Worm(worm.id), worm.position));
        let props = game.props().map(|prop| (Mover::Object(prop.id), prop.position));
        let shots = game.projectiles().map(|shot| (Mover::Object(shot.id), shot.position));
        self.before = worms.chain(props).chain(shots).collect();
    }
}
