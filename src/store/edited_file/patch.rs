//! Changes one value in a file's text, and leaves every other byte as its owner typed it.

use super::{EditedFile, is_same_name, lines};

impl EditedFile {
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The file with `key` set to `toml`. `table` is empty for a key above the first header.
    pub fn with(self, table: &str, key: &str, toml: &str) -> Result<Self, String> {
        let span = self.entry(table, key).map(|entry| entry.span.clone());
        let header = self.headers.iter().find(|(name, _)| is_same_name(name, table));
        let end_of_header = header.map(|&(_, end)| end);
        let mut text = self.text;
        if !text.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
        let line = format!("{key} = {toml}\n");
        match (span, end_of_header) {
            (Some(span), _) => text.replace_range(span, toml),
            _ if table.is_empty() => text.insert_str(end_of_top(&text, &self.headers), &line),
            (None, Some(end)) => text.insert_str(end_of_line(&text, end), &line),
            (None, None) => text += &format!("\n[{table}]\n{line}"),
        }
        Ok(Self { tables_matter: self.tables_matter, ..lines::parse(text)? })
    }
}

/// The offset after the last line above the first header that is neither blank nor a comment.
fn end_of_top(text: &str, headers: &[(String, usize)]) -> usize {
    let Some(&(_, end_of_header)) = headers.first() else { return text.len() };
    let above = text[..end_of_line(text, end_of_header)].split_inclusive('\n').rev().skip(1);
    let is_gap = |line: &&str| line.trim().is_empty() || line.trim().starts_with('#');
    above.skip_while(is_gap).map(str::len).sum()
}

/// A header on the last line had no line end when its offset was noted.
fn end_of_line(text: &str, offset: usize) -> usize {
    if text[..offset].ends_with('\n') { offset } else { text.len() }
}
