//! Where it bursts it draws a tic-tac-toe board, and plays three crosses in the line that catches
//! most enemies and fewest friends.

use bevy::ecs::prelude::*;
use bevy::math::Vec2;
use serde::{Deserialize, Serialize};

use super::bundle::Effect;
use super::parts::Traits;
use super::{Behaviour, Parts};
use crate::basics::{Checked, within};
use crate::bodies::{Event, Surroundings};
use crate::weapons::projectile::{Fate, Projectile};

/// Cells run left to right from the top row. Of lines that are as good, it plays the first.
const LINES: [[u8; 3]; 8] =
    [[3, 4, 5], [0, 4, 8], [6, 4, 2], [1, 4, 7], [6, 7, 8], [0, 1, 2], [0, 3, 6], [2, 5, 8]];
/// A friend in the line counts as this many enemies against it.
const LOYALTY: f32 = 2.0;

#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct LiningUp {
    /// A cell's side, in metres.
    cell: f32,
    /// What each cross is.
    spawns: Box<Parts>,
    #[serde(skip)]
    line: [u8; 3],
}

impl Behaviour for LiningUp {
    fn check(&self) -> Checked {
        within(self.cell, 0.5..=8.0, "size")?;
        self.spawns.check()
    }

    fn describe(&self, traits: &mut Traits) {
        traits.add_fragments(3, &self.spawns);
    }

    fn advance(&mut self, projectile: &mut Projectile, around: &Surroundings) {
        if projectile.fate != Some(Fate::Burst) {
            return;
        }
        let catch = |cell: u8| -> f32 {
            let centre = self.centre_of(cell, projectile);
            let worth = around.obstacles_near(centre, self.cell).filter_map(|obstacle| {
                let is_friend =
                    around.sides.are_allies(obstacle.worm?.team(), projectile.shooter.team());
                let nearness = (1.0 - obstacle.position.distance(centre) / self.cell).max(0.0);
                Some(if is_friend { -LOYALTY * nearness } else { nearness })
            });
            worth.sum()
        };
        let worths = LINES.map(|line| (line.map(catch).iter().sum::<f32>(), line));
        let best =
            worths.into_iter().reduce(|best, next| if next.0 > best.0 { next } else { best });
        self.line = best.map_or(LINES[0], |(_, line)| line);
    }

    fn burst(&self, projectile: &Projectile, effects: &mut Vec<Effect>) {
        let (centre, cell, line) = (projectile.position, self.cell, self.line);
        effects.push(Effect::Announce(Event::BoardDrawn { centre, cell, line }));
        effects.extend(line.map(|cell| {
            let position = self.centre_of(cell, projectile);
            Projectile { position, ..*projectile }.fragment(&self.spawns, Vec2::ZERO)
        }));
    }
}

impl LiningUp {
    fn centre_of(&self, cell: u8, projectile: &Projectile) -> Vec2 {
        let offset = Vec2::new(f32::from(cell % 3) - 1.0, 1.0 - f32::from(cell / 3));
        projectile.position + offset * self.cell
    }
}
