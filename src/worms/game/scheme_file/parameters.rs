//! One table of what a player's scheme can change, which serves the reader, the writer and the editor.

use worms_sim::{Health, Rules, Scheme, Weapon};

use super::scale::{Numbers, Scale};

/// Sudden death comes the later, the more worms a team has.
const AUTO: f32 = 0.0;
const UNLIMITED: f32 = f32::INFINITY;
const ROUNDS: &[u16] = &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 20, 50, 99];

/// Of the [`Rules`] or of a [`Weapon`].
pub struct Parameter<T> {
    /// For a weapon's, the name of the table in which each weapon is a key.
    pub(super) key: &'static str,
    pub label: &'static str,
    /// Short enough to stand under the label.
    pub meaning: &'static str,
    pub scale: Scale,
    pub get: fn(&T) -> f32,
    pub set: fn(&mut T, f32),
}

pub const TURN_TIME: Parameter<Rules> = Parameter {
    key: "turn_time",
    label: "Turn time",
    meaning: "To move and fire",
    scale: Scale::Numbers(Numbers::whole(&[5, 10, 15, 20, 30, 45, 60, 90, 120], " s")),
    get: |rules| rules.turn_time.into(),
    set: |rules, seconds| rules.turn_time = seconds as u16,
};

pub const PARAMETERS: [Parameter<Rules>; 13] = [
    Parameter {
        key: "health",
        label: "Health",
        meaning: "What each worm starts with",
        scale: Scale::Numbers(Numbers::whole(&[1, 25, 50, 75, 100, 150, 200, 300, 500, 999], "")),
        get: |rules| rules.health.0.into(),
        set: |rules, health| rules.health = Health(health as u16),
    },
    TURN_TIME,
    Parameter {
        key: "retreat_time",
        label: "Retreat time",
        meaning: "To get away after firing",
        scale: Scale::Numbers(Numbers::decimal(&[0, 1, 2, 3, 4, 5, 7, 10], " s")),
        get: |rules| rules.retreat_seconds,
        set: |rules, seconds| rules.retreat_seconds = seconds,
    },
    Parameter {
        key: "wind",
        label: "Wind",
        meaning: "At its strongest; usually 3",
        scale: Scale::Numbers(Numbers::decimal(&[0, 1, 2, 3, 4, 5, 6, 8, 10], " m/s²")),
        get: |rules| rules.strongest_wind,
        set: |rules, wind| rules.strongest_wind = wind,
    },
    Parameter {
        key: "gravity",
        label: "Gravity",
        meaning: "Usually 12; with less, all flies further",
        scale: Scale::Numbers(Numbers::decimal(&[6, 8, 10, 12, 15, 18, 21, 24], " m/s²")),
        get: |rules| rules.gravity,
        set: |rules, gravity| rules.gravity = gravity,
    },
    Parameter {
        key: "fall_damage",
        label: "Fall damage",
        meaning: "A long drop hurts, and ends the turn",
        scale: Scale::Switch,
        get: |rules| rules.fall_damage.into(),
        set: |rules, on| rules.fall_damage = on > 0.0,
    },
    Parameter {
        key: "rooted",
        label: "Rooted worms",
        meaning: "They neither walk nor jump",
        scale: Scale::Switch,
        get: |rules| rules.rooted.into(),
        set: |rules, on| rules.rooted = on > 0.0,
    },
    Parameter {
        key: "placement",
        label: "Placement",
        meaning: "Where each team's worms start",
        scale: Scale::Either("grouped", "mixed"),
        get: |rules| rules.mixed_placement.into(),
        set: |rules, mixed| rules.mixed_placement = mixed > 0.0,
    },
    Parameter {
        key: "mines",
        label: "Mines",
        meaning: "On the map at the start",
        scale: Scale::Spacing { usual: 18.0 },
        get: |rules| rules.metres_per_mine.unwrap_or_default(),
        set: |rules, metres| rules.metres_per_mine = (metres > 0.0).then_some(metres),
    },
    Parameter {
        key: "barrels",
        label: "Barrels",
        meaning: "On the map at the start",
        scale: Scale::Spacing { usual: 22.0 },
        get: |rules| rules.metres_per_barrel.unwrap_or_default(),
        set: |rules, metres| rules.metres_per_barrel = (metres > 0.0).then_some(metres),
    },
    Parameter {
        key: "crates",
        label: "Crates",
        meaning: "The chance of one after each turn",
        scale: Scale::Numbers(Numbers::whole(&[0, 10, 20, 30, 40, 50, 60, 80, 100], "%")),
        get: |rules| (rules.crate_chance * 100.0).round() as f32,
        set: |rules, percent| rules.crate_chance = f64::from(percent) / 100.0,
    },
    Parameter {
        key: "sudden_death",
        label: "Sudden death",
        meaning: "Rounds until the water rises",
        scale: Scale::Numbers(
            Numbers::whole(&[1, 2, 3, 5, 8, 10, 15, 20, 30, 45, 60], "").or("auto", AUTO),
        ),
        get: |rules| if rules.calm_rounds_per_worm > 0 { AUTO } else { rules.calm_rounds as f32 },
        set: |rules, rounds| {
            let usual = Rules::default();
            (rules.calm_rounds, rules.calm_rounds_per_worm) = if rounds == AUTO {
                (usual.calm_rounds, usual.calm_rounds_per_worm)
            } else {
                (rounds as u32, 0)
            };
        },
    },
    Parameter {
        key: "early_sudden_death",
        label: "Early sudden death",
        meaning: "When nobody is getting hurt",
        scale: Scale::Switch,
        get: |rules| rules.stalemate.is_some().into(),
        set: |rules, on| rules.stalemate = Scheme::Standard.rules().stalemate.filter(|_| on > 0.0),
    },
];

const AMMO: Parameter<Weapon> = Parameter {
    key: "ammo",
    label: "Ammo",
    meaning: "What a team starts with; at 0, only crates hold it",
    scale: Scale::Numbers(Numbers::whole(ROUNDS, "").or("unlimited", UNLIMITED)),
    get: |weapon| weapon.ammo.map_or(UNLIMITED, f32::from),
    set: |weapon, rounds| weapon.ammo = (rounds < UNLIMITED).then_some(rounds as u8),
};

pub(super) const DELAY: Parameter<Weapon> = Parameter {
    key: "delay",
    label: "Delay",
    meaning: "Rounds of the match before it unlocks",
    scale: Scale::Numbers(Numbers::whole(ROUNDS, "")),
    get: |weapon| weapon.delay.into(),
    set: |weapon, rounds| weapon.delay = rounds as u8,
};

pub const WEAPON_PARAMETERS: [Parameter<Weapon>; 2] = [AMMO, DELAY];

impl<T> Parameter<T> {
    pub fn explanation(&self) -> String {
        format!("{}: {}", self.label, self.meaning.to_lowercase())
    }

    pub(super) fn toml_of(&self, owner: &T) -> String {
        self.scale.to_toml((self.get)(owner))
    }
}
