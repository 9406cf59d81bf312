//! The one reader of the files that people edit.
//!
//! It reads TOML, and a line that lacks only its quotes, such as `vsync = off`. Any other line is
//! named as a mistake, costs only itself, and stays in the file when the game changes another.

mod names;
mod parse;
#[cfg(test)]
mod tests;
mod value;

use std::fmt;

pub use names::{find_by_name, is_same_name, suggestion};
use toml_edit::{DocumentMut, Item, TableLike};
pub use value::Value;

use crate::text::decode_lossily;

/// Some other program's file could bring thousands of mistakes.
const MOST_REPORTED: usize = 12;

pub struct EditedFile {
    toml: DocumentMut,
    entries: Vec<Entry>,
    bad_lines: Vec<Mistake>,
    tables_matter: bool,
}

/// One `key = value`.
pub struct Entry {
    /// Counting from 1.
    line: usize,
    /// Empty above the first header.
    pub table: String,
    pub key: String,
    pub value: Value,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    line: usize,
    /// The key, or the start of a line that has none.
    subject: String,
    /// Completes a sentence that begins with the subject.
    complaint: String,
}

impl EditedFile {
    /// The error completes "it is …".
    pub fn parse(bytes: &[u8]) -> Result<Self, String> {
        parse::parse(
            &Some(decode_lossily(bytes)).filter(|text| !text.contains('\0')).ok_or("not text")?,
        )
    }

    /// It has nothing but comments, if even those.
    pub fn is_blank(&self) -> bool {
        self.entries.is_empty() && self.bad_lines.is_empty()
    }

    /// Some of it is not Unicode, and would be lost if it were written back.
    pub fn is_garbled(&self) -> bool {
        self.text().contains(char::REPLACEMENT_CHARACTER)
    }

    pub fn text(&self) -> String {
        self.toml.to_string().replace(parse::HIDDEN, "")
    }

    /// The file with `key` set to `toml`. `table` is empty for a key above the first header.
    pub fn with(mut self, table: &str, key: &str, toml: &str) -> Result<Self, String> {
        let named = self.entries.iter().find(|entry| entry.is_in(table));
        let as_typed = (named.map_or(table, |entry| &entry.table), key);
        let (table, key) = self.entry(table, key).map_or(as_typed, |it| (&it.table, &it.key));
        let (table, key) = (table.to_owned(), key.to_owned());
        let mut place: &mut dyn TableLike = self.toml.as_table_mut();
        for name in table.split('.').filter(|name| !name.is_empty()) {
            let inner = place.entry(name).or_insert(toml_edit::table()).as_table_like_mut();
            place = inner.ok_or_else(|| format!("a file in which `{name}` is no table"))?;
        }
        let mut value: toml_edit::Value = toml.parse().map_err(|_| "not TOML")?;
        let item = place.entry(&key).or_insert(Item::None);
        *value.decor_mut() = item.as_value().map(|old| old.decor().clone()).unwrap_or_default();
        *item = Item::Value(value);
        Ok(Self { tables_matter: self.tables_matter, ..parse::parse(&self.text())? })
    }

    /// For a file in which no two tables share a key, so that a key means the same under any.
    pub fn under_any_table(self) -> Self {
        Self { tables_matter: false, ..self }
    }

    /// Gives each entry to `read`, which returns its complaint if it has one. Of two entries for
    /// one key, the first holds.
    pub fn read(&self, mut read: impl FnMut(&Entry) -> Result<(), String>) -> Vec<Mistake> {
        let mut mistakes = self.bad_lines.clone();
        let mut first_lines = std::collections::HashMap::new();
        for entry in &self.entries {
            let table = if self.tables_matter { entry.table.as_str() } else { "" };
            let place = [table, &entry.key].map(names::plain);
            let outcome = match first_lines.get(&place) {
                Some(first) => Err(format!("is already set on line {first}")),
                None => read(entry),
            };
            first_lines.entry(place).or_insert(entry.line);
            mistakes.extend(outcome.err().map(|complaint| entry.mistake(complaint)));
        }
        mistakes
    }

    pub fn entry(&self, table: &str, key: &str) -> Option<&Entry> {
        let mut named = self.entries.iter().filter(|entry| is_same_name(&entry.key, key));
        named.find(|entry| !self.tables_matter || entry.is_in(table))
    }
}

impl Entry {
    pub fn is_in(&self, table: &str) -> bool {
        is_same_name(&self.table, table)
    }

    pub fn mistake(&self, complaint: String) -> Mistake {
        Mistake::new(self.line, &self.key, &complaint)
    }
}

impl Mistake {
    fn new(line: usize, subject: &str, complaint: &str) -> Self {
        Self { line, subject: subject.trim().to_owned(), complaint: complaint.to_owned() }
    }

    /// A sentence for each of the first few, from the top of the file, and one for the rest.
    pub fn report(mut mistakes: Vec<Self>) -> Vec<String> {
        mistakes.sort_by_key(|mistake| mistake.line);
        let mut report: Vec<_> = mistakes.iter().take(MOST_REPORTED).map(Self::to_string).collect();
        if mistakes.len() > MOST_REPORTED {
            report
                .push(format!("and {} more lines cannot be used", mistakes.len() - MOST_REPORTED));
        }
        report
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "line {}: `{}` {}", self.line, names::excerpt(&self.subject), self.complaint)
    }
}
