//! Watches a match tick by tick, and objects to anything that must never happen.

use std::collections::BTreeMap;

use bevy::math::{Rect, Vec2};

use super::match_world::Match;
use crate::basics::{Ticks, WormId};
use crate::bodies::{Event, Supplies, Worm};

/// What a turn may take beyond its clock, and what each death may add.
const OVERTIME: Ticks = Ticks::from_seconds(25.0);
const TIME_PER_DEATH: Ticks = Ticks::from_seconds(6.0);
/// How far a worm may be in the ground or above it, in metres: as it hits, and at rest.
const SINKING_ON_IMPACT: f32 = 0.25;
const PLAY_AT_REST: f32 = 0.06;
/// Sudden death covers the highest ground within this many turns.
const FLOOD_TURNS: u32 = 60;

pub struct Referee {
    health: BTreeMap<WormId, i32>,
    turn: u32,
    deadline: Ticks,
}

impl Referee {
    pub fn of(game: &Match) -> Self {
        let health = game.worms().map(|worm| (worm.id, worm.health.0.into())).collect();
        Self { health, turn: game.turn(), deadline: deadline(game) }
    }

    /// Call after every tick.
    pub fn check(&mut self, game: &Match) -> Result<(), String> {
        for event in game.events() {
            match *event {
                Event::Damage { worm, amount, .. } => {
                    *self.health.entry(worm).or_default() -= i32::from(amount)
                }
                Event::CrateCollected { worm, supplies: Supplies::Health(amount), .. } => {
                    *self.health.entry(worm).or_default() += i32::from(amount);
                }
                Event::Death { worm, .. } => {
                    object_unless(self.health.remove(&worm) == Some(0), "a healthy worm died")?;
                    self.deadline = self.deadline + TIME_PER_DEATH;
                }
                // The worms of a team that resigns leave in good health.
                Event::TeamOut { team } => {
                    self.health.retain(|worm, health| worm.team() != team || *health == 0)
                }
                _ => {}
            }
        }
        let mut count = 0;
        for worm in game.worms() {
            count += 1;
            let health = self.health.get(&worm.id).copied();
            object_unless(health == Some(worm.health.0.into()), "health changed without an event")?;
            object_unless((worm.position + worm.velocity).is_finite(), "a worm is not a number")?;
            let room = game.terrain().distance(worm.position);
            object_unless(room > 0.0, "a worm is inside the ground")?;
            let sunk = !worm.motion.is_grounded()
                && game
                    .terrain()
                    .nearest(worm.position, Worm::RADIUS - SINKING_ON_IMPACT)
                    .is_some();
            object_unless(!sunk, "a worm has sunk into the ground")?;
        }
        object_unless(count == self.health.len(), "a worm vanished")?;
        let mut objects = game
            .projectiles()
            .map(|shell| shell.position)
            .chain(game.props().map(|prop| prop.position));
        object_unless(objects.all(Vec2::is_finite), "an object is not a number")?;
        object_unless(game.now() <= self.deadline, "the turn does not end")?;
        if game.turn() != self.turn {
            (self.turn, self.deadline) = (game.turn(), deadline(game));
            check_at_rest(game)?;
        }
        Ok(())
    }
}

fn deadline(game: &Match) -> Ticks {
    game.now() + game.rules().turn_time + OVERTIME
}

fn check_at_rest(game: &Match) -> Result<(), String> {
    let (terrain, setup) = (game.terrain(), game.setup());
    let dry_land = Rect::from_corners(Vec2::Y * game.water(), terrain.size()).inflate(Worm::RADIUS);
    for worm in game.worms() {
        object_unless(dry_land.contains(worm.position), "a worm is off the map")?;
        object_unless(worm.position.y >= game.water(), "a worm lives under water")?;
        let ground = terrain.nearest(worm.position, Worm::RADIUS + PLAY_AT_REST);
        let ground = ground.ok_or("a worm rests on nothing")?;
        object_unless(ground.distance > Worm::RADIUS - PLAY_AT_REST, "a worm rests in the ground")?;
    }
    let most_turns = game.rules().sudden_death_round * setup.teams.len() as u32 + FLOOD_TURNS;
    object_unless(game.turn() <= most_turns, "the match does not end")?;
    Ok(game.opening().check(setup, terrain.original())?)
}

fn object_unless(holds: bool, objection: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(objection.to_owned()) }
}

#[test]
fn the_referee_objects_to_a_wound_from_nowhere_and_to_a_worm_that_vanishes() {
    use crate::scenario::{BLUE, RED, RED_MATE, Stage};

    let duel = || Stage::plain().worm(RED, 20.0).worm(BLUE, 60.0);
    let verdict =
        |before: Stage, after: Stage| Referee::of(&before.into_match()).check(&after.into_match());
    assert_eq!(verdict(duel(), duel()), Ok(()));
    assert_eq!(verdict(duel(), duel().health(99)).unwrap_err(), "health changed without an event");
    assert_eq!(verdict(duel().worm(RED_MATE, 40.0), duel()).unwrap_err(), "a worm vanished");
}
