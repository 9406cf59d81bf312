//! Settings and keys into the file: a whole new one, or changes to the player's own.

use std::fmt::Write;

use store::edited_file::EditedFile;

use super::{KEYS, VERSION};
use crate::input::{Action, Bindings, position_name};
use crate::settings::{SETTINGS, Stored};

pub(super) fn patch(mut file: EditedFile, old: &Stored, new: &Stored) -> Result<String, String> {
    for setting in &SETTINGS {
        let value = setting.value(new.settings);
        if value != setting.value(old.settings) {
            file = file.with("", setting.key, &value)?;
        }
    }
    for action in new.bindings.actions() {
        if old.bindings.keys(action) != new.bindings.keys(action) {
            file = file.with(KEYS, action.name, &key_list(&new.bindings, action))?;
        }
    }
    Ok(file.text())
}

fn key_list(bindings: &Bindings, action: Action) -> String {
    let names = bindings.keys(action).iter().map(|key| position_name(*key));
    toml_edit::Array::from_iter(names).to_string()
}

pub(super) fn commented_file(Stored { settings, bindings }: &Stored) -> String {
    let mut text = format!(
        "# Noughts & Craters reads this file when it starts, and keeps your comments.\n\
         version = {VERSION}\n"
    );
    for setting in &SETTINGS {
        let (label, allowed, value) = (setting.label, setting.allowed(), setting.value(*settings));
        _ = write!(text, "\n# {label}: {allowed}\n{} = {value}\n", setting.key);
    }
    text += "\n# A key is named for its position: \"W\" is where a US keyboard has W.\n[keys]\n";
    for group in bindings.groups() {
        _ = writeln!(text, "\n# {}", group.title);
        for &action in group.actions {
            _ = writeln!(text, "{} = {}", action.name, key_list(bindings, action));
        }
    }
    text
}
