//! Settings into the file's text: a whole new file, or changes to the player's own.

use std::fmt::Write;

use toml_edit::{Array, DocumentMut, Item, TableLike, Value};

use super::lenient::{parse_around_bad_lines, unmasked};
use super::{KEYS, VERSION};
use crate::shell::input::{Action, Bindings, position_name};
use crate::shell::settings::Settings;
use crate::shell::settings::dials::DIALS;

pub(super) fn patch(text: &str, old: &Settings, new: &Settings) -> Result<String, String> {
    let mut document: DocumentMut = parse_around_bad_lines(text)?.0.into_mut();
    for dial in &DIALS {
        if dial.value(old).to_string() != dial.value(new).to_string() {
            put(document.as_table_mut(), dial.key, dial.value(new));
        }
    }
    for action in Action::all().filter(|&each| old.bindings.keys(each) != new.bindings.keys(each)) {
        let name = spelling(document.as_table(), KEYS);
        let keys = document.entry(&name).or_insert_with(toml_edit::table).as_table_like_mut();
        put(keys.ok_or("`keys` is not a table")?, action.name(), key_list(&new.bindings, action));
    }
    Ok(unmasked(&document))
}

/// Sets a value, keeping the comment beside it.
fn put(table: &mut dyn TableLike, key: &str, mut value: Value) {
    let key = spelling(table, key);
    match table.get_mut(&key).and_then(Item::as_value_mut) {
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => _ = table.insert(&key, value.into()),
    }
}

/// `key` in whichever letter case the file has it.
fn spelling(table: &dyn TableLike, key: &str) -> String {
    let found = table.iter().map(|(name, _)| name).filter(|name| name.eq_ignore_ascii_case(key));
    found.last().unwrap_or(key).to_owned()
}

fn key_list(bindings: &Bindings, action: Action) -> Value {
    bindings.keys(action).iter().map(|key| position_name(*key)).collect::<Array>().into()
}

pub(super) fn commented_file(settings: &Settings) -> String {
    let mut text = format!(
        "# Noughts & Craters reads this file when it starts, and keeps your comments.\n\
         version = {VERSION}\n"
    );
    for dial in &DIALS {
        let (label, allowed, value) = (dial.label, dial.allowed(), dial.value(settings));
        _ = write!(text, "\n# {label}: {allowed}\n{} = {value}\n", dial.key);
    }
    text += "\n# A key is named for its position: \"W\" is where a US keyboard has W.\n[keys]\n";
    let mut group = None;
    for action in Action::all() {
        if group.replace(action.group()) != Some(action.group()) {
            _ = writeln!(text, "\n# {}", action.group().title());
        }
        _ = writeln!(text, "{} = {}", action.name(), key_list(&settings.bindings, action));
    }
    text
}
