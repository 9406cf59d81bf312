//! The key hints for a person's turn, which follow the weapon in hand and the gear that carries them.

use shell::input::Action;
use shell::widgets::Hint;
use worms_sim::{Gear, Match, Motion, Phase, Ride, Usage};
use worms_view::actions::WormAction;
use worms_view::on_screen::Targeting;

const SIDEWAYS: &[Action] = &[WormAction::WALK_LEFT, WormAction::WALK_RIGHT];
const UP_AND_DOWN: &[Action] = &[WormAction::AIM_UP, WormAction::AIM_DOWN];
const EVERY_WAY: &[Action] =
    &[WormAction::WALK_LEFT, WormAction::WALK_RIGHT, WormAction::AIM_UP, WormAction::AIM_DOWN];
const FIRE: &[Action] = &[WormAction::FIRE];
const JUMP: &[Action] = &[WormAction::JUMP];
const FUSE: &[Action] = &[WormAction::FUSE];

pub(super) fn players_keys(game: &Match, targeting: &Targeting) -> Vec<Hint> {
    let may_fire = !matches!(game.phase(), Phase::Retreat { .. });
    let mut hints = match game.ride() {
        Some(ride) => riding(game, ride, may_fire),
        None if targeting.cursor().is_some() => choosing_a_place(game),
        None => on_foot(game, may_fire),
    };
    if may_fire && game.inventory().weapons().count() > 1 && game.shots_fired() == 0 {
        let is_aloft = game.ride().is_some_and(|ride| !matches!(ride.gear, Gear::Bore(_)));
        let could_drop = is_aloft
            && game.weapon_in_hand().is_tool()
            && game.usable_weapons().any(|weapon| game.weapon(weapon).can_be_let_fall());
        let label = if could_drop { "Bombs to drop" } else { "Weapons" };
        hints.push(Hint::new(&[WormAction::PICK_WEAPON], label));
    }
    hints
}

fn on_foot(game: &Match, may_fire: bool) -> Vec<Hint> {
    let is_falling = game.active_worm().is_some_and(|worm| worm.motion == Motion::Airborne);
    if may_fire && is_falling && game.weapon_in_hand().tool_traits().hook_range.is_some() {
        return vec![Hint::new(UP_AND_DOWN, "Aim"), Hint::new(FIRE, "Fire the rope")];
    }
    let mut hints = if game.rules().rooted {
        vec![Hint::new(SIDEWAYS, "Turn round")]
    } else {
        vec![Hint::new(SIDEWAYS, "Walk"), Hint::new(JUMP, "Jump")]
    };
    // An empty weapon stays in hand for the rest of the turn.
    let is_loaded = game.shots_fired() > 0 || game.can_use(game.selection().weapon);
    if !may_fire || !is_loaded {
        return hints;
    }
    let (weapon, is_marked) = (game.weapon_in_hand(), Targeting::is_marked(game));
    if weapon.is_aimed() {
        hints.push(Hint::new(UP_AND_DOWN, "Aim"));
    }
    let verb = match (weapon.tool, weapon.usage) {
        (Some(tool), _) if tool.traits().is_placed => "Choose a place",
        (Some(tool), _) => tool.traits().verb,
        _ if weapon.needs_target() && !is_marked => "Choose a target",
        (_, Usage::Charged) => "Hold to fire",
        (_, Usage::Dropped) if weapon.traits().shoves => "Punch",
        _ if weapon.traits().shoves => "Swing",
        (_, Usage::Dropped) if weapon.traits().walking_speed.is_some() => "Set it off",
        (_, Usage::Dropped) => "Drop",
        (_, Usage::Aimed | Usage::Pointed) => "Fire",
    };
    hints.push(Hint::new(FIRE, verb));
    if is_marked {
        hints.push(Hint::new(FUSE, "Move the target"));
    } else if weapon.traits().has_chosen_fuse {
        hints.push(Hint::new(FUSE, "Fuse"));
    }
    hints
}

fn choosing_a_place(game: &Match) -> Vec<Hint> {
    let weapon = game.weapon_in_hand();
    let verb = match weapon.tool {
        Some(tool) => tool.traits().verb,
        None if weapon.is_aimed() => "Mark it",
        None => "Strike here",
    };
    let mut hints = vec![Hint::new(EVERY_WAY, "Move"), Hint::new(FIRE, verb)];
    if weapon.tool_traits().beam_length.is_some() {
        hints.push(Hint::new(FUSE, "Turn"));
    }
    hints.push(Hint::new(JUMP, if game.rules().rooted { "Back" } else { "Back to walking" }));
    hints
}

fn riding(game: &Match, ride: &Ride, may_fire: bool) -> Vec<Hint> {
    let (mut hints, leaving) = match ride.gear {
        Gear::Rope(_) => {
            (vec![Hint::new(SIDEWAYS, "Swing"), Hint::new(UP_AND_DOWN, "Reel")], "Let go")
        }
        Gear::Parachute(_) => (vec![Hint::new(SIDEWAYS, "Steer")], "Let go"),
        Gear::Jetpack(_) => {
            let lift = Hint::new(&[WormAction::AIM_UP], "Fly");
            (vec![lift, Hint::new(SIDEWAYS, "Steer")], "Take it off")
        }
        Gear::Bore(_) => (Vec::new(), "Stop digging"),
    };
    let weapon = game.weapon_in_hand();
    let is_in_hand = may_fire && weapon.tool.is_some_and(|tool| ride.is_on(tool));
    hints.push(Hint::new(if is_in_hand { FIRE } else { JUMP }, leaving));
    if may_fire && weapon.can_be_let_fall() {
        hints.push(Hint::new(FIRE, format!("Drop the {}", weapon.label())));
        hints.extend(weapon.traits().has_chosen_fuse.then(|| Hint::new(FUSE, "Fuse")));
    }
    hints
}
