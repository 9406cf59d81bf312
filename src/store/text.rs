//! Text as people really save it, and text that is safe to show.

use std::path::Path;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

/// Reads UTF-8, or UTF-16 with a byte-order mark, into text with `\n` line ends and no mark.
pub fn decode_text(bytes: &[u8]) -> Option<String> {
    let (text, _, is_malformed) = UTF_8.decode(bytes);
    (!is_malformed).then(|| text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// The same for a file that a person edits, in which a byte that is not UTF-8 is Windows-1252, as
/// older editors save it. `None` if it is not text at all.
pub fn decode_typed_text(bytes: &[u8]) -> Option<String> {
    let text = match Encoding::for_bom(bytes) {
        Some((encoding, _)) if encoding != UTF_8 => decode_text(bytes),
        _ => {
            let mut mended = String::new();
            for chunk in bytes.utf8_chunks() {
                mended += chunk.valid();
                mended += &WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0;
            }
            decode_text(mended.as_bytes())
        }
    };
    text.filter(|text| !text.contains('\0'))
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
    fn a_windows_1252_letter_is_read_and_spoils_none_of_the_utf_8_around_it() {
        let mixed = [&b"\xEF\xBB\xBFcaf\xE9 \x80\r\n"[..], "紅".as_bytes()].concat();
        assert_eq!(decode_typed_text(&mixed).unwrap(), "café €\n紅");
        assert_eq!(decode_typed_text(b"\x89PNG\0\0"), None);
    }

    #[test]
    fn escape_codes_are_shown_not_obeyed() {
        assert_eq!(printable("é\x1b[2J\n"), "é\\u{1b}[2J\\n");
        assert_eq!(printable("a\u{202e}b\u{2067}"), "a\\u{202e}b\\u{2067}");
    }
}
