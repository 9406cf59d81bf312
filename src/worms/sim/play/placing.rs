//! The tools that are used at a place: a teleport and a girder.

use bevy::ecs::prelude::*;
use bevy::math::Vec2;

use super::earthworks::Earthworks;
use super::firing::Shooter;
use crate::basics::{Controls, SimBuilder, SimSet, TickControls, WeaponId};
use crate::bodies::{Body, Event, Events, Motion, Physics, Scene, Worm};
use crate::rules::MatchRules;
use crate::terrain::{Edit, Shape};
use crate::turns::{Trigger, Turn};
use crate::weapons::{Site, Tilt};

pub(crate) fn plugin(sim: &mut SimBuilder) {
    sim.add_turn_state::<Tilt>();
    let is_fired = |input: Res<TickControls>| input.pressed(Controls::FIRE);
    sim.add_systems(choose_place.pipe(place).run_if(is_fired).in_set(SimSet::Place));
}

fn choose_place(
    (input, tilt): (Res<TickControls>, Res<Tilt>),
    (rules, scene): (Res<MatchRules>, Scene),
    shooter: Shooter,
    bodies: Query<&Body>,
    mut events: ResMut<Events>,
) -> Option<(WeaponId, Shape)> {
    let (worm, selection) = shooter.acting()?;
    let weapon = selection.weapon;
    let tool = rules
        .weapon(weapon)
        .tool
        .filter(|tool| tool.traits().is_placed && shooter.can_use(weapon))?;
    let bodies = bodies.iter().map(|body| (body.position, body.radius)).collect();
    let placement = input.target().filter(|_| worm.motion.is_grounded()).and_then(|target| {
        let (user, target, around) = (worm.position, target.position(), scene.surroundings());
        tool.placement(&Site { user, target, tilt: *tilt, bodies, around })
    });
    let fitting = placement.filter(|placement| placement.misfit.is_none());
    if fitting.is_none() {
        events.announce(Event::ToolRefused { worm: worm.id, tool: weapon });
    }
    Some((weapon, fitting?.shape))
}

fn place(
    In(chosen): In<Option<(WeaponId, Shape)>>,
    rules: Res<MatchRules>,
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
