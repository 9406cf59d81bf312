//! A player's own scheme: a few changes to a built-in one, in a file that they typed.

use std::path::{Path, PathBuf};

use super::sim::{Health, MatchSetup, Ruleset, Scheme, WeaponId};
use crate::edited_file::{
    EditedFile, Entry, Mistake, Value, find_by_name, is_same_name, suggestion,
};
use crate::storage::{StorageError, printable_path, read_limited};

const VERSION: u8 = 1;
/// In bytes.
const LARGEST_FILE: u64 = 64 * 1024;
const MOST_ROUNDS: u8 = 99;
const UNLIMITED: [&str; 4] = ["unlimited", "infinite", "inf", "∞"];
const KEYS: [&str; 4] = ["version", "based_on", "health", "turn_time"];
const TABLES: [&str; 2] = ["ammo", "delay"];

#[derive(Debug, thiserror::Error)]
pub(crate) enum SchemeError {
    #[error(transparent)]
    Storage(#[from] StorageError),
    #[error("{} is no scheme that can be played:\n  {}", printable_path(.0), .1.join("\n  "))]
    Mistakes(PathBuf, Vec<String>),
}

pub(crate) fn load(path: &Path) -> Result<Ruleset, SchemeError> {
    let bytes = read_limited(path, LARGEST_FILE)?;
    parse(&bytes).map_err(|mistakes| SchemeError::Mistakes(path.to_owned(), mistakes))
}

pub(super) fn parse(bytes: &[u8]) -> Result<Ruleset, Vec<String>> {
    let file = EditedFile::parse(bytes).map_err(|what| vec![format!("it is {what}")])?;
    // A wrong name is reported with the other mistakes, below.
    let base = file.entry("", "based_on").and_then(|entry| scheme_named(&entry.value).ok());
    let base = base.unwrap_or(Scheme::Standard).ruleset();
    let mut ruleset = Ruleset::clone(&base);
    ruleset.name = "custom".to_owned();
    let mistakes = file.read(|entry| read_entry(entry, &mut ruleset));
    if !mistakes.is_empty() {
        return Err(Mistake::report(mistakes));
    }
    arm_the_first_round(&mut ruleset, &file);
    Ok(ruleset)
}

fn scheme_named(value: &Value) -> Result<Scheme, String> {
    value.choice(&Scheme::ALL.map(|scheme| (scheme.name(), scheme)))
}

fn read_entry(entry: &Entry, ruleset: &mut Ruleset) -> Result<(), String> {
    let Entry { table, key, value, .. } = entry;
    if entry.is_in("ammo") {
        ruleset.weapon_mut(weapon_named(key, ruleset)?).ammo = ammo(value)?;
    } else if entry.is_in("delay") {
        ruleset.weapon_mut(weapon_named(key, ruleset)?).delay =
            value.whole_number(0..=MOST_ROUNDS, "")?;
    } else if !table.is_empty() {
        return Err(format!("is in no table of a scheme{}", suggestion(table, TABLES)));
    } else if is_same_name(key, "version") {
        let newer = format!("is not {VERSION}, the only one that this release knows");
        value.whole_number(1..=VERSION, "").or(Err(newer))?;
    } else if is_same_name(key, "based_on") {
        scheme_named(value)?;
    } else if is_same_name(key, "health") {
        ruleset.health = Health(value.whole_number(Ruleset::HEALTH, "")?);
    } else if is_same_name(key, "turn_time") {
        ruleset.turn_seconds = value.whole_number(MatchSetup::TURN_SECONDS, "s")?;
    } else if weapon_named(key, ruleset).is_ok() {
        return Err("belongs under `[ammo]`".to_owned());
    } else {
        return Err(format!("is no key of a scheme{}", suggestion(key, KEYS)));
    }
    Ok(())
}

fn weapon_named(key: &str, ruleset: &Ruleset) -> Result<WeaponId, String> {
    let named = || ruleset.weapon_ids().map(|id| (ruleset.weapon(id).name.as_str(), id));
    find_by_name(key, named()).ok_or_else(|| match find_by_name(key, KEYS.map(|key| (key, ()))) {
        Some(()) => "belongs above the first table".to_owned(),
        None => {
            let near = suggestion(key, named().map(|(name, _)| name));
            format!("is no weapon or tool of this scheme{near}")
        }
    })
}

/// `None` is unlimited.
fn ammo(value: &Value) -> Result<Option<u8>, String> {
    if value.choice(&UNLIMITED.map(|word| (word, ()))).is_ok() {
        return Ok(None);
    }
    let rounds = value.whole_number(0..=MOST_ROUNDS, "");
    rounds.map(Some).map_err(|complaint| complaint.replacen("must be", "must be `unlimited` or", 1))
}

/// If every weapon in stock would be locked at the start, they wait only as the file itself says.
fn arm_the_first_round(ruleset: &mut Ruleset, file: &EditedFile) {
    let is_stocked =
        |&id: &WeaponId| !ruleset.weapon(id).is_tool() && ruleset.weapon(id).ammo != Some(0);
    let stock: Vec<_> = ruleset.weapon_ids().filter(is_stocked).collect();
    if stock.iter().any(|&id| ruleset.weapon(id).delay == 0) {
        return;
    }
    for id in stock {
        let weapon = ruleset.weapon_mut(id);
        if file.entry("delay", &weapon.name).is_none() {
            weapon.delay = 0;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ammo_of(ruleset: &Ruleset, name: &str) -> Option<u8> {
        ruleset.weapon(ruleset.weapon_named(name).unwrap()).ammo
    }

    #[test]
    fn a_file_of_version_1_changes_what_it_names_and_no_more() {
        let ruleset = parse(include_bytes!("../../tests/fixtures/schemes/v1.toml")).unwrap();
        assert_eq!((ruleset.health.0, ruleset.turn_seconds), (150, 45));
        let ammo = ["dynamite", "rope", "air_strike", "mortar"].map(|name| ammo_of(&ruleset, name));
        assert_eq!(ammo, [None, Some(3), Some(0), Some(3)]);
        assert_eq!(ruleset.weapon(ruleset.weapon_named("dynamite").unwrap()).delay, 2);
    }

    #[test]
    fn a_file_as_people_save_it_reads_like_a_clean_one() {
        let typed =
            "\u{feff}Based On: Basic\r\n\r\n[Ammo]\r\nCluster Bomb = Unlimited\r\nbat = \"4\"";
        let clean = "based_on = \"basic\"\n[ammo]\ncluster_bomb = \"unlimited\"\nbat = 4\n";
        assert_eq!(parse(typed.as_bytes()).unwrap(), parse(clean.as_bytes()).unwrap());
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
        ] {
            let report = parse(text.as_bytes()).unwrap_err().join("\n");
            assert!(report.contains(complaint), "{report}");
        }
    }
}
