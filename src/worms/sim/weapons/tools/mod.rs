//! A tool moves its worm or changes the land, and hurts nobody.
//!
//! A tool is one file here, and its name in [`Tool`]. The AI and the interface go by its
//! [`ToolTraits`]. One that carries its worm also has a [`Gear`]: plain data with one step function,
//! which the match runs on the active worm and the AI runs in its head.

mod bore;
mod girder;
mod jetpack;
mod mantle;
mod parachute;
mod placement;
mod rope;
mod teleport;

use bevy::math::Vec2;
use bore::Bore;
use jetpack::Jetpack;
use parachute::Parachute;
pub(crate) use placement::Site;
pub use placement::{Misfit, Placement, Tilt};
pub use rope::Rope;
use serde::{Deserialize, Serialize};

use crate::basics::{Checked, Controls};
use crate::bodies::{Ball, Facing, Flight, Placed, Surroundings, Touch, Worm};
use crate::terrain::Shape;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tool {
    Rope(rope::Spec),
    Parachute(parachute::Spec),
    Jetpack(jetpack::Spec),
    Bore(bore::Spec),
    Teleport(teleport::Spec),
    Girder(girder::Spec),
}

/// Its fields are its keys in a scheme.
trait Kind {
    /// Rules may come from any file, so every number needs bounds.
    fn check(&self) -> Checked;

    fn traits(&self) -> ToolTraits;

    /// For one that carries its worm. `None` where it is of no use, as a rope is with no hold.
    fn gear(&self, _: &Placed<Worm>, _: &Surroundings) -> Option<Gear> {
        None
    }

    /// For one that is used at a place.
    fn placement(&self, _: &Site) -> Option<Placement> {
        None
    }
}

/// What the AI and the interface may know of a tool, without knowing which it is. Lengths are in
/// metres.
#[derive(Clone, Copy, Debug, Default)]
pub struct ToolTraits {
    /// What the fire button does with it.
    pub verb: &'static str,
    /// It is used at a place that the player points at.
    pub is_placed: bool,
    /// How far from the worm that place may be.
    pub reach: Option<f32>,
    pub teleports: bool,
    /// Of what it builds, which the fuse button turns.
    pub beam_length: Option<f32>,
    /// It casts a hook along the aim.
    pub hook_range: Option<f32>,
    pub tunnel_length: Option<f32>,
    pub flies: bool,
    /// It slows a fall, and opens by itself before a landing would hurt.
    pub glides: bool,
}

impl Tool {
    fn kind(&self) -> &dyn Kind {
        match self {
            Self::Rope(spec) => spec,
            Self::Parachute(spec) => spec,
            Self::Jetpack(spec) => spec,
            Self::Bore(spec) => spec,
            Self::Teleport(spec) => spec,
            Self::Girder(spec) => spec,
        }
    }

    pub fn traits(self) -> ToolTraits {
        self.kind().traits()
    }

    pub(super) fn check(self) -> Checked {
        self.kind().check()
    }

    pub(crate) fn placement(self, site: &Site) -> Option<Placement> {
        let placement = self.kind().placement(site)?;
        let off_the_map = (!site.is_on_the_map(site.target)).then_some(Misfit::OffTheMap);
        Some(Placement { misfit: off_the_map.or(placement.misfit), ..placement })
    }
}

#[derive(Clone, Debug)]
pub enum Gear {
    Rope(Rope),
    Parachute(Parachute),
    Jetpack(Jetpack),
    Bore(Bore),
}

#[derive(Clone, Debug)]
pub struct Ride {
    tool: Tool,
    pub gear: Gear,
    pub rider: Rider,
}

#[derive(Clone, Copy, Debug)]
pub struct Rider {
    pub position: Vec2,
    pub velocity: Vec2,
    pub facing: Facing,
}

/// What one tick of a ride came to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stretch {
    /// The worm is on its own from here.
    pub is_last: bool,
    /// The speed at which it ran into the land, in m/s.
    pub(crate) knock: f32,
    pub(crate) dug: Option<Shape>,
}

impl Ride {
    /// `None` where the tool is of no use, or carries nobody.
    pub fn begin(tool: Tool, worm: &Placed<Worm>, around: &Surroundings) -> Option<Self> {
        Some(Self { tool, gear: tool.kind().gear(worm, around)?, rider: Rider::of(worm) })
    }

    /// Whether it is on a tool of this kind.
    pub fn is_on(&self, tool: Tool) -> bool {
        std::mem::discriminant(&self.tool) == std::mem::discriminant(&tool)
    }

    pub fn advance(&mut self, held: Controls, around: &Surroundings) -> Stretch {
        let stick = Vec2::new(
            held.axis(Controls::LEFT, Controls::RIGHT).into(),
            held.axis(Controls::AIM_DOWN, Controls::AIM_UP).into(),
        );
        let rider = &mut self.rider;
        if stick.x != 0.0 && !matches!(self.gear, Gear::Bore(_)) {
            rider.facing = Facing::toward(stick.x);
        }
        match &mut self.gear {
            Gear::Rope(rope) => rope.advance(rider, stick, around),
            Gear::Parachute(parachute) => parachute.advance(rider, stick, around),
            Gear::Jetpack(jetpack) => jetpack.advance(rider, stick, around),
            Gear::Bore(bore) => bore.advance(rider, around),
        }
    }
}

impl Rider {
    fn of(worm: &Placed<Worm>) -> Self {
        let velocity = if worm.motion.is_grounded() { Vec2::ZERO } else { worm.velocity };
        Self { position: worm.position, velocity, facing: worm.facing }
    }

    /// Moves on at its velocity for one tick, or as far as the land.
    fn coast(&mut self, bounce: f32, around: &Surroundings) -> Option<Touch> {
        let ball = Ball { radius: Worm::RADIUS, bounce, friction: 0.0 };
        let mut flight = Flight { position: self.position, velocity: self.velocity };
        let touch = flight.advance(ball, Vec2::ZERO, around.terrain, [].iter());
        (self.position, self.velocity) = (flight.position, flight.velocity);
        touch
    }
}
