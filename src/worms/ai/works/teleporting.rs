//! Where to teleport to.

use bevy::math::Vec2;
use worms_sim::Shot;

use super::Predicament;
use crate::retreat::exposure;
use crate::situation::least_by;
use crate::stock::fighting_distance;
use crate::travel::{high_ground, sites_round};

/// In sudden death, a worm this near to the water has few turns left. In metres.
const LAST_DRY_METRES: f32 = 3.0;
const ESCAPE_WORTH: f32 = 50.0;
/// For each metre nearer to an enemy.
const TELEPORT_WORTH: f32 = 0.3;
/// In metres: it runs away only to somewhere this much further from every enemy.
const WORTH_RUNNING: f32 = 15.0;

impl Predicament<'_> {
    fn teleport_to(&self, site: Vec2) -> Option<Shot> {
        let is_safe = self.situation.safe_landing(self.game, (site, Vec2::ZERO), false).is_some();
        self.placed(site, self.game.tilt()).filter(|_| is_safe)
    }

    pub(super) fn escape_the_flood(&self) -> Option<(Shot, f32)> {
        let height = self.blank.from.y;
        let is_flooding =
            self.game.rounds_to_sudden_death() == 0 && height < self.game.water() + LAST_DRY_METRES;
        if !is_flooding || !self.tool.teleports {
            return None;
        }
        let mut higher =
            high_ground(self.game).into_iter().filter(|top| top.y > height + LAST_DRY_METRES);
        Some((higher.find_map(|top| self.teleport_to(top))?, ESCAPE_WORTH))
    }

    pub(super) fn teleport_into_range(&self) -> Option<(Shot, f32)> {
        let wanted = fighting_distance(self.game);
        let shortfall = |site: Vec2| {
            (site.distance(self.enemy) - wanted).abs()
                + if self.is_seen_at(site) { 0.0 } else { wanted }
        };
        let sites = sites_round(self.game, self.enemy);
        let reachable = sites.filter_map(|site| Some((site, self.teleport_to(site)?)));
        let (site, shot) = least_by(reachable, |&(site, _)| {
            shortfall(site) + TELEPORT_WORTH * exposure(self.game, self.situation, site)
        })?;
        let gain = shortfall(self.blank.from) - shortfall(site);
        Some((shot, gain * TELEPORT_WORTH))
    }

    pub(super) fn teleport_away(&self) -> Option<Shot> {
        let gap = |place: Vec2| {
            self.situation.nearest_enemy(place).map_or(0.0, |enemy| enemy.position.distance(place))
        };
        let far = high_ground(self.game)
            .into_iter()
            .filter(|&top| gap(top) > gap(self.blank.from) + WORTH_RUNNING);
        let refuges = far.filter_map(|top| Some((top, self.teleport_to(top)?)));
        let safest =
            least_by(refuges, |&(top, _)| exposure(self.game, self.situation, top) - gap(top));
        safest.map(|(_, shot)| shot)
    }
}
