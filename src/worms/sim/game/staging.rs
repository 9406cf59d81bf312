//! A match that is laid out by design, and not by the dice.

use std::sync::Arc;

use bevy::math::Vec2;

use super::match_world::Match;
use super::snapshot::Snapshot;
use crate::basics::{Dice, WormId};
use crate::bodies::{Aim, Facing, Health, Placed, PropKind, Wind, Worm};
use crate::rules::MatchSetup;
use crate::terrain::{Edit, Field, Terrain};
use crate::turns::{Inventory, Selection};

/// Each worm and prop is put on the first ground below its place.
pub struct Staging {
    pub setup: MatchSetup,
    pub land: Arc<Field>,
    pub edits: Vec<Edit>,
    pub worms: Vec<(WormId, Vec2, Facing, Health)>,
    pub props: Vec<(PropKind, Vec2)>,
    /// One for each team. Without them, the rules'.
    pub inventories: Vec<Inventory>,
    pub wind: Option<f32>,
    pub round: u32,
}

impl Staging {
    /// The error is a place with no ground under it, or none but ground around it.
    pub fn into_match(self) -> Result<Match, Vec2> {
        let mut terrain = Terrain::new(self.land.clone());
        self.edits.iter().for_each(|&edit| terrain.edit(edit));
        let rest = |above: Vec2, radius: f32| {
            let rest = terrain.drop_ball(above, radius, 0.0);
            rest.filter(|_| terrain.distance(above) > radius).map(|(at, _)| at).ok_or(above)
        };
        let mut worms = Vec::new();
        for (id, above, facing, health) in self.worms {
            let worm = Worm::new(id, health, facing, Aim::AT_EASE);
            worms.push(Placed::at_rest(worm, rest(above, Worm::RADIUS)?));
        }
        worms.sort_by_key(|worm| worm.id);
        let mut opening = Snapshot::first(&self.setup, worms, Dice::seeded(self.setup.seed));
        opening.wind = self.wind.map_or(opening.wind, Wind);
        (opening.order.round, opening.edits) = (self.round, self.edits);
        for (team, inventory) in opening.teams.iter_mut().zip(self.inventories) {
            team.selection = Selection::first_in(&inventory, &self.setup.rules, self.round);
            team.inventory = inventory;
        }
        for (kind, above) in self.props {
            opening.add_prop(kind, rest(above, kind.radius())?);
        }
        Ok(Match::from_snapshot(self.setup, self.land, opening))
    }
}
