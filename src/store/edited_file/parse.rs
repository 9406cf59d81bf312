//! TOML, with a second chance for each line that is not.

use toml_edit::{Document, Key, TableLike};

use super::value::unquote;
use super::{EditedFile, Entry, Mistake, Value};

/// A file with more lines than these that are not TOML, or cannot be read, is some other kind.
const MOST_LOOSE_LINES: usize = 200;
const MOST_BAD_LINES: usize = 20;
/// Makes a comment of a line that cannot be read, until the file is written again.
pub(super) const HIDDEN: &str = "#\u{f8ff}";

pub(super) fn parse(text: &str) -> Result<EditedFile, String> {
    let mut lines = Vec::from_iter(text.lines().map(|line| format!("{line}\n")));
    let (mut bad_lines, mut last_try) = (Vec::new(), None);
    for _ in 0..MOST_LOOSE_LINES {
        let error = match Document::parse(lines.concat()) {
            Ok(toml) => {
                let mut entries = Vec::new();
                add_entries(toml.as_table(), "", toml.raw(), &mut entries);
                entries.sort_by_key(|entry| entry.line);
                return Ok(EditedFile {
                    toml: toml.into_mut(),
                    entries,
                    bad_lines,
                    tables_matter: true,
                });
            }
            Err(error) => error,
        };
        // The fault is in the first statement that does not parse, which may begin further up.
        let noticed = line_at(&lines.concat(), error.span().map_or(0, |span| span.start));
        let parses = |&count: &usize| Document::parse(lines[..count].concat()).is_ok();
        let index = (0..noticed.min(lines.len())).rfind(parses).unwrap_or_default();
        let typed = text.lines().nth(index).unwrap_or_default();
        lines[index] = quoted(typed).filter(|_| last_try != Some(index)).unwrap_or_else(|| {
            bad_lines.push(mistake(index + 1, typed, error.message()));
            format!("{HIDDEN}{}\n", typed.replace(|it: char| it.is_control(), " "))
        });
        last_try = Some(index);
        if bad_lines.len() > MOST_BAD_LINES {
            break;
        }
    }
    let first = bad_lines.first().map(|mistake| format!(" ({mistake})")).unwrap_or_default();
    Err(format!("not a list of keys and values{first}"))
}

/// `Full screen: Yes` and `volume = 35%` lack only their quotes.
fn quoted(line: &str) -> Option<String> {
    let (content, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
    let (key, value) = content.split_once(['=', ':'])?;
    let (key, gap) = (unquote(key), &value[value.trim_end().len()..]);
    let value = toml_edit::Value::from(value.trim().trim_start_matches('[').trim_end_matches(']'));
    key.starts_with(char::is_alphanumeric)
        .then(|| format!("{} = {value}{gap}{comment}\n", Key::new(key)))
}

fn mistake(line: usize, typed: &str, cause: &str) -> Mistake {
    match typed.split_once('=').filter(|_| cause.contains("duplicate")) {
        Some((key, _)) => Mistake::new(line, key, "is already set"),
        None if typed.trim().starts_with('[') => {
            Mistake::new(line, typed, &format!("is no table: {cause}"))
        }
        None => Mistake::new(line, typed, "needs the form `key = value`"),
    }
}

/// Dotted keys and inline tables mean the same as a header.
fn add_entries(toml: &dyn TableLike, table: &str, text: &str, entries: &mut Vec<Entry>) {
    for (key, item) in toml.iter() {
        if let Some(inner) = item.as_table_like() {
            add_entries(inner, format!("{table}.{key}").trim_start_matches('.'), text, entries);
        } else {
            let line = line_at(text, item.span().map_or(0, |span| span.start));
            entries.push(Entry {
                line,
                table: table.into(),
                key: key.into(),
                value: Value::of(item),
            });
        }
    }
}

/// Counting from 1.
fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
