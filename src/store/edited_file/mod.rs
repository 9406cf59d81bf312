//! The one reader of the files that people edit.
//!
//! It reads TOML, and also whatever has one plain meaning though TOML forbids it: `vsync = off`,
//! `volume = 35%`, `Full screen: Yes`. A line that cannot be read costs only itself, and stays in
//! the file when the game changes another.

mod lines;
mod names;
mod patch;
#[cfg(test)]
mod tests;
mod value;

use std::fmt;
use std::ops::Range;

pub use names::{find_by_name, is_same_name, suggestion};
pub use value::Value;

use crate::decode_typed_text;

/// A file with more lines than this that cannot be read is some other kind of file.
const MOST_BAD_LINES: usize = 20;
/// Some other program's file could bring thousands of mistakes.
const MOST_REPORTED: usize = 12;

pub struct EditedFile {
    text: String,
    entries: Vec<Entry>,
    /// Each table's name, and the offset of the end of its header's line.
    headers: Vec<(String, usize)>,
    bad_lines: Vec<Mistake>,
    tables_matter: bool,
}

/// One `key = value`.
pub struct Entry {
    /// Counting from 1.
    pub line: usize,
    /// Empty above the first header.
    pub table: String,
    pub key: String,
    pub value: Value,
    /// Where the value stands in the text.
    span: Range<usize>,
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
        lines::parse(decode_typed_text(bytes).ok_or("not text")?)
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
        Mistake { line: self.line, subject: self.key.clone(), complaint }
    }
}

impl Mistake {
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
