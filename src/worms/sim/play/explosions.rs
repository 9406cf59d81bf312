//! Explosions cut craters, hurt and throw worms, and set off whatever else can explode.

use bevy::ecs::prelude::*;
use bevy::math::Vec2;

use crate::basics::{Roster, SimBuilder, SimSet};
use crate::bodies::{Body, Cause, Event, Events, GRIP, Harm, Motion, Physics, Prop, Worm};
use crate::rules::MatchRules;
use crate::terrain::{Edit, Field, Terrain};
use crate::turns::Turn;
use crate::weapons::{Blast, Blow, Detonation};

pub(crate) fn plugin(sim: &mut SimBuilder) {
    sim.add_turn_state::<Detonations>();
    let any_pending = |detonations: Res<Detonations>| !detonations.0.is_empty();
    let explode = (cut_craters, hit_worms, hit_props).chain().run_if(any_pending);
    sim.add_systems(explode.in_set(SimSet::Explode));
}

/// What will explode the next time that explosions are worked out.
#[derive(Resource, Clone, Default)]
pub(crate) struct Detonations(Vec<Detonation>);

impl Detonations {
    pub(crate) fn add(&mut self, detonations: impl Into<Option<Detonation>>) {
        self.0.extend(detonations.into());
    }
}

fn cut_craters(
    detonations: Res<Detonations>,
    mut terrain: ResMut<Terrain>,
    mut events: ResMut<Events>,
) {
    for &Detonation { source, blast, centre } in &detonations.0 {
        let radius = blast.crater;
        terrain.edit(Edit::crater(centre, radius));
        events.announce(Event::Explosion { source, position: centre, radius });
    }
}

fn hit_worms(
    detonations: Res<Detonations>,
    turn: Res<Turn>,
    mut physics: ResMut<Physics>,
    mut events: ResMut<Events>,
    roster: Res<Roster<Worm>>,
    mut worms: Query<(Entity, &mut Worm, &mut Body)>,
) {
    for &Detonation { source, blast, centre } in &detonations.0 {
        let mut worms = worms.iter_many_mut(roster.iter());
        while let Some((entity, mut worm, mut body)) = worms.fetch_next() {
            if let Some(blow) = shake(blast, centre, entity, &mut body, &mut physics) {
                let harm =
                    Harm { amount: blow.damage, cause: Cause::Blast(source), by: turn.culprit() };
                worm.hurt(harm, body.position, &mut events);
            }
        }
    }
}

fn hit_props(
    rules: Res<MatchRules>,
    mut detonations: ResMut<Detonations>,
    mut physics: ResMut<Physics>,
    mut events: ResMut<Events>,
    roster: Res<Roster<Prop>>,
    mut props: Query<(Entity, &mut Prop, &mut Body)>,
) {
    for Detonation { blast, centre, .. } in detonations.0.drain(..) {
        let mut props = props.iter_many_mut(roster.iter());
        while let Some((entity, mut prop, mut body)) = props.fetch_next() {
            let blow = shake(blast, centre, entity, &mut body, &mut physics);
            if blow.is_some_and(|blow| rules.sets_off(prop.kind, blow.damage)) {
                prop.light(body.position, &mut events);
            }
        }
    }
}

/// Throws a body that the blast reaches, and drops one whose ground it may have taken.
fn shake(
    blast: Blast,
    centre: Vec2,
    entity: Entity,
    body: &mut Body,
    physics: &mut Physics,
) -> Option<Blow> {
    let offset = body.position - centre;
    let blow = blast.blow(offset, body.radius);
    let undermined = blast.crater + body.radius + GRIP + 2.0 * Field::CELL;
    if let Some(blow) = blow {
        physics.release(entity, body, body.velocity + blow.push, Motion::Tumbling);
    } else if offset.length() < undermined && body.motion.is_grounded() {
        physics.release(entity, body, Vec2::ZERO, Motion::Airborne);
    }
    blow
}
