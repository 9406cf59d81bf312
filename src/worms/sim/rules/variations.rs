//! The built-in schemes that are changes to `standard`.

use super::scheme_rules::Rules;
use crate::bodies::Health;
use crate::weapons::Weapon;

const UNLIMITED: Option<u8> = None;
/// In `ropes`, the rounds until grenades, which end a stand-off across a gap that no rope spans.
const GRENADE_DELAY: u8 = 7;
/// In `unlimited`, the rounds until comets, which leave no reason to fire anything else.
const COMET_DELAY: u8 = 9;

pub(super) fn artillery(standard: Rules) -> Rules {
    let rules = Rules {
        rooted: true,
        retreat_seconds: 0.0,
        strongest_wind: 5.0,
        // Nobody could walk to one.
        crate_chance: 0.0,
        metres_per_barrel: Some(11.0),
        ..standard
    };
    let stock = [
        ("bazooka", UNLIMITED),
        ("grenade", UNLIMITED),
        ("cluster_bomb", Some(4)),
        ("mortar", Some(4)),
        ("homing_missile", Some(1)),
        ("burrowing_rocket", Some(4)),
        ("petrol_bomb", Some(2)),
        ("poison_gas", Some(1)),
        ("air_strike", Some(1)),
        ("three_in_a_row", Some(1)),
        ("teleport", Some(1)),
        ("girder", Some(2)),
    ];
    stocked_with(&stock, rules)
}

pub(super) fn ropes(standard: Rules) -> Rules {
    let mut rules = Rules {
        turn_time: 45,
        retreat_seconds: 5.0,
        fall_damage: false,
        mixed_placement: true,
        // They hold what can be fired from afar, which is worth a detour.
        crate_chance: 0.6,
        ..standard
    };
    weapon_named("grenade", &mut rules).delay = GRENADE_DELAY;
    let stock = [
        ("grenade", UNLIMITED),
        ("dynamite", Some(3)),
        ("mine", UNLIMITED),
        ("beetle", Some(1)),
        ("bat", Some(3)),
        ("uppercut", UNLIMITED),
        ("rope", UNLIMITED),
        ("parachute", UNLIMITED),
        ("girder", Some(3)),
        ("blowtorch", Some(2)),
    ];
    stocked_with(&stock, rules)
}

pub(super) fn unlimited(standard: Rules) -> Rules {
    let mut rules = Rules { health: Health(200), ..standard };
    rules.weapons.iter_mut().for_each(|weapon| (weapon.ammo, weapon.delay) = (UNLIMITED, 0));
    let comet = weapon_named("comet", &mut rules);
    (comet.delay, comet.summary) = (COMET_DELAY, "Worth the wait. Stand well back".to_owned());
    rules
}

/// A team starts with these and nothing else.
fn stocked_with(stock: &[(&str, Option<u8>)], mut rules: Rules) -> Rules {
    rules.weapons.iter_mut().for_each(|weapon| weapon.ammo = Some(0));
    for &(name, ammo) in stock {
        weapon_named(name, &mut rules).ammo = ammo;
    }
    rules
}

fn weapon_named<'a>(name: &str, rules: &'a mut Rules) -> &'a mut Weapon {
    rules.weapon_mut(rules.weapon_named(name).expect("`standard` has every weapon"))
}
