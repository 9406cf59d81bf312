//! The rope: a stiff pendulum that reels in and out, and wraps round corners.

use bevy::math::Vec2;
use serde::{Deserialize, Serialize};

use super::mantle::Mantle;
use super::{Gear, Kind, Rider, Stretch, ToolTraits};
use crate::basics::{Checked, Ticks, within};
use crate::bodies::{Aim, Facing, Placed, Surroundings, Worm};
use crate::terrain::Terrain;

/// In m/s²: what leaning left or right adds.
const PUMP: f32 = 8.0;
/// In m/s.
const REEL_SPEED: f32 = 7.0;
const FASTEST_SWING: f32 = 22.0;
/// The share of its speed that a swing loses in a second.
const DRAG: f32 = 0.12;
/// The share of its speed into a wall that the worm gets back.
const BOUNCE: f32 = 0.65;
/// In metres, from the worm to the last bend.
const SHORTEST: f32 = 0.7;
const MANTLING_SPAN: f32 = 1.0;
/// Notches off the aim at which the hook also looks, so that a near miss still catches.
const FORGIVENESS: [i16; 5] = [0, 12, -12, 24, -24];
/// In metres: how far a bend stands off the land, and how near it may be to the one before.
const BEND_CLEARANCE: f32 = 0.06;
const LEAST_SPAN: f32 = 0.3;
/// In metres. The rope must not graze the wall that it hangs beside.
const HOOK_CLEARANCE: f32 = 0.12;
const MOST_BENDS: usize = 64;
/// The hook has lost its hold once the land is this far from it, in metres.
const LOST_HOLD: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spec {
    /// In metres.
    length: f32,
}

impl Kind for Spec {
    fn check(&self) -> Checked {
        within(self.length, 2.0..=60.0, "length")
    }

    fn traits(&self) -> ToolTraits {
        ToolTraits { verb: "Fire the rope", hook_range: Some(self.length), ..ToolTraits::default() }
    }

    fn gear(&self, worm: &Placed<Worm>, around: &Surroundings) -> Option<Gear> {
        Rope::cast(Rider::of(worm), worm.aim, self.length, around.terrain).map(Gear::Rope)
    }
}

#[derive(Clone, Debug)]
pub struct Rope {
    hook: Vec2,
    bends: Vec<Bend>,
    /// All that there is, in metres.
    length: f32,
    /// In m/s, anticlockwise about the last bend.
    swing: f32,
    mantle: Option<Mantle>,
    /// It caught while the worm was flying toward the hook, and has yet to take its weight. Were it
    /// stiff at once, it would stop the worm dead.
    is_slack: bool,
}

#[derive(Clone, Copy, Debug)]
struct Bend {
    at: Vec2,
    /// 1 where the rope turns left, and -1 where it turns right.
    turn: f32,
}

impl Rope {
    /// Where a hook fired from `from` would catch.
    pub fn hold(
        terrain: &Terrain,
        (from, facing, aim): (Vec2, Facing, Aim),
        length: f32,
    ) -> Option<Vec2> {
        FORGIVENESS.into_iter().find_map(|notches| {
            terrain.first_ground(from, from + aim.raised(notches).direction(facing) * length)
        })
    }

    pub(super) fn cast(rider: Rider, aim: Aim, length: f32, terrain: &Terrain) -> Option<Self> {
        let ground = Self::hold(terrain, (rider.position, rider.facing, aim), length)?;
        let out = (rider.position - ground).normalize_or(Vec2::NEG_Y);
        let (hook, swing) =
            (ground + terrain.outward(ground) * HOOK_CLEARANCE, rider.velocity.dot(out.perp()));
        let is_slack = rider.velocity.dot(out) < 0.0;
        Some(Self { hook, bends: Vec::new(), length, swing, is_slack, mantle: None })
    }

    /// The hook, and then each corner on the way to the worm.
    pub fn points(&self) -> impl DoubleEndedIterator<Item = Vec2> + Clone {
        [self.hook].into_iter().chain(self.bends.iter().map(|bend| bend.at))
    }

    /// What the worm swings about.
    pub fn pivot(&self) -> Vec2 {
        self.bends.last().map_or(self.hook, |bend| bend.at)
    }

    pub(super) fn advance(
        &mut self,
        rider: &mut Rider,
        stick: Vec2,
        around: &Surroundings,
    ) -> Stretch {
        if let Some(mantle) = &mut self.mantle {
            return mantle.advance(rider, around);
        }
        let before = rider.position;
        let out = (before - self.pivot()).normalize_or(Vec2::NEG_Y);
        let pull = Vec2::new(stick.x * PUMP, -around.gravity);
        let reeling = stick.y * REEL_SPEED;
        self.is_slack &=
            -rider.velocity.dot(out) > reeling.max(0.0) && before.distance(self.pivot()) > SHORTEST;
        if self.is_slack {
            rider.velocity += pull * Ticks::STEP;
            self.swing = rider.velocity.dot(out.perp());
        } else {
            rider.velocity = self.swing_on(before, out, pull, reeling);
        }
        // Only a swing bounces. Reeling against the land slides along it.
        let is_swinging = self.swing.abs() > REEL_SPEED / 2.0 || stick.y == 0.0;
        let touch = rider.coast(if is_swinging { BOUNCE } else { 0.0 }, around);
        if touch.is_some() {
            (self.swing, self.is_slack) = (rider.velocity.dot(out.perp()), false);
        }
        if stick.y > 0.0 && before.distance(self.pivot()) < MANTLING_SPAN {
            self.mantle = Mantle::over(self.pivot(), rider, around.terrain);
        }
        self.unwrap(rider.position);
        self.wrap(before, rider.position, around.terrain);
        Stretch {
            is_last: around.terrain.distance(self.hook) > LOST_HOLD,
            knock: touch.filter(|_| is_swinging).map_or(0.0, |touch| touch.speed),
            dug: None,
        }
    }

