//! Remembers the last charged shot of each worm that a person plays, so that they can correct it.

use std::collections::HashMap;

use bevy::prelude::*;
use worms_sim::{Charge, Event, Explosive, Usage, WormId};

use super::ViewSet;
use super::on_screen::{MatchChanged, MatchEvent, MatchOnScreen, Viewer};

/// Less than any charge adds, in m/s. It keeps a rounding error from counting as one tick more.
const SPEED_TOLERANCE: f32 = 0.001;

pub fn plugin(app: &mut App) {
    app.init_resource::<LastShots>();
    let forget = |mut shots: ResMut<LastShots>| *shots = default();
    let remember = (forget.run_if(on_message::<MatchChanged>), note_events, follow_flight);
    app.add_systems(Update, remember.chain().in_set(ViewSet::Mirror));
}

#[derive(Resource, Default)]
pub struct LastShots {
    by_worm: HashMap<WormId, LastShot>,
    /// The worm whose path is still growing.
    in_flight: Option<WormId>,
}

pub struct LastShot {
    pub charge: Charge,
    /// Where it was on each frame, and at each bounce.
    pub(crate) path: Vec<Vec2>,
}

impl LastShots {
    pub fn of(&self, worm: WormId) -> Option<&LastShot> {
        self.by_worm.get(&worm)
    }

    fn pass_through(&mut self, point: Vec2) {
        let shot = self.in_flight.and_then(|worm| self.by_worm.get_mut(&worm));
        if let Some(LastShot { path, .. }) = shot
            && path.last() != Some(&point)
        {
            path.push(point);
        }
    }
}

fn note_events(
    mut events: MessageReader<MatchEvent>,
    game: MatchOnScreen,
    viewer: Viewer,
    mut shots: ResMut<LastShots>,
) {
    for event in events.read() {
        match **event {
            Event::Shot { worm, weapon, position, velocity } => {
                let weapon = game.weapon(weapon);
                // What is let fall from a rope has no power of its own.
                let is_charged = weapon.usage == Usage::Charged && game.ride().is_none();
                shots.in_flight = (is_charged && viewer.plays(worm.team())).then_some(worm);
                if shots.in_flight.is_some() {
                    let charge = Charge::for_speed(weapon, velocity.length() - SPEED_TOLERANCE);
                    shots.by_worm.insert(worm, LastShot { charge, path: vec![position] });
                }
            }
            Event::Bounced { object, position, .. }
                if game.projectiles().any(|shot| shot.id == object && !shot.is_fragment) =>
            {
                shots.pass_through(position);
            }
            Event::Explosion { source: Explosive::Weapon(_), position, .. }
            | Event::Splash { worm: None, position, .. } => {
                shots.pass_through(position);
                shots.in_flight = None;
            }
            _ => {}
        }
    }
}

fn follow_flight(game: MatchOnScreen, mut shots: ResMut<LastShots>) {
    match game.projectiles().find(|shot| !shot.is_fragment) {
        Some(shot) => shots.pass_through(shot.position),
        None => shots.in_flight = None,
    }
}
