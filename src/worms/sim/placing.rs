//! The tools that are used at a place: a teleport and a girder.

use std::f32::consts::PI;

use bevy::ecs::prelude::*;
use bevy::math::{Rect, Vec2};

use super::body::Body;
use super::controls::TickControls;
use super::earthworks::Earthworks;
use super::event::Events;
use super::obstacles::Scene;
use super::physics::Physics;
use super::schedule::{SimBuilder, SimSet};
use super::trigger::{Shooter, Trigger};
use super::turn::Turn;
use super::{Controls, Edit, Event, Motion, Rules, Shape, Surroundings, Tool, WeaponId, Worm};

/// Half a girder's thickness, and the gap that it leaves round worms and props. In metres.
const GIRDER_RADIUS: f32 = 0.28;
const ELBOW_ROOM: f32 = 0.15;
/// A teleport that is pointed just into the ground arrives up to this many metres higher.
const LIFTS: [f32; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];
const LONGEST_DROP: f32 = 4.0;
/// Nothing is placed nearer than this to the map's edge or the water, in metres.
const MARGIN: f32 = 0.6;

pub(super) fn plugin(sim: &mut SimBuilder) {
    sim.add_turn_state::<Tilt>();
    let is_fired = |input: Res<TickControls>| input.pressed(Controls::FIRE);
    sim.add_systems(choose_place.pipe(place).run_if(is_fired).in_set(SimSet::Place));
}

/// A girder's angle, in steps anticlockwise from level. The fuse button turns it.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tilt(u8);

impl Tilt {
    const STEPS: u8 = 6;
    pub const LEVEL: Self = Self(0);
    pub const UPRIGHT: Self = Self(Self::STEPS / 2);

    pub(super) fn turn(&mut self) {
        self.0 = (self.0 + 1) % Self::STEPS;
    }

    fn direction(self) -> Vec2 {
        let (sin, cos) = libm::sincosf(PI * f32::from(self.0) / f32::from(Self::STEPS));
        Vec2::new(cos, sin)
    }
}

/// What a tool would do at a place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// A disc where the worm would arrive, or the girder's beam.
    pub shape: Shape,
    pub misfit: Option<Misfit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misfit {
    OffTheMap,
    InTheGround,
    OverWater,
    /// The fall would hurt.
    TooHigh,
    OutOfReach,
    /// A worm or a prop is there.
    Occupied,
}

impl Placement {
    pub fn beam(ends: [Vec2; 2]) -> Shape {
        Shape::Beam { ends, radius: GIRDER_RADIUS }
    }

    /// `bodies` are the centre and radius of every worm and prop. `None` for other tools.
    pub(super) fn of(
        (tool, tilt): (Tool, Tilt),
        [user, target]: [Vec2; 2],
        mut bodies: impl Iterator<Item = (Vec2, f32)>,
        around: &Surroundings,
    ) -> Option<Self> {
        let terrain = around.terrain;
        let map = Rect::from_corners(Vec2::Y * around.water, terrain.size()).inflate(-MARGIN);
        let (shape, misfit) = match tool {
            Tool::Teleport {} => {
                let has_room = |&centre: &Vec2| {
                    terrain.distance(centre) > 0.0
                        && terrain.nearest(centre, Worm::RADIUS).is_none()
                };
                let arrival = LIFTS.map(|lift| target + Vec2::Y * lift).into_iter().find(has_room);
                let misfit = match arrival {
                    None => Some(Misfit::InTheGround),
                    Some(centre) if !map.contains(centre) => Some(Misfit::OffTheMap),
                    Some(centre) => match terrain.drop_ball(centre, Worm::RADIUS, around.water) {
                        Some((ground, _)) => {
                            (centre.y - ground.y > LONGEST_DROP).then_some(Misfit::TooHigh)
                        }
                        None => Some(Misfit::OverWater),
                    },
                };
                (Shape::Disc { centre: arrival.unwrap_or(target), radius: Worm::RADIUS }, misfit)
            }
            Tool::Girder { length, reach } => {
                let half = tilt.direction() * length / 2.0;
                let ends = [target - half, target + half];
                let beam = Self::beam(ends);
                let misfits = [
                    (target.distance(user) > reach, Misfit::OutOfReach),
                    (terrain.distance(target) < 0.0, Misfit::InTheGround),
                    (
                        bodies.any(|(centre, radius)| beam.distance(centre) < radius + ELBOW_ROOM),
                        Misfit::Occupied,
                    ),
                ];
                (beam, misfits.into_iter().find(|&(holds, _)| holds).map(|(_, misfit)| misfit))
            }
            _ => return None,
        };
        Some(Self {
            shape,
            misfit: if map.contains(target) { misfit } else { Some(Misfit::OffTheMap) },
        })
    }
}

fn choose_place(
    (input, tilt): (Res<TickControls>, Res<Tilt>),
    (rules, scene): (Res<Rules>, Scene),
    shooter: Shooter,
    bodies: Query<&Body>,
    mut events: ResMut<Events>,
) -> Option<(WeaponId, Shape)> {
    let (worm, selection) = shooter.acting()?;
    let weapon = selection.weapon;
    let tool =
        rules.weapon(weapon).tool.filter(|tool| tool.is_placed() && shooter.can_use(weapon))?;
    let bodies = bodies.iter().map(|body| (body.position, body.radius));
    let placement = input.target().filter(|_| worm.motion.is_grounded()).and_then(|target| {
        let places = [worm.position, target.position()];
        Placement::of((tool, *tilt), places, bodies, &scene.surroundings())
    });
    let fitting = placement.filter(|placement| placement.misfit.is_none());
    if fitting.is_none() {
        events.announce(Event::ToolRefused { worm: worm.id, tool: weapon });
    }
    Some((weapon, fitting?.shape))
}

fn place(
    In(chosen): In<Option<(WeaponId, Shape)>>,
    rules: Res<Rules>,
    (mut turn, mut trigger): (ResMut<Turn>, ResMut<Trigger>),
    (mut physics, mut earthworks): (ResMut<Physics>, ResMut<Earthworks>),
    mut events: ResMut<Events>,
    mut worms: Query<(&Worm, &mut Body)>,
) {
    let Some((tool, shape)) = chosen else { return };
    let Ok((&Worm { id: worm, .. }, mut body)) = worms.get_mut(turn.entity()) else { return };
    events.announce(Event::ToolUsed { worm, tool, position: body.position, is_again: false });
    if let Shape::Disc { centre, .. } = shape {
        events.announce(Event::Teleported { worm, from: body.position, to: centre });
        body.position = centre;
        physics.release(turn.entity(), &mut body, Vec2::ZERO, Motion::Airborne);
    } else {
        earthworks.add(Edit::Fill(shape));
    }
    trigger.count_use(rules.weapon(tool));
    if rules.weapon(tool).ends_turn {
        turn.retreat(&rules);
    }
}
