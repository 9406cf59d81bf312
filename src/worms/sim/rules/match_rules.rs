//! Rules as it applies to one match.

use std::ops::Deref;
use std::sync::Arc;

use bevy::ecs::prelude::*;

use super::scheme_rules::Rules;
use super::setup::{MatchSetup, Player};
use crate::basics::{Sides, TeamId, Ticks};

/// Raise this with any change to the code under which a recorded turn could play out differently.
/// A change to a scheme needs none, since a replay holds its own rules.
pub const RULES_VERSION: u16 = 4;

/// The fastest landing that does no harm, in m/s: a drop of about 4.5 m.
const SAFE_LANDING_SPEED: f32 = 10.5;
/// Health lost for each m/s beyond the safe speed.
const FALL_DAMAGE_RATE: f32 = 2.5;
const WORST_FALL_DAMAGE: f32 = 30.0;

#[derive(Resource, Clone, Debug)]
pub struct MatchRules {
    rules: Arc<Rules>,
    pub turn_time: Ticks,
    pub retreat_time: Ticks,
    /// The water rises from this round on, counting from 0.
    pub(crate) sudden_death_round: u32,
    pub sides: Sides,
    /// Without them, as in a race, a match goes on for as long as anyone lives.
    pub(crate) has_two_sides: bool,
    /// They never have a turn.
    pub(crate) bystanders: Arc<[TeamId]>,
    /// Only they hold grudges.
    pub(crate) temperamental: Arc<[TeamId]>,
}

impl MatchRules {
    pub(crate) fn of(setup: &MatchSetup) -> Self {
        let rules = setup.rules.clone();
        let worms = u32::from(setup.worms_per_team);
        let is_bystander = |&team: &TeamId| setup.team(team).player == Player::Nobody;
        Self {
            turn_time: Ticks::from_seconds(setup.turn_time.into()),
            retreat_time: Ticks::from_seconds(rules.retreat_seconds),
            sudden_death_round: rules.calm_rounds + rules.calm_rounds_per_worm * worms,
            sides: setup.sides(),
            has_two_sides: setup.has_two_sides(),
            bystanders: setup.team_ids().filter(is_bystander).collect(),
            temperamental: setup
                .team_ids()
                .filter(|&it| setup.team(it).temperament.is_some())
                .collect(),
            rules,
        }
    }

    /// The health that a worm loses by meeting the ground at `speed` m/s.
    pub fn damage_of_landing(&self, speed: f32) -> u16 {
        let damage = (speed - SAFE_LANDING_SPEED) * FALL_DAMAGE_RATE;
        if self.fall_damage { damage.clamp(0.0, WORST_FALL_DAMAGE) as u16 } else { 0 }
    }
}

impl Deref for MatchRules {
    type Target = Rules;

    fn deref(&self) -> &Rules {
        &self.rules
    }
}
