//! What the AI sees at one moment, and the shots that it can think about.

use bevy::math::Vec2;
use worms_sim::{
    Detonation, Facing, Landing, MINE_TRIGGER_RANGE, Match, MatchRules, Obstacles, PICK_UP_RANGE,
    Placed, Prop, PropKind, Shot, Sides, Step, Supplies, Surroundings, TeamId, Temperament, Ticks,
    WeaponId, Worm, forecast_landing, rehearse_landing, step,
};

use super::skill::Skill;

/// How much wider a berth than it must the AI gives a mine or a fire, in metres.
const PERIL_MARGIN: f32 = 0.3;
/// It only lands this far above the water, in metres.
const DRY_MARGIN: f32 = 0.6;
/// It only lands this much more gently than would hurt, in m/s.
const IMPACT_MARGIN: f32 = 0.3;
/// With no more health than this it leaves alone a crate that may be a trap.
const TOO_WEAK_TO_GAMBLE: u16 = 25;
/// Nor does it open one this near to the water, a mine or a barrel, in metres.
const BAD_COMPANY: f32 = 3.5;

/// A copy of where everything is, taken when the AI starts to think.
#[derive(Clone)]
pub(super) struct Situation {
    pub(super) skill: Skill,
    pub(super) temperament: Option<Temperament>,
    pub(super) grudge: Option<TeamId>,
    pub(super) me: Placed<Worm>,
    /// Every other worm that still has health.
    pub(super) others: Vec<Placed<Worm>>,
    /// Those that can explode.
    pub(super) props: Vec<Placed<Prop>>,
    sides: Sides,
    traps: Vec<(Vec2, f32)>,
    /// It has come to rest by a mine, which any step would set off.
    is_pinned: bool,
    /// Without the AI's own worm, which may be somewhere else by the time that it fires.
    obstacles: Obstacles,
}

impl Situation {
    pub(super) fn of(game: &Match, me: Placed<Worm>, skill: Skill) -> Self {
        let is_bad_bet = |at: Vec2| {
            let is_beside = |prop: Placed<Prop>| {
                matches!(prop.kind, PropKind::Mine | PropKind::Barrel)
                    && prop.position.distance(at) < BAD_COMPANY
            };
            me.health.0 <= TOO_WEAK_TO_GAMBLE
                || at.y < game.water() + BAD_COMPANY
                || game.props().any(is_beside)
        };
        let trap = |prop: Placed<Prop>| match prop.kind {
            PropKind::Mine => Some((prop.position, MINE_TRIGGER_RANGE)),
            // It cannot tell a trap from a weapon.
            PropKind::Crate(Supplies::Weapon(_) | Supplies::Trap) if is_bad_bet(prop.position) => {
                Some((prop.position, PICK_UP_RANGE))
            }
            _ => None,
        };
        let pins = |prop: Placed<Prop>| {
            let is_waiting = prop.kind == PropKind::Mine && prop.fuse.is_none();
            is_waiting && prop.position.distance(me.position) < MINE_TRIGGER_RANGE
        };
        Self {
            traps: game.props().filter_map(trap).collect(),
            is_pinned: game.props().any(pins),
            sides: game.rules().sides,
            skill,
            temperament: game.setup().team(me.team()).temperament,
            grudge: game.grudge(me.team()),
            me,
            others: game
                .worms()
                .filter(|worm| worm.id != me.id && !worm.health.is_spent())
                .collect(),
            props: game.props().filter(|prop| prop.kind.explosive().is_some()).collect(),
            obstacles: game.obstacles(Some(me.id)),
        }
    }

    /// As it believes them to be.
    pub(super) fn around<'a>(&'a self, game: &'a Match) -> Surroundings<'a> {
        let mut around = game.surroundings(&self.obstacles);
        around.wind *= self.skill.wind_sense;
        around
    }

