//! Scheme files, as a player types, prints and saves them.

mod saving;

use store::edited_file::EditedFile;
use worms_sim::{Explosive, Rules, Scheme};

use super::*;

fn parse(text: &str) -> Result<OwnScheme, Vec<String>> {
    OwnScheme::read(&EditedFile::parse(text.as_bytes()).unwrap())
}

fn rules_of(text: &str) -> Rules {
    Rules::clone(&parse(text).unwrap().rules)
}

fn ammo_of(rules: &Rules, name: &str) -> Option<u8> {
    rules.weapon(rules.weapon_named(name).unwrap()).ammo
}

#[test]
fn a_file_of_version_1_changes_what_it_names_and_no_more() {
    let rules = rules_of(include_str!("../../../../../tests/fixtures/schemes/v1.toml"));
    assert_eq!((rules.health.0, rules.turn_time), (150, 45));
    let ammo = ["dynamite", "rope", "air_strike", "mortar"].map(|name| ammo_of(&rules, name));
    assert_eq!(ammo, [None, Some(3), Some(0), Some(3)]);
    assert_eq!(rules.weapon(rules.weapon_named("dynamite").unwrap()).delay, 2);
}

#[test]
fn every_key_of_version_1_has_its_effect() {
    let rules = rules_of(include_str!("../../../../../tests/fixtures/schemes/v1-every-key.toml"));
    assert_eq!((rules.health.0, rules.turn_time, rules.retreat_seconds), (60, 20, 1.5));
    assert_eq!((rules.strongest_wind, rules.gravity, rules.crate_chance), (7.0, 9.8, 0.45));
    assert_eq!((rules.fall_damage, rules.rooted, rules.mixed_placement), (false, true, true));
    assert_eq!((rules.metres_per_mine, rules.metres_per_barrel), (None, Some(5.5)));
    assert_eq!((rules.calm_rounds, rules.calm_rounds_per_worm, rules.stalemate), (12, 0, None));
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let typed = "\u{feff}Based On: Basic\r\nWind = off\r\nGravity: 9,8 m/s²\r\nMines = no\r\n\
                 Crates = 50%\r\n\r\n[Ammo]\r\nCluster Bomb = Infinite\r\nbat = \"4\"";
    let clean = "based_on = \"basic\"\nwind = 0\ngravity = 9.8\nmines = \"none\"\ncrates = 50\n\
                 [ammo]\ncluster_bomb = \"unlimited\"\nbat = 4\n";
    assert_eq!(rules_of(typed), rules_of(clean));
}

#[test]
fn a_mistake_is_named_with_its_line_and_the_nearest_word() {
    for (text, complaint) in [
        (
            "[ammo]\nbazoka = 1",
            "line 2: `bazoka` is no weapon or tool of this scheme; did you mean `bazooka`?",
        ),
        ("[ammo]\nrope = -1", "must be `unlimited` or a whole number from 0 to 99, not `-1`"),
        ("[amo]\nrope = 1", "did you mean `ammo`?"),
        ("[ammo]\nhealth = 50", "belongs above the first table"),
        ("rope = 1", "belongs under `[ammo]`"),
        ("helth = 1", "did you mean `health`?"),
        ("health = 0", "from 1 to 999"),
        ("version = 2", "`version` is not 1"),
        ("based_on = \"standart\"", "did you mean `standard`?"),
        ("gravity = 0", "must be a number from 6 to 24, not `0`"),
        ("wind = nan", "must be a number from 0 to 10"),
        ("crates = 0.3", "a whole number from 0 to 100"),
        ("mines = 1", "must be one of none, few, usual, many, lots"),
        ("placement = mixd", "did you mean `mixed`?"),
        ("sudden_death = off", "must be `auto` or a whole number from 1 to 60"),
    ] {
        let report = parse(text).unwrap_err().join("\n");
        assert!(report.contains(complaint), "{report}");
    }
}

#[test]
fn a_printed_scheme_reads_back_as_the_same_rules() {
    for scheme in Scheme::ALL {
        let mut rules = rules_of(&OwnScheme::from(scheme).to_text());
        rules.name = scheme.name().to_owned();
        assert_eq!(rules, *scheme.rules());
    }
}

#[test]
fn a_printed_scheme_owes_none_of_its_values_to_its_base() {
    for scheme in [Scheme::Artillery, Scheme::Ropes] {
        let rebased = OwnScheme { base: Scheme::Standard, rules: scheme.rules() };
        assert_eq!(rules_of(&rebased.to_text()), rules_of(&OwnScheme::from(scheme).to_text()));
    }
}

#[test]
fn every_value_that_the_editor_offers_reads_back_and_can_be_played() {
    for parameter in &PARAMETERS {
        let mut rules = rules_of("");
        for value in parameter.scale.choices((parameter.get)(&rules)).0 {
            (parameter.set)(&mut rules, value);
            let read = rules_of(&format!("{} = {}", parameter.key, parameter.toml_of(&rules)));
            assert_eq!(((parameter.get)(&read), read.check()), (value, Ok(())));
        }
    }
}

#[test]
fn mines_that_are_added_to_classic_explode() {
    let blast = |text| rules_of(text).blast_of(Explosive::Mine);
    assert_eq!(blast("based_on = classic"), None);
    assert_eq!(blast("based_on = classic\nmines = few"), blast(""));
}

#[test]
fn a_summary_names_what_was_changed() {
    let summary = |text| parse(text).unwrap().summary();
    assert_eq!(summary("based_on = ropes"), Scheme::Ropes.summary());
    assert_eq!(
        summary("wind = 8\n[ammo]\nbat = 0\nrope = 0"),
        "Like standard, except: wind 8 m/s², 2 weapons changed"
    );
}
