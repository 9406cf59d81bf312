//! Takes a file a line at a time: as TOML where it is TOML, and loosely where it is not.

use std::ops::Range;

use toml_edit::{Document, TableLike};

use super::value::unquote;
use super::{EditedFile, Entry, MOST_BAD_LINES, Mistake, Value};

/// No value runs over more lines than this.
const LONGEST_VALUE: usize = 50;
/// TOML's, and those of other kinds of file.
const COMMENT_MARKS: [&str; 3] = ["#", ";", "//"];

pub(super) fn parse(text: String) -> Result<EditedFile, String> {
    let file = EditedFile {
        text: String::new(),
        entries: vec![],
        headers: vec![],
        bad_lines: vec![],
        tables_matter: true,
    };
    let mut parser = Parser { text: &text, offset: 0, line: 1, table: String::new(), file };
    while parser.offset < text.len() {
        let taken = parser.read_statement();
        parser.line += text[parser.offset..][..taken].matches('\n').count();
        parser.offset += taken;
        if parser.file.bad_lines.len() > MOST_BAD_LINES {
            return Err(format!("not a list of keys and values ({})", parser.file.bad_lines[0]));
        }
    }
    let file = parser.file;
    Ok(EditedFile { text, ..file })
}

struct Parser<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
    table: String,
    file: EditedFile,
}

impl Parser<'_> {
    /// Returns how many bytes it read.
    fn read_statement(&mut self) -> usize {
        let rest = &self.text[self.offset..];
        let line = rest.split_inclusive('\n').next().unwrap_or(rest);
        let content = without_comment(line).trim();
        if content.is_empty() {
            return line.len();
        }
        if let Some(name) = content.strip_prefix('[').filter(|_| !content.contains('=')) {
            self.table = unquote(name.trim_matches(['[', ']'])).to_owned();
            self.file.headers.push((self.table.clone(), self.offset + line.len()));
        } else if let Some(document) = shortest_toml(rest, content) {
            self.add_toml(document.as_table(), self.table.clone());
            return document.raw().len();
        } else {
            self.add_loose(without_comment(line));
        }
        line.len()
    }

    /// Dotted keys and inline tables mean the same as a header.
    fn add_toml(&mut self, toml: &dyn TableLike, table: String) {
        for (key, item) in toml.iter() {
            if let Some(inner) = item.as_table_like() {
                let inner_name =
                    if table.is_empty() { key.into() } else { format!("{table}.{key}") };
                self.add_toml(inner, inner_name);
            } else if let Some((value, span)) = item.as_value().zip(item.span()) {
                self.add(table.clone(), key, Value::from_toml(value), span);
            }
        }
    }

    fn add_loose(&mut self, line: &str) {
        match line.split_once(['=', ':']).filter(|(key, _)| !key.trim().is_empty()) {
            Some((key, after)) => {
                let (value, start) = (after.trim(), line.len() - after.trim_start().len());
                let start = if value.is_empty() { key.len() + 1 } else { start };
                let span = start..start + value.len();
                self.add(self.table.clone(), unquote(key), Value::from_loose(value), span);
            }
            None => self.file.bad_lines.push(Mistake {
                line: self.line,
                subject: line.trim().to_owned(),
                complaint: "needs the form `key = value`".to_owned(),
            }),
        }
    }

    /// `span` counts from the start of the statement.
    fn add(&mut self, table: String, key: &str, value: Value, span: Range<usize>) {
        let span = self.offset + span.start..self.offset + span.end;
        self.file.entries.push(Entry { line: self.line, table, key: key.to_owned(), value, span });
    }
}

/// The fewest whole lines from the start of `text` that are TOML. Only a list, a table or a long
/// string that `first_line` opens can run on.
fn shortest_toml<'a>(text: &'a str, first_line: &str) -> Option<Document<&'a str>> {
    let may_run_on = ["[", "{", "\"\"\"", "'''"].iter().any(|opener| first_line.contains(opener));
    let ends = text.split_inclusive('\n').scan(0, |end, line| {
        *end += line.len();
        Some(*end)
    });
    let mut ends = ends.take(if may_run_on { LONGEST_VALUE } else { 1 });
    ends.find_map(|end| Document::parse(&text[..end]).ok())
}

/// After a value only `#` begins a comment, since `;` and `/` are also names of keys.
fn without_comment(line: &str) -> &str {
    if COMMENT_MARKS.iter().any(|mark| line.trim_start().starts_with(mark)) {
        return "";
    }
    let is_unquoted = |&(at, _): &(usize, &str)| line[..at].matches('"').count().is_multiple_of(2);
    line.match_indices('#').find(is_unquoted).map_or(line, |(at, _)| &line[..at])
}
