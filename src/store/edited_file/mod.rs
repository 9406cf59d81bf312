//! The one reader of the files that people edit.
//!
//! It reads TOML, and a line that lacks only its quotes, such as `vsync = off`. Any other line is
//! named as a mistake, costs only itself, and stays in the file when the game changes another.

mod names;
mod parse;
#[cfg(test)]
mod tests;
mod value;

use std::collections::HashMap;
use std::fmt;

pub use names::{find_by_name, is_same_name, suggestion};
use toml_edit::{DocumentMut, Item, TableLike};
pub use value::Value;

use crate::text::decode_lossily;

/// Some other program's file could bring thousands of mistakes.
const MOST_REPORTED: usize = 12;

pub struct EditedFile {
    toml: DocumentMut,
    /// The line that each stand-in in `toml` stands for.
    as_typed: HashMap<String, String>,
    entries: Vec<Entry>,
    bad_lines: Vec<Mistake>,
    tables_matter: bool,
}

/// One `key = value`.
pub struct Entry {
    /// Counting from 1.
    line: usize,
    path: Vec<String>,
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
        let toml = self.toml.to_string();
        let typed = |line: &str| self.as_typed.get(line.trim()).map_or(line, |it| it).to_owned();
        toml.lines().map(|line| typed(line) + "\n").collect()
    }

    /// The file with `key` set to `toml`. `table` is empty for a key above the first header.
    pub fn with(mut self, table: &str, key: &str, toml: &str) -> Result<Self, String> {
        let same_key = self.entry(table, key);
        let path = match same_key.or(self.entries.iter().find(|entry| entry.is_in(table))) {
            Some(entry) => entry.path.clone(),
            None => table.split_terminator('.').map(str::to_owned).collect(),
        };
        let key = same_key.map_or(key, |entry| &entry.key).to_owned();
        let mut place: &mut dyn TableLike = self.toml.as_table_mut();
        for name in path {
            let inner = item_named(place, name, true).or_insert(toml_edit::table());
            place = inner.as_table_like_mut().expect("it was a table, or is new");
        }
        let mut value: toml_edit::Value = toml.parse().map_err(|_| "not TOML")?;
        let item = item_named(place, key, false);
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
        let mut first_lines = HashMap::new();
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

/// The table or the value that has this name, or else an empty place for it.
fn item_named(place: &mut dyn TableLike, mut name: String, is_table: bool) -> &mut Item {
    let fitting = place.iter().filter(|(_, item)| item.is_table_like() == is_table);
    let alike = fitting.map(|(key, _)| key).filter(|key| is_same_name(key, &name));
    match alike.min_by_key(|key| *key != name) {
        Some(key) => name = key.to_owned(),
        None => {
            while place.contains_key(&name) {
                name.push(' ');
            }
        }
    }
    place.entry(&name).or_insert(Item::None)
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
