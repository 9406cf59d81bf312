//! Puts the shots that the AI has thought about into its [`Mind`], for a spectator to see.

use worms_sim::{Effect, Match, Shot};

use super::appraisal::Appraisal;
use super::mind::{Mind, Trajectory};
use super::search::Search;
use super::situation::Situation;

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
                    && a.velocity(game.rules()).distance(b.velocity(game.rules()))
                        < VISIBLE_DIFFERENCE
            };
            if shown.len() < SHOTS_SHOWN && !shown.iter().any(is_like) {
                shown.push(appraisal);
            }
        }
        let situation = &search.survey.situation;
        let nearest = situation.nearest_enemy(situation.me.position).map(|enemy| enemy.id);
        self.target = shown.first().and_then(|best| best.toll.victim).or(nearest);
        self.weighed = shown
            .iter()
            .map(|shown| trajectory(game, situation, shown.shot, shown.worth()))
            .collect();
        self.shots_tried += search.shots_tried;
    }

    /// A shot or a tool's use, with its worth.
    pub(super) fn show_choice(
        &mut self,
        game: &Match,
        situation: &Situation,
        chosen: Option<(Shot, f32)>,
    ) {
        self.chosen = chosen.map(|(shot, worth)| trajectory(game, situation, shot, worth));
    }

    /// The rookie's one shot, of which it always expects a direct hit.
    pub(super) fn show_guess(&mut self, game: &Match, situation: &Situation, shot: Option<Shot>) {
        let damage =
            |shot: Shot| game.weapon(shot.weapon).traits().blast.map_or(0.0, |blast| blast.damage);
        self.chosen = shot.map(|shot| trajectory(game, situation, shot, damage(shot)));
        self.weighed = self.chosen.iter().cloned().collect();
        self.shots_tried += 1;
    }
}

fn trajectory(game: &Match, situation: &Situation, shot: Shot, worth: f32) -> Trajectory {
    if game.weapon(shot.weapon).is_tool() {
        let path = [shot.from].into_iter().chain(shot.target).collect();
        return Trajectory { weapon: shot.weapon, path, worth };
    }
    // A spectator sees where it would really go, whatever the AI makes of the wind.
    let mut around = situation.around(game);
    around.wind = game.wind();
    let forecast = shot.projectile(game.rules()).forecast(&around);
    let mut path = forecast.path;
    for effect in forecast.effects {
        if let Effect::Shove(shove) = effect {
            path.push(shove.end());
        }
    }
    Trajectory { weapon: shot.weapon, path, worth }
}
