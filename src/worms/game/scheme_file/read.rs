//! From a file to a scheme, or to its mistakes in words for a player.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use store::edited_file::{
    EditedFile, Entry, Mistake, Value, find_by_name, is_same_name, suggestion,
};
use store::{StorageError, printable, printable_path, read_limited};
use worms_sim::{Rules, Scheme, WeaponId};

use super::own_scheme::{OwnScheme, VERSION};
use super::parameters::{DELAY, PARAMETERS, WEAPON_PARAMETERS};

/// In bytes.
const LARGEST_FILE: u64 = 64 * 1024;

impl OwnScheme {
    pub fn load(path: &Path) -> Result<Self, SchemeError> {
        let file = open(path)?;
        let blank = "it is empty. `craters scheme standard` prints one to start from";
        let read = if file.is_blank() { Err(vec![blank.to_owned()]) } else { Self::read(&file) };
        read.map_err(|mistakes| SchemeError::Mistakes(path.into(), mistakes))
    }

    pub(crate) fn read(file: &EditedFile) -> Result<Self, Vec<String>> {
        // A wrong name is reported with the other mistakes, below.
        let base = file.entry("", "based_on").and_then(|entry| scheme_named(&entry.value).ok());
        let base = base.unwrap_or(Scheme::Standard);
        let mut rules = Rules::clone(&base.rules());
        rules.name = "custom".to_owned();
        let mistakes = file.read(|entry| read_entry(entry, &mut rules));
        if !mistakes.is_empty() {
            return Err(Mistake::report(mistakes));
        }
        arm_the_first_round(&mut rules, file);
        rules.arm_props_like(&Scheme::Standard.rules());
        Ok(Self { base, rules: Arc::new(rules) })
    }
}

pub(super) fn open(path: &Path) -> Result<EditedFile, SchemeError> {
    let file = EditedFile::parse(&read_limited(path, LARGEST_FILE)?);
    file.map_err(|what| SchemeError::Mistakes(path.into(), vec![format!("it is {what}")]))
}

fn scheme_named(value: &Value) -> Result<Scheme, String> {
    value.choice(&Scheme::ALL.map(|scheme| (scheme.name(), scheme)))
}

/// Those that stand above the first table.
fn keys() -> impl Iterator<Item = &'static str> {
    ["version", "based_on"].into_iter().chain(PARAMETERS.map(|parameter| parameter.key))
}

fn read_entry(entry: &Entry, rules: &mut Rules) -> Result<(), String> {
    let Entry { table, key, value, .. } = entry;
    if let Some(parameter) = WEAPON_PARAMETERS.iter().find(|table| entry.is_in(table.key)) {
        let weapon = weapon_named(key, rules)?;
        (parameter.set)(rules.weapon_mut(weapon), parameter.scale.read(value)?);
    } else if !table.is_empty() {
        let near = suggestion(table, WEAPON_PARAMETERS.map(|table| table.key));
        return Err(format!("is in no table of a scheme{near}"));
    } else if let Some(parameter) = PARAMETERS.iter().find(|known| is_same_name(key, known.key)) {
        (parameter.set)(rules, parameter.scale.read(value)?);
    } else if is_same_name(key, "version") {
        let newer = format!("is not {VERSION}, the only one that this release knows");
        value.whole_number(1..=VERSION, "").or(Err(newer))?;
    } else if is_same_name(key, "based_on") {
        scheme_named(value)?;
    } else if weapon_named(key, rules).is_ok() {
        return Err("belongs under `[ammo]`".to_owned());
    } else {
        return Err(format!("is no key of a scheme{}", suggestion(key, keys())));
    }
    Ok(())
}

fn weapon_named(key: &str, rules: &Rules) -> Result<WeaponId, String> {
    let named = || rules.weapon_ids().map(|id| (rules.weapon(id).name.as_str(), id));
    find_by_name(key, named()).ok_or_else(|| {
        if keys().any(|known| is_same_name(key, known)) {
            return "belongs above the first table".to_owned();
        }
        let near = suggestion(key, named().map(|(name, _)| name));
        format!("is no weapon or tool of this scheme{near}")
    })
}

/// If every weapon in stock would be locked at the start, they wait only as the file itself says.
fn arm_the_first_round(rules: &mut Rules, file: &EditedFile) {
    let is_stocked =
        |&id: &WeaponId| !rules.weapon(id).is_tool() && rules.weapon(id).ammo != Some(0);
    let stock: Vec<_> = rules.weapon_ids().filter(is_stocked).collect();
    if stock.iter().any(|&id| rules.weapon(id).delay == 0) {
        return;
    }
    for id in stock {
        let weapon = rules.weapon_mut(id);
        if file.entry(DELAY.key, &weapon.name).is_none() {
            weapon.delay = 0;
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum SchemeError {
    #[error(transparent)]
    Storage(#[from] StorageError),
    #[error("{} is no scheme that can be played:\n  {}", printable_path(.0), .1.join("\n  "))]
    Mistakes(PathBuf, Vec<String>),
    #[error("There is already a scheme called “{}”. Give this one another name.", printable(.0))]
    NameTaken(String),
    #[error("A scheme's name is also its file's, so it cannot {0}.")]
    UnfitName(String),
}

impl SchemeError {
    /// On one line, with only the first mistake.
    pub fn brief(&self) -> String {
        match self {
            Self::Mistakes(path, mistakes) => {
                let file = printable(&path.file_name().unwrap_or_default().to_string_lossy());
                format!("{file}: {}", mistakes.first().map_or("", String::as_str))
            }
            other => other.to_string(),
        }
    }
}
