//! Small staged situations, played with the buttons, for tests that read as stories.

mod stage;

use std::ops::Range;

use bevy::math::Vec2;
pub use stage::Stage;

use super::*;

pub const RED: WormId = WormId::new(TeamId(0), 0);
pub const RED_MATE: WormId = WormId::new(TeamId(0), 1);
pub const BLUE: WormId = WormId::new(TeamId(1), 0);
pub const BLUE_MATE: WormId = WormId::new(TeamId(1), 1);
pub const GREEN: WormId = WormId::new(TeamId(2), 0);
/// The height of the top of [`Stage::plain`], in metres.
pub const GROUND: f32 = 10.0;
/// A scheme with one weapon, which is pointed at a place.
pub const METEOR: &str = r#"
    [[weapon]]
    name = "meteor"
    use = "pointed"
    spawns.flying = {}
    spawns.impact_fused = {}
    spawns.exploding = { crater = 1, reach = 2, damage = 30, push = 3 }
"#;
/// A scheme with one weapon, to whose entry a test can add keys.
pub const ROCKET: &str = r#"
    retreat_seconds = 1
    [[weapon]]
    name = "rocket"
    speed = 25
    spawns.flying = {}
    spawns.impact_fused = {}
    spawns.exploding = { crater = 1, reach = 2, damage = 30, push = 3 }
"#;
pub const HOMING: &str = "spawns.homing = { speed = 20, thrust = 60 }";
/// No story takes longer.
const PATIENCE: Ticks = Ticks::from_seconds(180.0);

/// Of the scheme that a [`Stage`] has unless it is given another.
pub fn weapon(name: &str) -> WeaponId {
    Scheme::Basic.rules().weapon_named(name).unwrap()
}

pub struct Scenario {
    pub game: Match,
    /// Every event so far.
    pub heard: Vec<Event>,
}

impl Scenario {
    pub fn hold(&mut self, controls: Controls, ticks: u32) {
        for _ in 0..ticks {
            self.game.tick(controls);
            self.heard.extend(self.game.events());
        }
    }

    pub fn tap(&mut self, controls: Controls) {
        self.hold(controls, 1);
        self.hold(Controls::NONE, 1);
    }

    pub fn hold_until(&mut self, controls: Controls, done: impl Fn(&Match) -> bool) {
        let deadline = self.game.now() + PATIENCE;
        while !done(&self.game) {
            assert!(
                self.game.now() < deadline && self.game.outcome().is_none(),
                "it never happened"
            );
            self.hold(controls, 1);
        }
    }

    pub fn select(&mut self, name: &str) {
        let weapon = self.game.rules().weapon_named(name).unwrap();
        self.tap(Controls::choosing(weapon));
        assert_eq!(self.game.selection().weapon, weapon, "out of ammunition");
    }

    pub fn aim(&mut self, degrees: f32) {
        let wanted = Aim::nearest(degrees.to_radians());
        for _ in 0..PATIENCE.0 {
            match self.game.active_worm().unwrap().aim.buttons_toward(wanted) {
                Controls::NONE => return,
                buttons => self.hold(buttons, 1),
            }
        }
        panic!("the crosshair never arrived");
    }

    /// Selects, aims, holds fire for `charge` ticks, and lets go.
    pub fn fire(&mut self, name: &str, degrees: f32, charge: u32) {
        self.select(name);
        self.aim(degrees);
        self.hold(Controls::FIRE, charge);
        self.hold(Controls::NONE, 1);
    }

    /// Selects, points at a place, and fires.
    pub fn fire_at(&mut self, name: &str, place: Vec2) {
        self.select(name);
        self.tap(Controls::pointing_at(Target::nearest(place)) | Controls::FIRE);
    }

    /// Of the team whose turn it is.
    pub fn ammo(&self, name: &str) -> Ammo {
        self.game.inventory().ammo(self.game.rules().weapon_named(name).unwrap())
    }

    pub fn land(&mut self) {
        let is_standing = |game: &Match| game.active_worm().unwrap().motion == Motion::Standing;
        self.hold_until(Controls::NONE, is_standing);
    }

    pub fn finish_turn(&mut self) {
        let turn = self.game.turn();
        self.hold_until(Controls::NONE, |game| game.turn() > turn);
        self.hold(Controls::NONE, 1);
    }

    pub fn skip_turn(&mut self) {
        self.tap(Controls::SKIP);
        self.finish_turn();
    }

    pub fn position(&self, worm: WormId) -> Vec2 {
        self.game.worm(worm).unwrap().position
    }

    pub fn health(&self, worm: WormId) -> u16 {
        self.game.worm(worm).map_or(0, |worm| worm.health.0)
    }

    pub fn cause_of_death(&self, victim: WormId) -> Option<Cause> {
        self.heard.iter().find_map(|event| match *event {
            Event::Death { worm, cause, .. } if worm == victim => Some(cause),
            _ => None,
        })
    }

    /// What has exploded, as the trace names it.
    pub fn explosives(&self) -> Vec<&str> {
        self.explosions().into_iter().map(|(source, _)| self.game.rules().name_of(source)).collect()
    }

    pub fn has_fired(&self, name: &str) -> bool {
        let is_it = |event: &Event| matches!(*event, Event::Shot { weapon, .. } if self.game.weapon(weapon).name == name);
        self.heard.iter().any(is_it)
    }

    pub fn has_used(&self, name: &str) -> bool {
        let is_it = |event: &Event| matches!(*event, Event::ToolUsed { tool, .. } if self.game.weapon(tool).name == name);
        self.heard.iter().any(is_it)
    }

    pub fn explosions(&self) -> Vec<(Explosive, Vec2)> {
        let explosion = |event: &Event| match *event {
            Event::Explosion { source, position, .. } => Some((source, position)),
            _ => None,
        };
        self.heard.iter().filter_map(explosion).collect()
    }
}

/// The seeds of a property test: the usual few, or those that `SOAK=FIRST..END` names.
pub fn seeds(usual: Range<u64>) -> Range<u64> {
    let Ok(range) = std::env::var("SOAK") else { return usual };
    let (first, end) = range.split_once("..").expect("SOAK is FIRST..END");
    first.parse().unwrap()..end.parse().unwrap()
}
