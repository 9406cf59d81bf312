//! Sets a scenario up: its land, worms and props.

use std::sync::Arc;

use bevy::math::{IVec2, Rect, Vec2};

use super::{GROUND, Scenario};
use crate::*;

/// A scenario being set up: Red, who plays first, against Blue, in still air.
pub struct Stage {
    setup: MatchSetup,
    land: Box<dyn Fn(Vec2) -> f32>,
    worms: Vec<(WormId, Vec2, Health)>,
    props: Vec<(PropKind, Vec2)>,
    wind: f32,
    round: u32,
}

impl Stage {
    /// Level ground from x = 4 to x = 100, with the sea at both ends.
    pub fn plain() -> Self {
        let setup = MatchSetup { worms_per_team: 2, ..MatchSetup::new(1, [Player::Human; 2]) };
        let setup = setup.with_rules(Scheme::Basic.rules());
        let (worms, props) = Default::default();
        let sea = Self { setup, land: Box::new(|_| f32::MAX), worms, props, wind: 0.0, round: 0 };
        sea.rock(Rect::new(4.0, 0.5, 100.0, GROUND))
    }

    /// Adds ground wherever `distance` is negative.
    pub fn shape(self, distance: impl Fn(Vec2) -> f32 + 'static) -> Self {
        let land = self.land;
        Self { land: Box::new(move |point| land(point).min(distance(point))), ..self }
    }

    pub fn rock(self, block: Rect) -> Self {
        self.shape(move |point| distance_to(block, point))
    }

    pub fn hollow(self, block: Rect) -> Self {
        let land = self.land;
        Self { land: Box::new(move |point| land(point).max(-distance_to(block, point))), ..self }
    }

    /// Stands a worm on the highest ground at `x`.
    pub fn worm(self, id: WormId, x: f32) -> Self {
        self.worm_below(id, Vec2::new(x, 39.0))
    }

    pub fn worm_below(mut self, id: WormId, above: Vec2) -> Self {
        self.worms.push((id, above, self.setup.rules.health));
        self
    }

    /// Puts a worm on the first ground below a height, such as a roof's.
    pub fn move_below(mut self, id: WormId, y: f32) -> Self {
        self.worms.iter_mut().find(|(worm, ..)| *worm == id).unwrap().1.y = y;
        self
    }

    /// Of the worm that was added last.
    pub fn health(mut self, health: u16) -> Self {
        self.worms.last_mut().unwrap().2 = Health(health);
        self
    }

    pub fn prop(mut self, kind: PropKind, x: f32) -> Self {
        self.props.push((kind, Vec2::new(x, 39.0)));
        self
    }

    pub fn wind(self, wind: f32) -> Self {
        Self { wind, ..self }
    }

    pub fn classic(self) -> Self {
        Self { setup: self.setup.with_rules(Scheme::Classic.rules()), ..self }
    }

    /// Late enough for every weapon to be unlocked.
    pub fn standard(self) -> Self {
        Self { setup: self.setup.with_rules(Scheme::Standard.rules()), round: 5, ..self }
    }

    /// `standard`, in which a team has only these, and each without limit.
    pub fn stocked_with(self, names: &[&str]) -> Self {
        let mut stage = self.standard();
        let rules = Arc::make_mut(&mut stage.setup.rules);
        rules.crate_chance = 0.0;
        for id in rules.weapon_ids() {
            let weapon = rules.weapon_mut(id);
            weapon.ammo = Some(0).filter(|_| !names.contains(&weapon.name.as_str()));
            weapon.delay = 0;
        }
        stage
    }

    pub fn rooted(mut self) -> Self {
        Arc::make_mut(&mut self.setup.rules).rooted = true;
        self
    }

    pub fn turn_time(mut self, seconds: u16) -> Self {
        self.setup.turn_time = seconds;
        self
    }

    pub fn in_round(self, round: u32) -> Self {
        Self { round, ..self }
    }

    /// `text` is like a file in `assets/schemes`.
    pub fn scheme(self, text: &str) -> Self {
        Self { setup: self.setup.with_rules(Arc::new(Rules::from_toml(text).unwrap())), ..self }
    }

    /// Even under rules that no file could hold.
    pub fn gravity(mut self, gravity: f32) -> Self {
        Arc::make_mut(&mut self.setup.rules).gravity = gravity;
        self
    }

    pub fn last_round_before_sudden_death(self) -> Self {
        Self { round: MatchRules::of(&self.setup).sudden_death_round - 1, ..self }
    }

    pub fn red_is(mut self, level: Level) -> Self {
        self.setup.teams[0].player = Player::Ai(level);
        self
    }

    pub fn blue_is(mut self, level: Level) -> Self {
        self.setup.teams[1].player = Player::Ai(level);
        self
    }

    pub fn seed(mut self, seed: u64) -> Self {
        self.setup.seed = seed;
        self
    }

    pub fn into_match(self) -> Match {
        let sample = |node: IVec2| (self.land)(node.as_vec2() * Field::CELL);
        let land = Arc::new(Field::from_fn(IVec2::new(417, 161), sample));
        let worm = |&(id, above, health)| (id, above, Facing::Right, health);
        let staging = Staging {
            worms: self.worms.iter().map(worm).collect(),
            setup: self.setup,
            land,
            edits: Vec::new(),
            props: self.props,
            inventories: Vec::new(),
            wind: Some(self.wind),
            round: self.round,
        };
        staging.into_match().unwrap()
    }

    /// Adds a third team, which is on the side of `ally`.
    pub fn green_allied_with(mut self, ally: TeamId, player: Player) -> Self {
        self.setup.teams[ally.index()].alliance = Some(0);
        self.setup
            .teams
            .push(TeamSetup { alliance: Some(0), ..TeamSetup::usual(TeamId(2), player) });
        self
    }

    pub fn begin(self) -> Scenario {
        let mut scenario = Scenario { game: self.into_match(), heard: Vec::new() };
        scenario.hold(Controls::NONE, 1);
        scenario
    }
}

fn distance_to(block: Rect, point: Vec2) -> f32 {
    let outside = (point - block.center()).abs() - block.half_size();
    outside.max(Vec2::ZERO).length() + outside.max_element().min(0.0)
}
