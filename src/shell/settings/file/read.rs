//! Settings out of the file's text.

use toml_edit::{Item, TableLike, Value};

use super::lenient::{line_at, parse_around_bad_lines};
use super::{KEYS, VERSION};
use crate::shell::input::{Action, Bindings, key_at};
use crate::shell::settings::Settings;
use crate::shell::settings::dials::DIALS;

/// Each problem is a notice on screen, and some other TOML file could bring thousands.
const MOST_REPORTED: usize = 12;

pub(super) fn parse(text: &str) -> (Settings, Vec<String>) {
    let mut settings = Settings::default();
    let (document, mut problems) = match parse_around_bad_lines(text) {
        Ok(parsed) => parsed,
        Err(problem) => return (settings, vec![problem]),
    };
    let mut report = |table: &dyn TableLike, key: &str, outcome: Result<(), String>| {
        if let Err(why) = outcome {
            let offset = table.key(key).and_then(|key| key.span()).map_or(0, |span| span.start);
            problems.push(format!("line {}: `{key}` {why}", line_at(document.raw(), offset) + 1));
        }
    };
    for (key, item) in document.iter() {
        match item.as_table_like().filter(|_| key.eq_ignore_ascii_case(KEYS)) {
            Some(keys) => keys.iter().for_each(|(name, item)| {
                report(keys, name, read_binding(&mut settings.bindings, name, item));
            }),
            None => report(document.as_table(), key, read_setting(&mut settings, key, item)),
        }
    }
    if problems.len() > MOST_REPORTED {
        let unreported = problems.drain(MOST_REPORTED..).len();
        problems.push(format!("and {unreported} more lines cannot be used"));
    }
    (settings, problems)
}

fn read_setting(settings: &mut Settings, key: &str, item: &Item) -> Result<(), String> {
    if key.eq_ignore_ascii_case("version") {
        return match item.as_integer() {
            Some(1..=VERSION) => Ok(()),
            _ => {
                Err(format!("is not {VERSION}: what this release knows of the file still applies"))
            }
        };
    }
    let dial = DIALS.iter().find(|dial| dial.key.eq_ignore_ascii_case(key));
    let dial = dial.ok_or("is not a setting")?;
    let applied = item.as_value().and_then(|value| dial.set(settings, value));
    applied.ok_or_else(|| format!("must be {}", dial.allowed()))
}

fn read_binding(bindings: &mut Bindings, name: &str, item: &Item) -> Result<(), String> {
    let action = Action::all().find(|action| action.name().eq_ignore_ascii_case(name));
    let action = action.ok_or("is not an action (other settings go above [keys])")?;
    let values: Vec<&Value> = match item.as_value() {
        Some(Value::Array(array)) => array.iter().collect(),
        single => single.into_iter().collect(),
    };
    let keys = values.into_iter().map(|value| {
        let position = value.as_str().ok_or("needs its key names in quotes")?;
        key_at(position).ok_or_else(|| format!("has \"{position}\", which is not a key"))
    });
    let keys: Vec<_> = keys.collect::<Result<_, String>>()?;
    if keys.is_empty() {
        return Err("needs at least one key".into());
    }
    bindings.set(action, keys);
    Ok(())
}
