use bevy::prelude::KeyCode;
use rand::{RngExt, SeedableRng};

use super::read::parse;
use super::write::{commented_file, patch};
use super::{load, save};
use crate::shell::input::Action;
use crate::shell::settings::{Percent, Quality, Settings};

const VERSION_1: &str = include_str!("../../../../tests/fixtures/settings/v1.toml");

fn version_1() -> Settings {
    let mut settings = Settings {
        master_volume: Percent(35),
        effects_volume: Percent(90),
        music_volume: Percent(0),
        full_screen: true,
        vsync: false,
        interface_scale: Percent(110),
        quality: Quality::Low,
        reduced_motion: true,
        ..Settings::default()
    };
    settings.bindings.set(Action::Fire, vec![KeyCode::KeyB, KeyCode::ControlLeft]);
    settings.bindings.set(Action::Jump, vec![KeyCode::KeyN]);
    settings
}

#[test]
fn a_version_1_file_opens_whole() {
    assert_eq!(parse(VERSION_1), (version_1(), vec![]));
}

#[test]
fn the_file_that_the_game_writes_reads_back() {
    assert_eq!(parse(&commented_file(&version_1())), (version_1(), vec![]));
}

#[test]
fn a_file_saved_on_windows_in_other_letters_reads_like_a_clean_one() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    let shouted =
        VERSION_1.replace("quality = \"low\"", "\nQuality\u{a0}= \"LOW\"").replace("keys", "Keys");
    std::fs::write(&path, format!("\u{feff}{}", shouted.replace('\n', "\r\n"))).unwrap();
    assert_eq!(load(&path), (version_1(), vec![]));
}

#[test]
fn a_typo_is_named_and_costs_only_its_own_line() {
    for (typo, complaint) in [
        ("qualty = \"low\"", "line 9: `qualty` is not a setting"),
        ("quality = \"lwo\"", "line 9: `quality` must be \"auto\""),
        ("quality = \"low", "line 9: `quality`: "),
        ("quality = [\"low\"", "line 9: `quality`: "),
        ("quality low", "line 9: `quality low`: "),
        ("vsync = true", "line 9: `vsync`: "),
    ] {
        let (settings, problems) = parse(&VERSION_1.replace("quality = \"low\"", typo));
        assert_eq!(settings, Settings { quality: Quality::Auto, ..version_1() }, "{typo}");
        assert!(problems.len() == 1 && problems[0].starts_with(complaint), "{typo}: {problems:?}");
    }
}

#[test]
fn a_flood_of_unknown_keys_is_summed_up_and_the_rest_still_apply() {
    let strangers: String = (0..1000).map(|number| format!("key{number} = 1\n")).collect();
    let (settings, problems) = parse(&(strangers + VERSION_1));
    assert_eq!((settings, problems.len()), (version_1(), 13));
    assert_eq!(problems[12], "and 988 more lines cannot be used");
}

#[test]
fn a_change_keeps_comments_and_bad_lines() {
    let text = VERSION_1.replace("vsync = false", "vsync = flase");
    let old = parse(&text).0;
    let new = Settings { master_volume: Percent(70), ..old.clone() };
    assert_eq!(patch(&text, &old, &new).unwrap(), text.replace("= 35", "= 70"));
}

#[test]
fn two_copies_of_the_game_keep_each_others_changes() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    let start = Settings::default();
    save(&path, &start, &Settings { vsync: false, ..start.clone() }).unwrap();
    save(&path, &start, &Settings { full_screen: true, ..start.clone() }).unwrap();
    assert_eq!(load(&path).0, Settings { vsync: false, full_screen: true, ..start });
}

#[test]
fn a_damaged_file_stays_until_a_setting_changes_and_is_then_set_aside_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    for contents in [b"\xFF\x00\xC3".to_vec(), b"dear diary\n".repeat(30)] {
        std::fs::write(&path, &contents).unwrap();
        let (usual, problems) = load(&path);
        assert_eq!(problems.len(), 1);
        assert_eq!(save(&path, &usual, &usual).unwrap(), None);
        assert_eq!(std::fs::read(&path).unwrap(), contents);

        let refuge = save(&path, &usual, &version_1()).unwrap().unwrap();
        assert_eq!(std::fs::read(refuge).unwrap(), contents);
        assert_eq!(load(&path), (version_1(), vec![]));
    }
}

#[test]
fn a_file_past_the_limit_is_neither_read_nor_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let (path, contents) = (folder.path().join("settings.toml"), vec![b'#'; 70_000]);
    std::fs::write(&path, &contents).unwrap();
    assert!(load(&path).1[0].contains("over the limit"));
    assert!(save(&path, &Settings::default(), &version_1()).is_err());
    assert_eq!(std::fs::read(&path).unwrap(), contents);
}

#[test]
fn whatever_a_mangled_file_holds_a_saved_change_reads_back() {
    let mut dice = rand_pcg::Pcg32::seed_from_u64(6);
    for _ in 0..1500 {
        let mut letters: Vec<char> = VERSION_1.chars().collect();
        for _ in 0..dice.random_range(1..6) {
            let noise = ['[', ']', '"', '\'', '=', '\n', '#', '{', '.', 'é', '9', '\\', ' '];
            let at = dice.random_range(0..letters.len());
            letters[at] = noise[dice.random_range(0..noise.len())];
        }
        let text = String::from_iter(letters);
        let old = parse(&text).0;
        let new = Settings { music_volume: Percent(77), ..old.clone() };
        if let Ok(patched) = patch(&text, &old, &new) {
            assert_eq!(parse(&patched).0, new, "{text}");
        }
    }
}
