//! TOML, with a stand-in for each line that is not.

use std::collections::HashMap;

use toml_edit::{Document, Key, TableLike};

use super::value::unquote;
use super::{EditedFile, Entry, Mistake, Value};

/// A file with more lines than these that are not TOML, or cannot be read, is some other kind.
const MOST_LOOSE_LINES: usize = 200;
const MOST_BAD_LINES: usize = 20;

pub(super) fn parse(text: &str) -> Result<EditedFile, String> {
    let typed = Vec::from_iter(text.lines());
    let mut lines = Vec::from_iter(typed.iter().map(|line| format!("{line}\n")));
    let (mut bad_lines, mut tries) = (Vec::new(), HashMap::new());
    while tries.len() <= MOST_LOOSE_LINES && bad_lines.len() <= MOST_BAD_LINES {
        let error = match Document::parse(lines.concat()) {
            Ok(toml) => {
                let mut entries = Vec::new();
                add_entries(toml.as_table(), &[], toml.raw(), &mut entries);
                entries.sort_by_key(|entry| entry.line);
                let pair = |index: usize| (lines[index].trim().into(), typed[index].into());
                let as_typed = tries.into_keys().map(pair).collect();
                let toml = toml.into_mut();
                return Ok(EditedFile { toml, as_typed, entries, bad_lines, tables_matter: true });
            }
            Err(error) => error,
        };
        // The fault is in the first statement that does not parse, which may begin further up.
        let noticed = line_at(&lines.concat(), error.span().map_or(0, |span| span.start));
        let parses = |&count: &usize| Document::parse(lines[..count].concat()).is_ok();
        let index = (0..noticed.min(lines.len())).rfind(parses).unwrap_or_default();
        // Spaces set a repeated name apart for TOML, and leave it the same name for us.
        let stand_in = match tries.entry(index).and_modify(|count| *count += 1).or_insert(0) {
            0 => quoted(typed[index], ""),
            1 => quoted(typed[index], &" ".repeat(index + 1)),
            _ => None,
        };
        lines[index] = stand_in.unwrap_or_else(|| {
            if !typed[index].trim().starts_with([';', '/', '#']) {
                let complaint = "needs the form `key = value`";
                bad_lines.push(Mistake::new(index + 1, typed[index], complaint));
            }
            format!("#\u{f8ff}{index}\n")
        });
    }
    let first = bad_lines.first().map(|mistake| format!(" ({mistake})")).unwrap_or_default();
    Err(format!("not a list of keys and values{first}"))
}

/// `Full screen: Yes`, `volume = 35%` and `[My keys]` lack only their quotes.
fn quoted(line: &str, padding: &str) -> Option<String> {
    let (content, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
    let name = |typed: &str| {
        let name = unquote(typed);
        let is_name = !name.is_empty() && !name.starts_with([';', '/']);
        is_name.then(|| Key::new(name.to_owned() + padding))
    };
    if content.trim().starts_with('[') {
        return Some(format!("[{}]{comment}\n", name(content.trim().trim_matches(['[', ']']))?));
    }
    let (key, value) = content.split_once(['=', ':'])?;
    let gap = &value[value.trim_end_matches(' ').len()..];
    let value = toml_edit::Value::from(value.trim().trim_start_matches('[').trim_end_matches(']'));
    Some(format!("{} = {value}{gap}{comment}\n", name(key)?))
}

/// Dotted keys and inline tables mean the same as a header.
fn add_entries(toml: &dyn TableLike, path: &[String], text: &str, entries: &mut Vec<Entry>) {
    for (key, item) in toml.iter() {
        if let Some(inner) = item.as_table_like() {
            add_entries(inner, &[path, &[key.into()]].concat(), text, entries);
        } else {
            let line = line_at(text, item.span().map_or(0, |span| span.start));
            let (table, key, value) = (path.join("."), key.into(), Value::of(item));
            entries.push(Entry { line, path: path.to_vec(), table, key, value });
        }
    }
}

/// Counting from 1.
fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
