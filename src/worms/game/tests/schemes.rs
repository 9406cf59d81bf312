//! Whatever scheme is accepted gives a match that ends.

use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use store::edited_file::EditedFile;
use worms_sim::scenario::seeds;
use worms_sim::{Controls, Level, Map, MatchSetup, Player, Rules, Scheme};

use super::soak::objection_to;
use crate::scheme_file::{OwnScheme, PARAMETERS, Parameter, WEAPON_PARAMETERS};

/// With nobody getting hurt, and the flood as late as can be.
const SLOWEST: &str =
    "health = 999\nrooted = true\nsudden_death = 60\nearly_sudden_death = false\n";

fn accepted(text: &str) -> Arc<Rules> {
    OwnScheme::read(&EditedFile::parse(text.as_bytes()).unwrap()).unwrap().rules
}

/// Each of its limits is as likely as all its values together.
fn roll<T>(parameter: &Parameter<T>, owner: &mut T, dice: &mut Pcg32) {
    let (values, _) = parameter.scale.choices((parameter.get)(owner));
    let likely = [values.first(), values.last(), values.choose(dice)];
    (parameter.set)(owner, *likely.choose(dice).unwrap().unwrap());
}

fn rolled_file(dice: &mut Pcg32) -> String {
    let mut scheme = OwnScheme::from(*Scheme::ALL.choose(dice).unwrap());
    let rules = Arc::make_mut(&mut scheme.rules);
    PARAMETERS.iter().for_each(|parameter| roll(parameter, rules, dice));
    for id in rules.weapon_ids() {
        WEAPON_PARAMETERS.iter().for_each(|parameter| roll(parameter, rules.weapon_mut(id), dice));
    }
    scheme.to_text()
}

/// Its people skip every turn.
fn objection_to_duel(seed: u64, rules: Arc<Rules>, players: [Player; 2]) -> Option<String> {
    let (map, usual) = (Map::ALL[seed as usize % Map::ALL.len()], MatchSetup::new(seed, players));
    let setup = MatchSetup { map, worms_per_team: 1, ..usual.with_rules(rules) };
    objection_to(setup, |game| Controls::SKIP.when(game.now().0.is_multiple_of(2)))
}

#[test]
fn any_scheme_gives_a_match_that_ends() {
    let play = |seed| {
        let mut dice = Pcg32::seed_from_u64(seed);
        let rules = accepted(&rolled_file(&mut dice));
        let players = [(); 2].map(|()| {
            let level = *Level::ALL.choose(&mut dice).unwrap();
            if dice.random_bool(0.5) { Player::Ai(level) } else { Player::Human }
        });
        objection_to_duel(seed, rules, players)
    };
    let objections: Vec<_> = seeds(0..16).filter_map(play).collect();
    assert!(objections.is_empty(), "{objections:#?}");
}

#[test]
fn the_slowest_scheme_ends_though_nobody_has_anything_to_fire() {
    let unarmed = "based_on = classic\n[ammo]\nmissile = 0";
    let rookie_and_legend = [Level::Rookie, Level::Legend].map(Player::Ai);
    for (seed, (gravity, players)) in (0..).zip([(6, [Player::Human; 2]), (24, rookie_and_legend)])
    {
        let rules = accepted(&format!("{SLOWEST}gravity = {gravity}\n{unarmed}"));
        assert_eq!(objection_to_duel(seed, rules, players), None);
    }
}

#[test]
fn every_built_in_scheme_gives_a_match_that_ends() {
    for (seed, scheme) in (0..).zip(Scheme::ALL) {
        let players = [Level::Rookie, Level::Veteran].map(Player::Ai);
        assert_eq!(objection_to_duel(seed, scheme.rules(), players), None, "{scheme:?}");
    }
}
