//! Which weapons the AI thinks of, and what it costs to spend one.

use rand::seq::SliceRandom;
use rand_pcg::Pcg32;
use worms_sim::{Ammo, Match, ToolTraits, Usage, WeaponId};

/// A team's last round of a weapon is kept until it would do this share of its power more than
/// another weapon would.
const THRIFT: f32 = 0.15;
const LEAST_COST: f32 = 3.0;
/// A team with less health than this saves less, since it may not have many more turns.
const COMFORTABLE_HEALTH: f32 = 150.0;

/// The usable weapons that are no tools.
#[derive(Clone)]
pub(super) struct Repertoire {
    /// Those that never run out, or that take little thought.
    pub(super) staples: Vec<WeaponId>,
    /// Scarce thrown ones, in the order in which they come to mind on this turn.
    pub(super) specials: Vec<WeaponId>,
}

impl Repertoire {
    pub(super) fn of(game: &Match, mut dice: Pcg32) -> Self {
        if game.shots_fired() > 0 {
            return Self { staples: vec![game.selection().weapon], specials: Vec::new() };
        }
        let is_staple = |&id: &WeaponId| {
            game.inventory().ammo(id) == Ammo::Unlimited || game.weapon(id).usage != Usage::Charged
        };
        let weapons = game.usable_weapons().filter(|&id| !game.weapon(id).is_tool());
        let (staples, mut specials): (Vec<_>, Vec<_>) = weapons.partition(is_staple);
        specials.shuffle(&mut dice);
        Self { staples, specials }
    }
}

/// In points of damage to an enemy.
pub(super) fn cost_of_a_round(game: &Match, weapon: WeaponId) -> f32 {
    let Ammo::Rounds(rounds @ 1..) = game.inventory().ammo(weapon) else { return 0.0 };
    let traits = game.weapon(weapon).traits();
    let power = traits.blast.map_or(0.0, |blast| blast.damage)
        + traits.fragments.map_or(0.0, |(count, each)| (count as f32).sqrt() * each);
    let own = game.worms().filter(|worm| worm.team() == game.active().team());
    let health: f32 = own.map(|worm| f32::from(worm.health.0)).sum();
    let prospects = (health / COMFORTABLE_HEALTH).min(1.0);
    (THRIFT * power / f32::from(rounds).sqrt() * prospects).max(LEAST_COST)
}

pub(super) fn tools(game: &Match) -> impl Iterator<Item = (WeaponId, ToolTraits)> {
    game.usable_weapons().filter_map(|id| Some((id, game.weapon(id).tool?.traits())))
}

/// Of the kind that lifts a worm from where it stands.
pub(super) fn has_gear_to_take_off(game: &Match) -> bool {
    tools(game).any(|(_, tool)| tool.hook_range.is_some() || tool.flies)
}

/// How near to an enemy it wants to be when it has no shot, in metres.
pub(super) fn fighting_distance(game: &Match) -> f32 {
    const OUT_OF_ITS_OWN_BLAST: f32 = 7.0;
    const FACE_TO_FACE: f32 = 1.0;
    let reaches_far = |id: WeaponId| {
        let weapon = game.weapon(id);
        let traits = weapon.traits();
        let is_for_neighbours =
            traits.shoves || (weapon.usage == Usage::Dropped && traits.walking_speed.is_none());
        !weapon.is_tool() && !is_for_neighbours
    };
    if game.usable_weapons().any(reaches_far) { OUT_OF_ITS_OWN_BLAST } else { FACE_TO_FACE }
}