    /// Gives the velocity that takes the worm round the pivot, and in by `reeling` m/s.
    fn swing_on(&mut self, worm: Vec2, out: Vec2, pull: Vec2, reeling: f32) -> Vec2 {
        let (pivot, span) = (self.pivot(), worm.distance(self.pivot()));
        self.swing += (pull.dot(out.perp()) - DRAG * self.swing) * Ticks::STEP;
        let reeled = span - reeling * Ticks::STEP;
        let reeled = reeled.min(self.spare().max(span)).max(SHORTEST.min(span));
        // Drawing in quickens a swing as it does a skater's spin, though by less.
        let quickening = (span / reeled.max(f32::EPSILON)).sqrt();
        self.swing = (self.swing * quickening).clamp(-FASTEST_SWING, FASTEST_SWING);
        let swung = out * span + out.perp() * self.swing * Ticks::STEP;
        (pivot + swung.normalize_or(out) * reeled - worm) / Ticks::STEP
    }

    /// How much is not wound round corners.
    fn spare(&self) -> f32 {
        let spans = self.points().zip(self.points().skip(1));
        self.length - spans.map(|(from, to)| from.distance(to)).sum::<f32>()
    }

    fn unwrap(&mut self, worm: Vec2) {
        while let Some(Bend { at, turn }) = self.bends.last().copied() {
            let earlier = self.points().nth_back(1).unwrap_or(self.hook);
            let (inward, outward) = (at - earlier, worm - at);
            // A rope that doubles right back has changed sides too, but is still wrapped.
            if inward.perp_dot(outward) * turn >= 0.0 || inward.dot(outward) < 0.0 {
                return;
            }
            self.bends.pop();
        }
    }

    fn wrap(&mut self, before: Vec2, worm: Vec2, terrain: &Terrain) {
        let pivot = self.pivot();
        let Some(ground) = terrain.first_ground(worm, pivot) else { return };
        // The line of a tick ago was clear, so the bend goes on that.
        let along = ground.distance(pivot);
        let at = pivot + (before - pivot).normalize_or_zero() * (along + BEND_CLEARANCE);
        let turn = (at - pivot).perp_dot(worm - at);
        if along > LEAST_SPAN && turn != 0.0 && self.bends.len() < MOST_BENDS {
            self.bends.push(Bend { at, turn: turn.signum() });
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy::math::Rect;
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};

    use crate::scenario::{BLUE, RED, Stage};
    use crate::*;

    const ROPE: Tool = Tool::Rope(super::Spec { length: 24.0 });

    #[test]
    fn a_worm_that_flies_toward_its_new_hook_keeps_its_speed() {
        let roof = Rect::new(10.0, 30.0, 70.0, 32.0);
        let game = Stage::plain().rock(roof).worm(RED, 5.0).worm(BLUE, 90.0).into_match();
        let obstacles = game.obstacles(None);
        let around = game.surroundings(&obstacles);
        let mut worm = game.active_worm().unwrap();
        (worm.position.y, worm.motion) = (20.0, Motion::Airborne);
        worm.velocity = worm.aim_direction() * 14.0;
        let mut ride = Ride::begin(ROPE, &worm, &around).unwrap();
        for _ in 0..90 {
            ride.advance(Controls::NONE, &around);
            assert!(ride.rider.velocity.x > 10.0, "{:?}", ride.rider);
        }
    }

    #[test]
    fn whatever_the_buttons_the_rope_never_goes_through_rock() {
        let mut dice = rand_pcg::Pcg32::seed_from_u64(0);
        let sideways = [Controls::LEFT, Controls::RIGHT, Controls::NONE];
        let reeling = [Controls::AIM_UP, Controls::AIM_DOWN, Controls::NONE];
        for seed in 0..4 {
            let setup = MatchSetup::new(seed, [Player::Human; 4]);
            let game = Match::new(MatchSetup { map: Map::Caverns, ..setup });
            let obstacles = game.obstacles(None);
            let around = game.surroundings(&obstacles);
            for mut worm in game.worms() {
                worm.item.aim = Aim::nearest(dice.random_range(0.3..1.5));
                let Some(mut ride) = Ride::begin(ROPE, &worm, &around) else { continue };
                let mut press =
                    || *sideways.choose(&mut dice).unwrap() | *reeling.choose(&mut dice).unwrap();
                for held in (0..20).flat_map(|_| [press(); 45]) {
                    ride.advance(held, &around);
                    if ride.rider.position.y < game.water() {
                        break;
                    }
                    assert!(deepest_in_rock(&ride, game.terrain()) < 0.2, "seed {seed}: {ride:?}");
                }
            }
        }
    }

    /// In metres.
    fn deepest_in_rock(ride: &Ride, terrain: &Terrain) -> f32 {
        let Gear::Rope(rope) = &ride.gear else { panic!("no rope") };
        let points = Vec::from_iter(rope.points().chain([ride.rider.position]));
        let along = points.array_windows().flat_map(|&[from, to]| {
            (1..=12_u8).map(move |step| from.lerp(to, f32::from(step) / 12.0))
        });
        along.map(|point| -terrain.distance(point)).fold(0.0, f32::max)
    }
}