    pub(super) fn enemies(&self) -> impl Iterator<Item = &Placed<Worm>> + Clone {
        self.others.iter().filter(|worm| !self.is_friend(worm))
    }

    pub(super) fn friends(&self) -> impl Iterator<Item = &Placed<Worm>> {
        self.others.iter().filter(|worm| self.is_friend(worm))
    }

    /// Of its own team, or an ally's.
    pub(super) fn is_friend(&self, worm: &Worm) -> bool {
        self.sides.are_allies(worm.team(), self.me.team())
    }

    pub(super) fn nearest_enemy(&self, point: Vec2) -> Option<&Placed<Worm>> {
        least_by(self.enemies(), |worm| worm.position.distance_squared(point))
    }

    /// Where they are, nearest first.
    pub(super) fn enemies_by_distance(&self, from: Vec2) -> Vec<Vec2> {
        let mut enemies: Vec<_> = self.enemies().map(|enemy| enemy.position).collect();
        enemies.sort_by(|a, b| a.distance_squared(from).total_cmp(&b.distance_squared(from)));
        enemies
    }

    /// A shot with nothing decided but the weapon and the place.
    pub(super) fn blank_shot(&self, game: &Match, weapon: WeaponId, from: Vec2) -> Shot {
        Shot { weapon, from, target: None, ..game.shot_by(&self.me) }
    }

    /// What the props that some blasts reach will do in turn.
    pub(super) fn props_set_off_by(
        &self,
        blasts: impl Iterator<Item = Detonation> + Clone,
        rules: &MatchRules,
    ) -> impl Iterator<Item = Detonation> {
        self.props.iter().filter_map(move |prop| {
            let blow = |Detonation { blast, centre, .. }| {
                blast.blow(prop.position - centre, prop.kind.radius())
            };
            let is_set_off =
                blasts.clone().filter_map(blow).any(|blow| rules.sets_off(prop.kind, blow.damage));
            rules.detonation(prop.kind.explosive().filter(|_| is_set_off)?, prop.position)
        })
    }

    /// Mines, fire, gas, and crates that it dare not open, each with how near is too near.
    fn perils<'a>(&'a self, game: &'a Match) -> impl Iterator<Item = (Vec2, f32)> + 'a {
        let hazards = game.hazards().iter().map(|hazard| (hazard.position, hazard.spec.radius));
        self.traps.iter().copied().chain(hazards)
    }

    /// Whether a step stays dry and goes no nearer to a peril that is already close.
    pub(super) fn is_safe_step(&self, game: &Match, from: Vec2, to: Vec2) -> bool {
        let tempts = |(peril, range): (Vec2, f32)| {
            let berth = range + PERIL_MARGIN;
            peril.distance_squared(to) < (berth * berth).min(peril.distance_squared(from))
        };
        let is_dry = to.y > game.water() + DRY_MARGIN || to.y >= from.y;
        is_dry && !self.is_pinned && !self.perils(game).any(tempts)
    }

    /// How far it can safely walk one way in so long.
    pub(super) fn end_of_run(
        &self,
        game: &Match,
        (from, facing): (Vec2, Facing),
        time: Ticks,
    ) -> Vec2 {
        let next = |&from: &Vec2| match step(game.terrain(), from, facing) {
            Step::To(to) if !game.rules().rooted && self.is_safe_step(game, from, to) => Some(to),
            _ => None,
        };
        std::iter::successors(Some(from), next).take(time.0 as usize).last().unwrap_or(from)
    }

    /// Where a jump or a drop ends, unless that is in the water, by a peril, or too hard. One from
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
        let berth = span / 2.0 + 2.0 * PERIL_MARGIN;
        let is_safe = landing.position.y > game.water() + DRY_MARGIN
            && game.rules().damage_of_landing(landing.hardest_impact + IMPACT_MARGIN) == 0
            && self.perils(game).all(|(peril, range)| peril.distance(middle) > berth + range);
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
