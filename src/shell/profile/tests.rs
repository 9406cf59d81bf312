use std::fs;

use rand::{RngExt, SeedableRng};
use store::DataFolder;

use super::*;

const VERSION_1: &[u8] = include_bytes!("../../../tests/fixtures/profile/v1.json");

/// Gives whatever the player would be told.
fn store_a_win(home: &DataFolder) -> Option<String> {
    let win = GameFinished { game: "Worms", opponent: "Veteran".into(), result: GameResult::Win };
    let mut notices = Vec::new();
    let stored = Profile::update(home, &mut notices, |profile| profile.count(&win));
    stored.err().map(|error| error.to_string()).or(notices.pop())
}

#[test]
fn a_version_1_profile_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(Profile::NAME), VERSION_1).unwrap();
    let profile = Profile::read(&DataFolder::at(folder.path())).unwrap();
    assert_eq!(
        profile.earned_on(Achievement { id: "fork", title: "", task: "", picture: "" }),
        Some("2026-12-25")
    );
    assert_eq!(profile.records["Worms"]["Veteran"], Record { wins: 3, losses: 2, draws: 1 });
    assert!(profile.knows("walk"));
}

#[test]
fn a_mutated_profile_takes_a_win_or_is_kept_whole() {
    let mut dice = rand_pcg::Pcg32::seed_from_u64(1);
    let (mut read, mut kept) = (0, 0);
    for _ in 0..300 {
        let noise = b"0129-e.\"\\{}[],:az \xFF";
        let mut mutated = VERSION_1.to_vec();
        mutated[dice.random_range(0..VERSION_1.len())] = noise[dice.random_range(0..noise.len())];
        let folder = tempfile::tempdir().unwrap();
        let (home, path) = (DataFolder::at(folder.path()), folder.path().join(Profile::NAME));
        fs::write(&path, &mutated).unwrap();

        if store_a_win(&home).is_none() {
            assert!(Profile::read(&home).unwrap().records["Worms"]["Veteran"].wins > 0);
            read += 1;
        } else {
            let holds_it = |path| fs::read(path).is_ok_and(|bytes| bytes == mutated);
            assert!(holds_it(path.with_extension("json.damaged-1")) || holds_it(path));
            kept += 1;
        }
    }
    assert!(read > 30 && kept > 30, "{read} read, {kept} kept");
}

#[test]
fn copies_of_the_game_that_save_at_once_lose_no_result() {
    let folder = tempfile::tempdir().unwrap();
    let home = DataFolder::at(folder.path());
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| (0..10).for_each(|_| _ = store_a_win(&home)));
        }
    });
    assert_eq!(Profile::read(&home).unwrap().records["Worms"]["Veteran"].wins, 40);
}

#[test]
fn a_damaged_profile_is_set_aside_and_a_newer_one_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (home, path) = (DataFolder::at(folder.path()), folder.path().join(Profile::NAME));
    fs::write(&path, "{\"version\": 1, \"fea").unwrap();
    assert!(store_a_win(&home).unwrap().contains("damaged"));
    let refuge = folder.path().join("profile.json.damaged-1");
    assert_eq!(fs::read_to_string(refuge).unwrap(), "{\"version\": 1, \"fea");

    fs::write(&path, "{\"version\": 2}").unwrap();
    assert!(store_a_win(&home).unwrap().contains("newer release"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "{\"version\": 2}");
}
