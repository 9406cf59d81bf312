//! Standard input a line at a time, however it was saved, in bounded memory.

use std::io::{self, BufRead, Cursor, Read};

use store::decode_text;

/// The largest position, generously spaced, takes about 200.
pub(super) const MAX_LINE_BYTES: usize = 4096;
/// Input with no line end for this long is not lines at all. It also limits UTF-16 input.
const MAX_UNBROKEN_BYTES: usize = 16 << 20;

pub(super) enum Line {
    /// Trimmed, and perhaps empty. Bytes that are not UTF-8 have become `�`.
    Text(String),
    /// Over `MAX_LINE_BYTES`; this is how it starts.
    TooLong(String),
}

/// Gives each line as soon as it has arrived, so that a person or a program can wait for the
/// answer.
pub(super) struct Lines {
    input: Box<dyn BufRead>,
    at_start: bool,
    after_carriage_return: bool,
}

impl Lines {
    pub(super) fn of_standard_input() -> Self {
        Self { input: Box::new(io::stdin().lock()), at_start: true, after_carriage_return: false }
    }

    /// The next line, or none at the end of the input.
    pub(super) fn read(&mut self) -> io::Result<Option<Line>> {
        // No UTF-8 text starts with either byte of UTF-16's byte-order mark.
        if std::mem::take(&mut self.at_start) && matches!(self.input.fill_buf()?, [0xFE | 0xFF, ..])
        {
            self.convert_from_utf16()?;
        }
        let (mut kept, mut length) = (Vec::new(), 0);
        for byte in self.input.by_ref().bytes() {
            let byte = byte?;
            let ends_crlf = self.after_carriage_return && byte == b'\n';
            self.after_carriage_return = byte == b'\r';
            match byte {
                _ if ends_crlf => continue,
                b'\r' | b'\n' => return Ok(Some(finish(&kept, length))),
                _ if length >= MAX_UNBROKEN_BYTES => return Err(over_the_limit("a line")),
                _ if length < MAX_LINE_BYTES => kept.push(byte),
                _ => {}
            }
            length += 1;
        }
        Ok((length > 0).then(|| finish(&kept, length)))
    }

    fn convert_from_utf16(&mut self) -> io::Result<()> {
        let mut bytes = Vec::new();
        self.input.by_ref().take(MAX_UNBROKEN_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > MAX_UNBROKEN_BYTES {
            return Err(over_the_limit("UTF-16 text"));
        }
        self.input = Box::new(Cursor::new(decode_text(&bytes).map_or(bytes, String::into_bytes)));
        Ok(())
    }
}

fn finish(kept: &[u8], length: usize) -> Line {
    let text = String::from_utf8_lossy(kept);
    // Files that DOS tools have joined end with Ctrl-Z, and have byte-order marks in the middle.
    let text = text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\x1a'));
    match length {
        ..=MAX_LINE_BYTES => Line::Text(text.to_owned()),
        _ => Line::TooLong(text.chars().take(40).chain(['…']).collect()),
    }
}

fn over_the_limit(what: &str) -> io::Error {
    let limit = MAX_UNBROKEN_BYTES >> 20;
    io::Error::other(format!("standard input holds {what} of over {limit} MiB, which is the limit"))
}
