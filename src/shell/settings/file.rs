//! Reads and patches `settings.toml`. A bad line costs only itself, and stays in the file.

use std::fmt::Write;
use std::path::Path;

use toml_edit::{Array, Document, DocumentMut, Item, TableLike, Value};

use super::Settings;
use super::dials::DIALS;
use crate::shell::input::{Action, Bindings, key_at, position_name};
use crate::storage::{decode_text, lock, read_limited, write_atomic};

const VERSION: i64 = 1;
const SIZE_LIMIT: u64 = 64 * 1024;
/// A file with more lines than this that are not TOML is some other kind of file.
const MOST_BAD_LINES: usize = 20;
/// Hides a bad line from the parser, and is taken off again on writing.
const MASK: &str = "#\u{e000}";
const KEYS: &str = "keys";

/// Returns the settings, and a sentence for each thing that could not be used.
pub(super) fn load(path: &Path) -> (Settings, Vec<String>) {
    match read_text(path) {
        Ok(Some(text)) => parse(&text),
        Ok(None) => (Settings::default(), Vec::new()),
        Err(problem) => (Settings::default(), vec![problem]),
    }
}

/// Writes what differs between `old` and `new` into the file, or a whole file where there is none.
pub(super) fn save(path: &Path, old: &Settings, new: &Settings) -> Result<(), String> {
    if old == new && path.exists() {
        return Ok(());
    }
    let _lock = lock(path).map_err(|error| error.to_string())?;
    let text = match read_text(path)? {
        Some(text) => patch(&text, old, new)?,
        None => commented_file(new),
    };
    write_atomic(path, text.as_bytes()).map_err(|error| error.to_string())
}

fn read_text(path: &Path) -> Result<Option<String>, String> {
    match read_limited(path, SIZE_LIMIT) {
        Ok(bytes) => decode_text(&bytes).map(Some).ok_or_else(|| "it is not UTF-8 text".into()),
        Err(error) if error.is_missing_file() => Ok(None),
        Err(error) => Err(error.to_string()),
    }
}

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

/// Masks each line that is not TOML, until the rest parses.
fn parse_around_bad_lines(text: &str) -> Result<(Document<String>, Vec<String>), String> {
    // Text pasted from a web page has spaces that TOML does not count as such.
    let mut lines: Vec<String> = text.lines().map(|line| line.replace('\u{a0}', " ")).collect();
    let mut problems = Vec::new();
    while problems.len() <= MOST_BAD_LINES {
        let attempt = lines.join("\n") + "\n";
        let error = match Document::parse(attempt.clone()) {
            Ok(document) => return Ok((document, problems)),
            Err(error) => error,
        };
        let noticed = line_at(&attempt, error.span().map_or(0, |span| span.start));
        let Some(culprit) = culprit(&lines, noticed) else { break };
        let key: String = lines[culprit].chars().take_while(|c| *c != '=').take(40).collect();
        problems.push(format!("line {}: `{}`: {}", culprit + 1, key.trim(), error.message()));
        lines[culprit].insert_str(0, MASK);
    }
    Err(format!("it is not a settings file ({})", problems.first().map_or("not TOML", |p| p)))
}

/// An unclosed bracket is noticed lines later, so blame the line after the longest good beginning.
fn culprit(lines: &[String], noticed: usize) -> Option<usize> {
    /// No value in a settings file runs over more lines.
    const LOOK_BACK: usize = 50;
    let last = noticed.min(lines.len().checked_sub(1)?);
    let mut candidates = (0..=last).rev().take(LOOK_BACK);
    candidates.find(|&line| Document::parse(lines[..line].join("\n")).is_ok())
}

fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|byte| *byte == b'\n').count()
}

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
    Ok(document.to_string().replace(MASK, ""))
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
