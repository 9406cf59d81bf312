//! Puts the shots that the AI has thought about into its [`Mind`], for a spectator to see.

use super::appraisal::Appraisal;
use super::search::Search;
use super::situation::{Shot, Situation};
use super::{Mind, Trajectory};
use crate::worms::sim::{Delivery, Match, line_of_fire};

const SHOTS_SHOWN: usize = 8;
/// Shots whose velocities differ by less than this, in m/s, look the same.
const VISIBLE_DIFFERENCE: f32 = 1.5;

impl Mind {
    /// The best few shots of a search that differ visibly, and the best one's victim.
    pub(super) fn show_search(&mut self, game: &Match, search: &Search) {
        let mut shown: Vec<Appraisal> = Vec::new();
        for appraisal in search.ranking() {
            let is_like = |other: &Appraisal| {
                let (a, b) = (other.shot, appraisal.shot);
                (a.weapon, a.from) == (b.weapon, b.from)
                    && a.velocity().distance(b.velocity()) < VISIBLE_DIFFERENCE
            };
            if shown.len() < SHOTS_SHOWN && !shown.iter().any(is_like) {
                shown.push(appraisal);
            }
        }
        let situation = &search.survey.situation;
        let nearest = situation.nearest_enemy(situation.me.position).map(|enemy| enemy.id);
        self.target = shown.first().and_then(|best| best.victim).or(nearest);
        self.weighed = shown
            .iter()
            .map(|shown| trajectory(game, situation, shown.shot, shown.worth))
            .collect();
        self.shots_tried += search.shots_tried;
    }

    /// The rookie's one shot, of which it always expects a direct hit.
    pub(super) fn show_guess(&mut self, game: &Match, situation: &Situation, shot: Option<Shot>) {
        self.chosen =
            shot.map(|shot| trajectory(game, situation, shot, shot.weapon.spec().blast.damage));
        self.weighed = self.chosen.iter().cloned().collect();
        self.shots_tried += 1;
    }
}

fn trajectory(game: &Match, situation: &Situation, shot: Shot, worth: f32) -> Trajectory {
    let (spec, around) = (shot.weapon.spec(), situation.around(game));
    let path = match spec.delivery {
        Delivery::Launched | Delivery::Dropped => shot.projectile().forecast(&around).path,
        Delivery::Shot => {
            let ray = (shot.from, shot.velocity());
            vec![shot.from, line_of_fire(&around, situation.me.id, ray, spec.range).end]
        }
        Delivery::Swung => vec![shot.from, shot.from + shot.velocity().normalize() * spec.range],
    };
    Trajectory { weapon: shot.weapon, path, worth }
}
