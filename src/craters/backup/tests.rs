//! Nothing that a player has is lost: not by a restore, nor by a disk that fails.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde_json::Value;
use store::{Kept, with_fault_after};
use tempfile::TempDir;
use tictactoe_game::ai::learner::Learner;
use tictactoe_game::rules::Game;
use worms_game::replay::{Recorder, Replay};
use worms_game::scheme_file::{OwnScheme, SchemeEdit, SchemeFile};
use worms_game::sharing::import::import;
use worms_sim::Scheme;

use super::*;

const FIXTURES: [(&str, &str); 11] = [
    ("progress.json", "progress/v1.json"),
    ("teams.json", "teams/v1.json"),
    ("league.json", "league/v1.json"),
    ("profile.json", "profile/v1.json"),
    ("puzzles.json", "puzzles/v1.json"),
    ("tictactoe-games.json", "tictactoe-games/v1.json"),
    ("last-match.json", "last-match/v1.json"),
    ("settings.toml", "settings/v1.toml"),
    ("learner-cube.memory", "learner/format-1-cube.memory"),
    ("schemes/Mine.toml", "schemes/v1.toml"),
    ("replays/old.craters", "replays/format-1-unfinished.craters"),
];

fn fixture(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)).unwrap()
}

fn home_with(files: impl IntoIterator<Item = (&'static str, Vec<u8>)>) -> (TempDir, DataFolder) {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    let home = DataFolder::at(folder.path());
    (folder, home)
}

fn veteran() -> (TempDir, DataFolder) {
    home_with(FIXTURES.map(|(name, source)| (name, fixture(source))))
}

fn newcomer() -> (TempDir, DataFolder) {
    let files = [
        ("progress.json", r#"{"version": 1, "stars": {"high-tide": 3, "domino": 1}}"#),
        ("teams.json", r#"{"version": 1, "teams": [{"name": "Newts", "record": {"won": 1}}]}"#),
        ("settings.toml", "master_volume = 5 # quiet"),
        ("schemes/Mine.toml", "health = 7"),
    ];
    home_with(files.map(|(name, text)| (name, text.into())))
}

/// Each thing that the player has, and how much of it.
fn holdings(home: &DataFolder) -> BTreeMap<String, u64> {
    fn count(at: String, value: &Value, into: &mut BTreeMap<String, u64>) {
        match value {
            Value::Object(fields) => {
                fields.iter().for_each(|(key, it)| count(format!("{at}/{key}"), it, into))
            }
            Value::Array(teams) if at.ends_with("/teams") => {
                teams.iter().for_each(|team| {
                    count(format!("{at}/{}", team["name"]), &team["record"], into)
                });
            }
            Value::Array(items) => {
                into.extend(items.iter().map(|item| (format!("{at}/{item}"), 1)))
            }
            other => _ = into.insert(at, other.as_u64().unwrap_or(1)),
        }
    }
    let mut all = BTreeMap::new();
    for (name, path, _) in Backup::files_in(home, FOLDERS).unwrap() {
        let bytes = fs::read(&path).unwrap();
        match name.rsplit('.').next().unwrap() {
            _ if ["last-match.json", "replays.json"].contains(&name.as_str()) => {}
            "json" => count(name, &serde_json::from_slice(&bytes).unwrap(), &mut all),
            "craters" => _ = all.insert(name, Replay::decode(&bytes).unwrap().turns().into()),
            "memory" => {
                let extent = MemoryFile::new(home, Variant::Cube).read().unwrap().extent();
                let games = extent.split(' ').find_map(|word| word.replace(',', "").parse().ok());
                all.insert(name, games.unwrap());
            }
            _ if name.starts_with("schemes/") => {
                let health = OwnScheme::load(&path).unwrap().rules.health.0;
                all.insert(format!("a scheme with {health} health"), 1);
            }
            _ => _ = all.insert(name, 1),
        }
    }
    all
}

fn assert_holds_all(home: &DataFolder, before: &BTreeMap<String, u64>, context: &str) {
    let now = holdings(home);
    let lost = Vec::from_iter(before.iter().filter(|&(thing, much)| now.get(thing) < Some(much)));
    assert!(lost.is_empty(), "{context}: {lost:?}");
}

#[test]
fn restoring_either_way_keeps_all_that_both_had_and_a_second_time_adds_nothing() {
    for [own, other] in
        [[veteran(), newcomer()], [newcomer(), veteran()], [home_with([]), veteran()]]
    {
        let (had, backup) = ([holdings(&own.1), holdings(&other.1)], make(&other.1).unwrap());
        assert_eq!(restore(&own.1, &backup).unwrap().problems, [""; 0]);
        had.iter().for_each(|had| assert_holds_all(&own.1, had, "restored"));
        let once = make(&own.1).unwrap();
        restore(&own.1, &backup).unwrap();
        assert!(make(&own.1).unwrap() == once);
    }
}

#[cfg(feature = "window")]
#[test]
fn a_restored_setting_gives_way_only_to_one_that_the_player_chose() {
    let (folder, home) = newcomer();
    restore(&home, &make(&veteran().1).unwrap()).unwrap();
    let settings = fs::read_to_string(folder.path().join("settings.toml")).unwrap();
    assert!(settings.contains("master_volume = 5 # quiet") && settings.contains("vsync = false"));
}

#[test]
fn a_restored_match_keeps_its_date_and_so_does_not_take_over_continue() {
    let (old, unfinished) = (veteran().0, fixture("replays/format-2-mid-charge.craters"));
    let long_ago = SystemTime::UNIX_EPOCH + std::time::Duration::from_secs(1_700_000_000);
    store::backdate(&old.path().join("replays/old.craters"), long_ago).unwrap();
    let (folder, home) = home_with([("replays/new.craters", unfinished)]);
    restore(&home, &make(&DataFolder::at(old.path())).unwrap()).unwrap();
    let library = Library::in_folder(&home);
    assert_eq!(library.entries().unwrap().last().unwrap().modified, long_ago);
    let continued = library.last_left().unwrap().unwrap().path;
    assert_eq!(continued, folder.path().join("replays/new.craters"));
}

#[test]
fn a_backup_of_version_1_opens_whole() {
    let (_folder, home) = home_with([]);
    let restored = restore(&home, &fixture("backups/v1.craters-backup")).unwrap();
    assert_eq!((restored.files, restored.problems), (FIXTURES.len() + 1, vec![]));
    assert_holds_all(&home, &holdings(&veteran().1), "version 1");
}

#[test]
fn what_a_tab_stored_apart_is_merged_and_cleared_away() {
    let (folder, home) = newcomer();
    fs::write(folder.path().join("progress.json.unmerged-1"), fixture("progress/v1.json")).unwrap();
    take_in_unmerged(&home).unwrap();
    let progress = Progress::read(&home).unwrap();
    assert_eq!((progress.stars_of("domino"), progress.best_score()), (1, Some(1480)));
    assert!(!folder.path().join("progress.json.unmerged-1").exists());
}

/// An evening's play, which goes on whatever fails. Gives what has yet to be stored.
fn play(home: &DataFolder, backup: &[u8]) -> Kept<OwnTeams> {
    let mut teams = Kept::<OwnTeams>::default();
    _ = teams.sync(home, &mut Vec::new());
    for _ in 0..2 {
        teams.change(|teams| teams.edit("Wrigglers", |team| team.record.won += 1));
        _ = teams.sync(home, &mut Vec::new());
    }
    let mut learner = Learner::open(home, Variant::Cube);
    learner.learn(Game::play_out(Variant::Cube, |position| position.moves().next()));
    learner.save_or_notify();
    if let Ok((replay, Ok(mut recorder))) = Recorder::reopen(&home.join("replays/old.craters")) {
        _ = recorder.add_turn_so_far(replay.controls(0));
        _ = recorder.add_turn_so_far(replay.controls(1));
        _ = Library::in_folder(home).save(&replay);
    }
    let file = SchemeFile::at(&home.join("schemes/Mine.toml"));
    let (original, scheme) = (Scheme::Standard.into(), Scheme::Ropes.into());
    _ = SchemeFolder::in_folder(home).save(&SchemeEdit {
        name: "Mine".into(),
        scheme,
        original,
        file: Some(file),
    });
    _ = import(home, "Mine.toml", b"health = 9");
    _ = import(home, "old.craters", b"no replay");
    _ = restore(home, backup);
    teams
}

#[test]
fn a_store_that_fails_any_one_read_or_write_never_ends_with_less_than_it_had() {
    let (had, backup) = (holdings(&veteran().1), make(&newcomer().1).unwrap());
    let wins =
        |home: &DataFolder| OwnTeams::read(home).unwrap().named("Wrigglers").unwrap().record.won;
    let wins_before = wins(&veteran().1);
    let fails_at = |&step: &usize| {
        let (folder, home) = veteran();
        let (mut teams, has_failed) = with_fault_after(step, || play(&home, &backup));
        assert_holds_all(&home, &had, &format!("step {step}"));
        teams.sync(&home, &mut Vec::new()).unwrap();
        assert_eq!(wins(&home), wins_before + 2, "step {step}");
        let names = fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().file_name());
        assert_eq!(names.filter(|name| name.to_string_lossy().starts_with('.')).count(), 0);
        has_failed
    };
    let steps = (0..).take_while(fails_at).count();
    assert!(steps > 80, "{steps}");
}
