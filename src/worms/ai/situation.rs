//! What the AI sees at one moment, and the shots that it can think about.

use bevy::math::Vec2;

use super::skill::Skill;
use crate::worms::sim::{
    Aim, Charge, Detonation, Facing, Landing, MINE_TRIGGER_RANGE, Match, Obstacles, Placed, Prop,
    PropKind, Rules, Shot, Surroundings, WeaponId, Worm, forecast_landing, rehearse_landing,
};

/// How much wider a berth than it must the AI gives a mine, in metres.
const MINE_MARGIN: f32 = 0.3;
/// It only lands this far above the water, in metres.
const DRY_MARGIN: f32 = 0.6;
/// It only lands this much more gently than would hurt, in m/s.
const IMPACT_MARGIN: f32 = 0.3;

impl Shot {
    /// The same shot, pointed as nearly along `direction` as the crosshair goes.
    pub(super) fn along(self, direction: Vec2) -> Self {
        Self { facing: Facing::toward(direction.x), aim: Aim::along(direction), ..self }
    }

    pub(super) fn nudged(self, notches: i16, ticks: i8) -> Self {
        let charge = Charge(self.charge.0.saturating_add_signed(ticks).clamp(1, Charge::FULL.0));
        Self { aim: self.aim.raised(notches), charge, ..self }
    }
}

/// A copy of where everything is, taken when the AI starts to think.
#[derive(Clone)]
pub(super) struct Situation {
    pub(super) skill: Skill,
    pub(super) me: Placed<Worm>,
    /// Every other worm that still has health.
    pub(super) others: Vec<Placed<Worm>>,
    /// Those that can explode.
    pub(super) props: Vec<Placed<Prop>>,
    /// Without the AI's own worm, which may be somewhere else by the time that it fires.
    obstacles: Obstacles,
}

impl Situation {
    pub(super) fn of(game: &Match, me: Placed<Worm>, skill: Skill) -> Self {
        Self {
            skill,
            me,
            others: game
                .worms()
                .filter(|worm| worm.id != me.id && !worm.health.is_spent())
                .collect(),
            props: game.props().filter(|prop| prop.kind.explosive().is_some()).collect(),
            obstacles: game.obstacles(Some(me.id)),
        }
    }

    pub(super) fn around<'a>(&'a self, game: &'a Match) -> Surroundings<'a> {
        game.surroundings(&self.obstacles)
    }

    pub(super) fn enemies(&self) -> impl Iterator<Item = &Placed<Worm>> + Clone {
        self.others.iter().filter(|worm| worm.team() != self.me.team())
    }

    pub(super) fn friends(&self) -> impl Iterator<Item = &Placed<Worm>> {
        self.others.iter().filter(|worm| worm.team() == self.me.team())
    }

    pub(super) fn nearest_enemy(&self, point: Vec2) -> Option<&Placed<Worm>> {
        least_by(self.enemies(), |worm| worm.position.distance_squared(point))
    }

    /// A shot with nothing decided but the weapon and the place.
    pub(super) fn blank_shot(&self, game: &Match, weapon: WeaponId, from: Vec2) -> Shot {
        let Worm { facing, aim, .. } = self.me.item;
        let fuse_seconds = game.selection().fuse_seconds;
        Shot {
            shooter: self.me.id,
            weapon,
            from,
            facing,
            aim,
            charge: Charge::FULL,
            fuse_seconds,
            target: None,
            let_fall_at: None,
        }
    }

    /// What the props that some blasts reach will do in turn.
    pub(super) fn props_set_off_by(
        &self,
        blasts: impl Iterator<Item = Detonation> + Clone,
        rules: &Rules,
    ) -> impl Iterator<Item = Detonation> {
        self.props.iter().filter_map(move |prop| {
            let blow = |Detonation { blast, centre, .. }| {
                blast.blow(prop.position - centre, prop.kind.radius())
            };
            let is_set_off = blasts
                .clone()
                .filter_map(blow)
                .any(|blow| prop.kind.is_set_off_by(blow.damage, rules));
            Detonation::of(prop.kind.explosive().filter(|_| is_set_off)?, prop.position, rules)
        })
    }

    fn mines(&self) -> impl Iterator<Item = Vec2> {
        self.props.iter().filter(|prop| prop.kind == PropKind::Mine).map(|mine| mine.position)
    }

    /// Whether a step stays dry and goes no nearer to a mine that is already close.
    pub(super) fn is_safe_step(&self, game: &Match, from: Vec2, to: Vec2) -> bool {
        let berth = MINE_TRIGGER_RANGE + MINE_MARGIN;
        let tempts = |mine: Vec2| {
            mine.distance_squared(to) < (berth * berth).min(mine.distance_squared(from))
        };
        (to.y > game.water() + DRY_MARGIN || to.y >= from.y) && !self.mines().any(tempts)
    }

    /// Where a jump or a drop ends, unless that is in the water, by a mine, or too hard. One from
    /// where the worm now stands is `imminent`, and worth the cost of being sure.
    pub(super) fn safe_landing(
        &self,
        game: &Match,
        (from, velocity): (Vec2, Vec2),
        imminent: bool,
    ) -> Option<Landing> {
        let around = self.around(game);
        let landing = if imminent {
            rehearse_landing(&around, from, velocity)
        } else {
            forecast_landing(&around, from, velocity, false)
        };
        let (middle, span) = (from.midpoint(landing.position), from.distance(landing.position));
        let berth = span / 2.0 + MINE_TRIGGER_RANGE + 2.0 * MINE_MARGIN;
        let is_safe = landing.position.y > game.water() + DRY_MARGIN
            && game.rules().fall_damage(landing.hardest_impact + IMPACT_MARGIN) == 0
            && self.mines().all(|mine| mine.distance(middle) > berth);
        is_safe.then_some(landing)
    }
}

/// The first item with the lowest cost.
pub(super) fn least_by<T>(
    items: impl IntoIterator<Item = T>,
    mut cost: impl FnMut(&T) -> f32,
) -> Option<T> {
    let costed = items.into_iter().map(|item| (cost(&item), item));
    costed.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, item)| item)
}
