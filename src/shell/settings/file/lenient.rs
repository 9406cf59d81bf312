//! Parses TOML around its bad lines, so that each costs only itself and stays in the file.

use toml_edit::{Document, DocumentMut};

/// A file with more lines than this that are not TOML is some other kind of file.
const MOST_BAD_LINES: usize = 20;
/// Hides a bad line from the parser, and is taken off again on writing.
const MASK: &str = "#\u{e000}";

/// Masks each line that is not TOML, until the rest parses.
pub(super) fn parse_around_bad_lines(
    text: &str,
) -> Result<(Document<String>, Vec<String>), String> {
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

pub(super) fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|byte| *byte == b'\n').count()
}

/// The text of a document, with its bad lines as they were.
pub(super) fn unmasked(document: &DocumentMut) -> String {
    document.to_string().replace(MASK, "")
}
