//! The daily challenge: a duel with a twist, the same for everyone on the same date.

use std::sync::Arc;

use jiff::civil::Date;
use worms_sim::{Health, Level, Map, MatchSetup, Player, Rules, Scheme};

use super::goal::{Objective, Step};
use super::mission::{Mission, Occasion, Opening};

const WORMS: u8 = 3;

struct Twist {
    title: &'static str,
    briefing: &'static str,
    /// Each without limit. With none, the stock is the usual one.
    weapons: &'static [&'static str],
    change: fn(&mut Rules),
}

const TWISTS: [Twist; 8] = [
    Twist {
        title: "Light as air",
        briefing: "Gravity has taken the day off. Everything flies twice as far, you included.",
        weapons: &[],
        change: |rules| rules.gravity = 6.0,
    },
    Twist {
        title: "Gale warning",
        briefing: "The wind blows twice as hard as usual. Both of your rockets bend with it.",
        weapons: &["bazooka", "burrowing_rocket", "rope"],
        change: |rules| rules.strongest_wind = 6.0,
    },
    Twist {
        title: "Glass jaws",
        briefing: "Every worm has 35 health. One good shot is all that anyone needs.",
        weapons: &[],
        change: |rules| rules.health = Health(35),
    },
    Twist {
        title: "Grenadiers",
        briefing: "Everything that you have bounces. Mind the fuse.",
        weapons: &["grenade", "cluster_bomb", "poison_gas", "jetpack"],
        change: |_| {},
    },
    Twist {
        title: "Minefield",
        briefing: "The land is strewn with mines and barrels. Let them do your work.",
        weapons: &[],
        change: |rules| (rules.metres_per_mine, rules.metres_per_barrel) = (Some(6.0), Some(8.0)),
    },
    Twist {
        title: "Rising damp",
        briefing: "Sudden death begins after two rounds. Take the high ground, and keep it.",
        weapons: &[],
        change: |rules| (rules.calm_rounds, rules.calm_rounds_per_worm) = (2, 0),
    },
    Twist {
        title: "Bar brawl",
        briefing: "Friends and foes start side by side. Settle it at arm's length.",
        weapons: &["shotgun", "dynamite", "bat", "uppercut", "rope", "jetpack"],
        change: |rules| rules.mixed_placement = true,
    },
    Twist {
        title: "Earthmovers",
        briefing: "The heavy weapons never run out. The land soon will.",
        weapons: &["mortar", "dynamite", "beetle", "three_in_a_row", "girder", "teleport"],
        change: |rules| rules.health = Health(130),
    },
];

impl Mission {
    pub fn daily(date: Date) -> Self {
        let day = date.duration_since(Date::ZERO).as_hours().unsigned_abs() as usize / 24;
        let twist = &TWISTS[day % TWISTS.len()];
        // Each round of the twists moves every one of them on to the next map.
        let setup = MatchSetup {
            map: Map::ALL[(day / TWISTS.len() + day % TWISTS.len()) % Map::ALL.len()],
            worms_per_team: WORMS,
            ..MatchSetup::new(day as u64, [Player::Human, Player::Ai(Level::Soldier)])
        };
        let say = "Beat the other team. A quick, healthy win scores most".to_owned();
        Self {
            name: "daily".to_owned(),
            title: twist.title.to_owned(),
            briefing: twist.briefing.to_owned(),
            occasion: Occasion::Daily(date),
            steps: vec![Step { say, keys: Vec::new(), until: Objective::BeatAll }],
            merits: Vec::new(),
            turn_limit: None,
            emblem: String::new(),
            solution: None,
            opening: Opening::Dealt(setup.with_rules(Arc::new(twist.rules()))),
        }
    }
}

impl Twist {
    fn rules(&self) -> Rules {
        let mut rules = Rules::clone(&Scheme::Standard.rules());
        if !self.weapons.is_empty() {
            rules.keep_weapons(|name| self.weapons.contains(&name));
            for id in rules.weapon_ids() {
                (rules.weapon_mut(id).ammo, rules.weapon_mut(id).delay) = (None, 0);
            }
        }
        (self.change)(&mut rules);
        rules
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use jiff::ToSpan;
    use worms_sim::{TeamId, TeamSetup};

    use super::*;

    #[test]
    fn every_twist_comes_round_on_every_map() {
        let pair = |date| {
            let mission = Mission::daily(date);
            let map = mission.begin(TeamSetup::usual(TeamId(0), Player::Human)).setup().map;
            (mission.title, map.name())
        };
        let days = jiff::civil::date(2027, 1, 2).series(1.day()).take(48);
        assert_eq!(BTreeSet::from_iter(days.map(pair)).len(), TWISTS.len() * Map::ALL.len());
    }
}
