//! The controls that a new player is taught, in order, and when each is worth a word.

use shell::input::{Action, Device};
use shell::widgets::Hint;
use worms_sim::{Match, Phase, Usage, Weapon};
use worms_view::actions::WormAction;
use worms_view::on_screen::Targeting;

pub(super) struct ControlLesson {
    /// Stored in the profile.
    pub(super) id: &'static str,
    pub(super) actions: &'static [Action],
    advice: &'static str,
    pub(super) is_timely: fn(&Match) -> bool,
}

impl ControlLesson {
    /// The keys on a touch screen say what they do, so only the gesture needs teaching.
    pub(super) fn hint(&self, device: Device) -> Option<Hint> {
        match (device, self.id) {
            (Device::Touch, FIRE_LESSON) => Some(Hint::new(&[], GESTURE)),
            (Device::Touch, _) => None,
            _ => Some(Hint::new(self.actions, self.advice)),
        }
    }
}

const GESTURE: &str = "Touch to aim, hold for power, lift to fire";
const FIRE_LESSON: &str = "fire";
pub(super) const WEAPONS_LESSON: &str = "weapons";
pub(super) const LESSONS: [ControlLesson; 11] = [
    ControlLesson {
        id: "walk",
        actions: &[WormAction::WALK_LEFT, WormAction::WALK_RIGHT],
        advice: "Walk, and face an enemy",
        is_timely: |game| {
            let cares_where_it_stands = game.weapon_in_hand().usage != Usage::Pointed;
            can_walk(game) && can_fire(game) && cares_where_it_stands
        },
    },
    ControlLesson {
        id: "aim",
        actions: &[WormAction::AIM_UP, WormAction::AIM_DOWN],
        advice: "Move the crosshair",
        is_timely: |game| {
            game.charge().is_none() && ready_weapon(game).is_some_and(Weapon::is_aimed)
        },
    },
    ControlLesson {
        id: FIRE_LESSON,
        actions: &[WormAction::FIRE],
        advice: "Hold for power, let go to fire",
        is_timely: |game| ready_weapon(game).is_some_and(|weapon| weapon.usage == Usage::Charged),
    },
    ControlLesson {
        id: "shoot",
        actions: &[WormAction::FIRE],
        advice: "Press to fire: a gun needs no power",
        is_timely: |game| {
            ready_weapon(game)
                .is_some_and(|it| it.traits().instant_range.is_some() && !it.traits().shoves)
        },
    },
    ControlLesson {
        id: "strike",
        actions: &[WormAction::FIRE],
        advice: "Get right up close, then strike",
        is_timely: |game| ready_weapon(game).is_some_and(|weapon| weapon.traits().shoves),
    },
    ControlLesson {
        id: "drop",
        actions: &[WormAction::FIRE],
        advice: "Put it down, then get clear",
        is_timely: |game| {
            let is_put_down = |weapon: &Weapon| {
                weapon.usage == Usage::Dropped && !weapon.is_tool() && !weapon.traits().shoves
            };
            can_walk(game) && ready_weapon(game).is_some_and(is_put_down)
        },
    },
    ControlLesson {
        id: "retreat",
        actions: &[WormAction::WALK_LEFT, WormAction::WALK_RIGHT],
        advice: "Run for cover!",
        is_timely: |game| can_walk(game) && !can_fire(game),
    },
    ControlLesson {
        id: WEAPONS_LESSON,
        actions: &[WormAction::PICK_WEAPON],
        advice: "Try another weapon",
        is_timely: |game| is_fresh_turn(game) && game.usable_weapons().count() > 1,
    },
    ControlLesson {
        id: "fuse",
        actions: &[WormAction::FUSE],
        advice: "Change the fuse",
        is_timely: |game| {
            is_fresh_turn(game) && ready_weapon(game).is_some_and(|it| it.traits().has_chosen_fuse)
        },
    },
    ControlLesson {
        id: "map",
        actions: &[WormAction::WHOLE_MAP],
        advice: "See the whole map",
        is_timely: is_fresh_turn,
    },
    ControlLesson {
        id: "jump",
        actions: &[WormAction::JUMP],
        advice: "Jump. Press twice to back-flip",
        is_timely: |game| {
            // Many a match needs no jump, and this must not stay up for all of it.
            let is_first_round = game.opening().order.round == 0;
            is_first_round && is_fresh_turn(game) && can_walk(game) && game.rules().back_flips
        },
    },
];

fn can_fire(game: &Match) -> bool {
    !matches!(game.phase(), Phase::Retreat { .. })
}

fn can_walk(game: &Match) -> bool {
    !game.rules().rooted && game.charge().is_none()
}

fn is_fresh_turn(game: &Match) -> bool {
    game.shots_fired() == 0 && game.charge().is_none()
}

/// The weapon in hand, if fire would use it now. An empty one stays in hand for the rest of a turn.
fn ready_weapon(game: &Match) -> Option<&Weapon> {
    let weapon = game.weapon_in_hand();
    let is_loaded = game.shots_fired() > 0 || game.can_use(game.selection().weapon);
    let knows_where = !weapon.needs_target() || Targeting::is_marked(game);
    (can_fire(game) && is_loaded && knows_where).then_some(weapon)
}

#[cfg(test)]
mod tests {
    use worms_sim::scenario::{BLUE, RED, ROCKET, Stage};

    use super::*;

    fn timely(game: &Match) -> Vec<&'static str> {
        LESSONS.iter().filter(|lesson| (lesson.is_timely)(game)).map(|lesson| lesson.id).collect()
    }

    #[test]
    fn each_kind_of_weapon_and_tool_is_taught_only_the_keys_that_work_it() {
        for (weapons, expected) in [
            ("bazooka mortar", "walk aim fire"),
            ("grenade cluster_bomb", "walk aim fire fuse"),
            ("shotgun long_rifle", "walk aim shoot"),
            ("bat", "walk aim strike"),
            ("uppercut", "walk strike"),
            ("dynamite mine beetle", "walk drop"),
            ("rope blowtorch", "walk aim"),
            ("homing_missile parachute jetpack drill", "walk"),
            ("air_strike comet teleport girder", ""),
        ] {
            for weapon in weapons.split(' ') {
                let stage = Stage::plain().stocked_with(&[weapon]).worm(RED, 20.0).worm(BLUE, 45.0);
                let mut lessons = timely(&stage.into_match());
                lessons.retain(|id| !["map", "jump"].contains(id));
                assert_eq!(lessons.join(" "), expected, "with the {weapon}");
            }
        }
    }

    #[test]
    fn a_rooted_worm_is_never_told_to_move() {
        let stage = Stage::plain().scheme(&format!("rooted = true\n{ROCKET}"));
        let mut play = stage.worm(RED, 20.0).worm(BLUE, 45.0).begin();
        assert_eq!(timely(&play.game), ["aim", "fire", "map"]);
        play.fire("rocket", 45.0, 30);
        assert!(!timely(&play.game).contains(&"retreat"));
    }
}
