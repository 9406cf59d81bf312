//! Many seeded matches under the referee's eye.
//!
//! `SOAK=0..5000 scripts/test --all soak::ai` runs a longer range of seeds than the usual slice.

use std::sync::Arc;

use bevy::math::Vec2;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use worms_sim::scenario::seeds;
use worms_sim::{Controls, Level, Map, Match, MatchSetup, Player, Referee, Rules, Scheme, Target};

use crate::driving::session::Session;

/// Every seed that has ever failed.
const ONCE_FAILED: [u64; 4] = [1475, 1720, 2656, 4632];
/// One match in this many may be of any size. The rest are small, and so quick.
const ANY_SIZE_EVERY: u64 = 8;

/// Goes through every size in turn, and rolls the rest.
fn varied_setup(seed: u64) -> MatchSetup {
    let mut dice = Pcg32::seed_from_u64(seed);
    let (teams, worms_per_team) = match (seed / ANY_SIZE_EVERY, seed % ANY_SIZE_EVERY) {
        (size, 0) => (2 + size % 7, 1 + (size * 5 % 16) as u8),
        _ => (dice.random_range(2..=4), dice.random_range(1..=3)),
    };
    let players: Vec<_> =
        (0..teams).map(|_| Player::Ai(*Level::ALL.choose(&mut dice).unwrap())).collect();
    let usual = MatchSetup::new(seed, players).with_rules(varied_rules(&mut dice));
    let turn_time = *[usual.turn_time, usual.turn_time, 5, 120].choose(&mut dice).unwrap();
    MatchSetup { map: *Map::ALL.choose(&mut dice).unwrap(), worms_per_team, turn_time, ..usual }
}

/// Half are `classic`, `basic` or `standard`. The rest are `standard` with nothing locked, and each
/// weapon either unlimited or left out.
fn varied_rules(dice: &mut Pcg32) -> Arc<Rules> {
    if dice.random_bool(0.5) {
        return [Scheme::Classic, Scheme::Basic, Scheme::Standard].choose(dice).unwrap().rules();
    }
    let (mut rules, share) = (Rules::clone(&Scheme::Standard.rules()), dice.random());
    for id in rules.weapon_ids() {
        let weapon = rules.weapon_mut(id);
        (weapon.ammo, weapon.delay) = (Some(0).filter(|_| dice.random_bool(share)), 0);
    }
    Arc::new(rules)
}

pub(super) fn objection_to(
    setup: MatchSetup,
    mut human: impl FnMut(&Match) -> Controls,
) -> Option<String> {
    let mut session = Session::new(setup);
    let mut referee = Referee::of(session.game());
    while !session.is_finished() {
        let mut controls = human(session.game());
        session.tick(&mut controls);
        let game = session.game();
        if let Err(objection) = referee.check(game) {
            return Some(format!("seed {}, tick {}: {objection}", game.setup().seed, game.now().0));
        }
    }
    None
}

#[test]
#[ignore = "slow"]
fn ai_matches_of_every_kind_end_with_no_objection() {
    let play = |seed| objection_to(varied_setup(seed), |_| Controls::NONE);
    let objections: Vec<_> = seeds(0..36).chain(ONCE_FAILED).filter_map(play).collect();
    assert!(objections.is_empty(), "{objections:#?}");
}

#[test]
#[ignore = "slow"]
fn mashing_the_buttons_breaks_nothing() {
    let play = |seed| {
        let mut setup = varied_setup(seed * ANY_SIZE_EVERY + 1);
        setup.teams.iter_mut().for_each(|team| team.player = Player::Human);
        let mut dice = Pcg32::seed_from_u64(seed);
        let mut held = [false; Controls::BUTTONS.len()];
        objection_to(setup, move |game| {
            let mut controls = Controls::NONE;
            for (held, (button, _)) in held.iter_mut().zip(Controls::BUTTONS) {
                // Ending turns only rarely leaves time for everything else.
                let press = match button {
                    Controls::SKIP => 0.0005,
                    Controls::FIRE => 0.008,
                    _ => 0.02,
                };
                *held ^= dice.random_bool(if *held { 0.03 } else { press });
                controls |= button.when(*held);
            }
            if dice.random_bool(0.01) {
                let near = game.active_worm().map_or(Vec2::ZERO, |worm| worm.position);
                let place =
                    near + Vec2::new(dice.random_range(-15.0..15.0), dice.random_range(-8.0..8.0));
                controls |= Controls::pointing_at(Target::nearest(place));
                controls |=
                    Controls::choosing(game.rules().weapon_ids().choose(&mut dice).unwrap());
            }
            controls
        })
    };
    let objections: Vec<_> = seeds(0..60).filter_map(play).collect();
    assert!(objections.is_empty(), "{objections:#?}");
}
