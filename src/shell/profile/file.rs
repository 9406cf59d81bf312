//! `profile.json`.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{Change, Profile};
use crate::storage::{decode_text, lock, read_limited, set_aside, write_atomic};

const VERSION: u64 = 1;
const SIZE_LIMIT: u64 = 1024 * 1024;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    contents: T,
}

pub(super) struct Updated {
    /// What the file holds now, or `None` if it could not be read or written.
    pub(super) profile: Option<Profile>,
    pub(super) problem: Option<String>,
}

/// Applies `changes` to the stored profile. With none, it only reads.
pub(super) fn update(path: &Path, changes: &[Change]) -> Updated {
    let mut notice = None;
    match try_update(path, changes, &mut notice) {
        Ok(profile) => Updated { profile: Some(profile), problem: notice },
        Err(cause) => Updated { profile: None, problem: Some(cause.to_string()) },
    }
}

fn try_update(
    path: &Path,
    changes: &[Change],
    notice: &mut Option<String>,
) -> Result<Profile, Box<dyn std::error::Error>> {
    // Reading needs no lock, and so works in a read-only folder.
    let _lock = (!changes.is_empty()).then(|| lock(path)).transpose()?;
    let mut profile = match read_limited(path, SIZE_LIMIT).map(|bytes| decode(&bytes)) {
        Ok(Ok(profile)) => profile,
        Ok(Err(Unreadable::Newer)) => {
            return Err("it is from a newer release, so it is left alone".into());
        }
        Ok(Err(Unreadable::Damaged(why))) => {
            *notice =
                Some(format!("it is damaged ({why}), and is now {}", set_aside(path)?.display()));
            Profile::default()
        }
        Err(error) if error.is_missing_file() => Profile::default(),
        Err(error) => return Err(error.into()),
    };
    if !changes.is_empty() {
        changes.iter().for_each(|change| profile.apply(change));
        let json = serde_json::to_vec_pretty(&Versioned { version: VERSION, contents: &profile })?;
        write_atomic(path, &json)?;
    }
    Ok(profile)
}

enum Unreadable {
    Newer,
    Damaged(String),
}

fn decode(bytes: &[u8]) -> Result<Profile, Unreadable> {
    let damaged = |error: serde_json::Error| Unreadable::Damaged(error.to_string());
    let text = decode_text(bytes).ok_or_else(|| Unreadable::Damaged("not text".into()))?;
    let file: Versioned<serde_json::Value> = serde_json::from_str(&text).map_err(damaged)?;
    if file.version > VERSION {
        return Err(Unreadable::Newer);
    }
    serde_json::from_value(file.contents).map_err(damaged)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use rand::{RngExt, SeedableRng};

    use super::super::{Achievement, GameFinished, GameResult, Record};
    use super::*;

    const VERSION_1: &[u8] = include_bytes!("../../../tests/fixtures/profile/v1.json");

    fn win() -> Change {
        Change::GameFinished(GameFinished {
            game: "Worms",
            opponent: "Veteran".into(),
            result: GameResult::Win,
        })
    }

    #[test]
    fn a_version_1_profile_opens_whole() {
        let profile = decode(VERSION_1).ok().unwrap();
        assert_eq!(
            profile.earned_on(Achievement { id: "fork", title: "", task: "" }),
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
            mutated[dice.random_range(0..VERSION_1.len())] =
                noise[dice.random_range(0..noise.len())];
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("profile");
            fs::write(&path, &mutated).unwrap();

            let updated = update(&path, &[win()]);
            if updated.problem.is_none() {
                assert!(update(&path, &[]).profile.unwrap().records["Worms"]["Veteran"].wins > 0);
                read += 1;
            } else {
                let holds_it = |path| fs::read(path).is_ok_and(|bytes| bytes == mutated);
                assert!(holds_it(path.with_extension("damaged-1")) || holds_it(path));
                kept += 1;
            }
        }
        assert!(read > 30 && kept > 30, "{read} read, {kept} kept");
    }

    #[test]
    fn copies_of_the_game_that_save_at_once_lose_no_result() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("profile.json");
        std::thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| (0..10).for_each(|_| _ = update(&path, &[win()])));
            }
        });
        assert_eq!(update(&path, &[]).profile.unwrap().records["Worms"]["Veteran"].wins, 40);
    }

    #[test]
    fn a_damaged_profile_is_set_aside_and_a_newer_one_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("profile.json");
        fs::write(&path, "{\"version\": 1, \"fea").unwrap();
        assert!(update(&path, &[win()]).problem.unwrap().contains("damaged"));
        let refuge = folder.path().join("profile.json.damaged-1");
        assert_eq!(fs::read_to_string(refuge).unwrap(), "{\"version\": 1, \"fea");

        fs::write(&path, "{\"version\": 2}").unwrap();
        assert!(update(&path, &[win()]).problem.unwrap().contains("newer release"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "{\"version\": 2}");
    }
}
