//! Text as people really save it, and text that is safe to show.

use std::path::Path;

use encoding_rs::UTF_8;

/// Reads UTF-8, or UTF-16 with a byte-order mark, into text with `\n` line ends and no mark.
pub fn decode_text(bytes: &[u8]) -> Option<String> {
    let (text, _, is_malformed) = UTF_8.decode(bytes);
    (!is_malformed).then(|| with_plain_line_ends(&text))
}

/// The same, with `�` for whatever is neither.
pub(crate) fn decode_lossily(bytes: &[u8]) -> String {
    with_plain_line_ends(&UTF_8.decode(bytes).0)
}

fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Escapes control characters, so that text from a user or a file cannot drive a terminal, or turn
/// the words after it round.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        let sets_direction = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if character.is_control() || sets_direction {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}

pub fn printable_path(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_saved_on_windows_read_like_clean_ones() {
        let utf16: Vec<u8> = "\u{feff}a\r\nb".encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(decode_text(&utf16).unwrap(), "a\nb");
        assert_eq!(decode_text(b"\xEF\xBB\xBFa\r\nb").unwrap(), "a\nb");
        assert_eq!(decode_text(b"\xC3("), None);
    }

    #[test]
    fn a_windows_1252_letter_spoils_none_of_the_utf_8_around_it() {
        let mixed = [&b"\xEF\xBB\xBFcaf\xE9\r\n"[..], "紅".as_bytes()].concat();
        assert_eq!(decode_lossily(&mixed), "caf�\n紅");
    }

    #[test]
    fn escape_codes_are_shown_not_obeyed() {
        assert_eq!(printable("é\x1b[2J\n"), "é\\u{1b}[2J\\n");
        assert_eq!(printable("a\u{202e}b\u{2067}"), "a\\u{202e}b\\u{2067}");
    }
}
