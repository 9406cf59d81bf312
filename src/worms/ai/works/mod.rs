//! The tools that take the place of a shot. Each use is given a worth in points of damage, to be
//! set against the best shot there is.

mod boring;
mod building;
mod teleporting;

use bevy::math::Vec2;
use rand::seq::IteratorRandom;
use rand_pcg::Pcg32;
use worms_sim::{Edit, Facing, Match, Shape, Shot, Target, Temperament, Tilt, ToolTraits};

use super::inclination::urge_to_hide;
use super::situation::{Situation, least_by};
use super::stock::tools;
use super::threats::worst_reply;

/// Getting nearer is never worth as much as a decent shot.
const BEST_PROGRESS: f32 = 12.0;
/// A worm with no more health than this is worth sheltering.
const FRAIL: u16 = 45;
const SHELTER_WORTH: f32 = 8.0;
/// For one who sees that the next enemy could kill it where it stands.
const RESCUE_WORTH: f32 = 42.0;
/// For each team beyond two, since a hit helps them as well and staying alive does not.
const BYSTANDER_WORTH: f32 = 22.0;
const MOST_BYSTANDERS: usize = 2;
/// In metres.
const NEARBY: f32 = 5.0;

struct Predicament<'a> {
    game: &'a Match,
    situation: &'a Situation,
    tool: ToolTraits,
    /// With the tool in hand, and facing the enemy.
    blank: Shot,
    enemy: Vec2,
}

/// `None` unless it is worth more than `to_beat`.
pub(super) fn best_work(
    game: &Match,
    situation: &Situation,
    to_beat: f32,
    dice: &mut Pcg32,
) -> Option<(Shot, f32)> {
    let from = situation.me.position;
    let enemy = situation.nearest_enemy(from)?.position;
    let facing = Facing::toward(enemy.x - from.x);
    let with_tool = |(id, tool)| {
        let blank = Shot { facing, ..situation.blank_shot(game, id, from) };
        Predicament { game, situation, tool, blank, enemy }
    };
    let predicaments: Vec<_> = tools(game).map(with_tool).collect();
    let mut works: Vec<_> = predicaments.iter().filter_map(Predicament::escape_the_flood).collect();
    if to_beat < BEST_PROGRESS {
        let progress = predicaments.iter().filter_map(Predicament::get_nearer);
        works.extend(progress.map(|(shot, worth)| (shot, worth.min(BEST_PROGRESS))));
    }
    if let Some(worth) = worth_of_shelter(game, situation, to_beat) {
        let shelter = predicaments.iter().filter_map(Predicament::take_shelter).choose(dice);
        works.extend(shelter.map(|shot| (shot, worth)));
    }
    least_by(works.into_iter().filter(|&(_, worth)| worth > to_beat), |(_, worth)| -worth)
}

fn worth_of_shelter(
    game: &Match,
    situation @ Situation { me, skill, .. }: &Situation,
    to_beat: f32,
) -> Option<f32> {
    let is_handiwork = |edit: &Edit| {
        !matches!(edit.shape(), Shape::Disc { .. }) && edit.shape().distance(me.position) < NEARBY
    };
    // Hiding twice over would only drag the match out.
    let has_hidden = || game.terrain().edits().iter().any(is_handiwork);
    let teams =
        game.setup().team_ids().filter(|&team| game.worms().any(|worm| worm.team() == team));
    let bystanders = teams.skip(2).take(MOST_BYSTANDERS).count();
    let rescue_worth = RESCUE_WORTH + BYSTANDER_WORTH * bystanders as f32;
    if let Some(urge) = urge_to_hide(situation).filter(|&urge| urge > to_beat && !has_hidden()) {
        return Some(urge);
    }
    if me.health.0 > FRAIL || to_beat >= rescue_worth || has_hidden() {
        return None;
    }
    let is_doomed = skill.sees_consequences
        && worst_reply(game, me.id, Some(me.position), &mut 0) > me.health.0.into();
    Some(if is_doomed { rescue_worth } else { SHELTER_WORTH }).filter(|&worth| worth > to_beat)
}

impl Predicament<'_> {
    fn get_nearer(&self) -> Option<(Shot, f32)> {
        match self.tool {
            ToolTraits { teleports: true, .. } => self.teleport_into_range(),
            ToolTraits { tunnel_length: Some(_), .. } => self.tunnel(),
            ToolTraits { beam_length: Some(length), .. } if !self.game.rules().rooted => {
                self.bridge(length)
            }
            _ => None,
        }
    }

    fn take_shelter(&self) -> Option<Shot> {
        match self.tool {
            ToolTraits { tunnel_length: Some(_), .. } => self.dig_in(),
            _ if self.situation.temperament == Some(Temperament::Digger) => None,
            ToolTraits { teleports: true, .. } => self.teleport_away(),
            ToolTraits { beam_length: Some(_), .. } => self.wall_or_roof(),
            _ => None,
        }
    }

    fn is_seen_at(&self, place: Vec2) -> bool {
        self.game.terrain().first_ground(place, self.enemy).is_none()
    }

    /// `None` unless it fits there.
    fn placed(&self, place: Vec2, tilt: Tilt) -> Option<Shot> {
        let target = Target::nearest(place);
        let fits = self.game.placement(self.blank.weapon, tilt, target)?.misfit.is_none();
        fits.then_some(Shot { target: Some(target.position()), tilt, ..self.blank })
    }
}
