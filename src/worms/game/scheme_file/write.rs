//! A scheme into a file: a whole new one, or changes to the player's own.

use std::fmt::Write;

use store::edited_file::EditedFile;
use worms_sim::{Rules, Weapon};

use super::own_scheme::{OwnScheme, VERSION};
use super::parameters::{DELAY, PARAMETERS, Parameter, WEAPON_PARAMETERS};

impl OwnScheme {
    /// With every key, and a comment on each.
    pub fn to_text(&self) -> String {
        let (base, rules) = (self.base.name(), &*self.rules);
        let mut text = format!(
            "# A scheme for Noughts & Craters. Play it with `craters worms --scheme FILE`, or put it\n\
             # in `schemes` in the data folder. What is left out is as in the scheme it is based on.\n\
             version = {VERSION}\n\
             based_on = \"{base}\"\n"
        );
        for parameter in &PARAMETERS {
            let (key, value) = (parameter.key, parameter.toml_of(rules));
            _ = write!(text, "\n{}\n{key} = {value}\n", comment_on(parameter));
        }
        for parameter in &WEAPON_PARAMETERS {
            _ = write!(text, "\n{}\n[{}]\n", comment_on(parameter), parameter.key);
            for weapon in rules.weapon_ids().map(|id| rules.weapon(id)) {
                _ = writeln!(text, "{} = {}", weapon.name, parameter.toml_of(weapon));
            }
        }
        text
    }
}

fn comment_on<T>(parameter: &Parameter<T>) -> String {
    format!("# {} ({})", parameter.explanation(), parameter.scale.allowed())
}

/// Writes what differs between `old` and `new` into the file, and leaves the rest as it was typed.
/// The error has the mistakes that the file would then hold.
pub(super) fn patch(
    mut file: EditedFile,
    old: &Rules,
    new: &Rules,
) -> Result<EditedFile, Vec<String>> {
    for parameter in &PARAMETERS {
        let value = parameter.toml_of(new);
        if value != parameter.toml_of(old) {
            file = with(file, "", parameter.key, &value)?;
        }
    }
    for parameter in &WEAPON_PARAMETERS {
        file = patch_weapons(file, parameter, old, new)?;
    }
    // Whether a delay that the file leaves out holds depends on what is now in stock.
    let as_read = OwnScheme::read(&file)?.rules;
    patch_weapons(file, &DELAY, &as_read, new)
}

fn patch_weapons(
    mut file: EditedFile,
    parameter: &Parameter<Weapon>,
    old: &Rules,
    new: &Rules,
) -> Result<EditedFile, Vec<String>> {
    for weapon in new.weapon_ids().map(|id| new.weapon(id)) {
        let before = old.weapon_named(&weapon.name).map(|id| parameter.toml_of(old.weapon(id)));
        let value = parameter.toml_of(weapon);
        if before.is_some_and(|before| before != value) {
            file = with(file, parameter.key, &weapon.name, &value)?;
        }
    }
    Ok(file)
}

fn with(file: EditedFile, table: &str, key: &str, toml: &str) -> Result<EditedFile, Vec<String>> {
    file.with(table, key, toml).map_err(|what| vec![format!("it is {what}")])
}
