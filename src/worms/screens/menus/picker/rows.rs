//! Where each weapon goes in the grid. Only the rules decide, so nothing moves during a match.

use shell::input::Action;
use worms_sim::{Rules, WeaponId};
use worms_view::actions::WormAction;

/// For the rows from the top.
pub(super) const HOTKEYS: [Action; 5] = [
    WormAction::WEAPON_ROW_1,
    WormAction::WEAPON_ROW_2,
    WormAction::WEAPON_ROW_3,
    WormAction::WEAPON_ROW_4,
    WormAction::WEAPON_ROW_5,
];
/// With more, an icon would be too small to tell.
const MOST_COLUMNS: usize = 8;

/// Square, or wider if that gives every row a hotkey.
pub(super) fn of(rules: &Rules) -> Vec<Vec<WeaponId>> {
    let weapons = Vec::from_iter(rules.weapon_ids());
    let square = (weapons.len() - 1).isqrt() + 1;
    let columns = square.max(weapons.len().div_ceil(HOTKEYS.len())).min(MOST_COLUMNS);
    weapons.chunks(columns).map(<[_]>::to_vec).collect()
}
