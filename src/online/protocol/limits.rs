//! The limits that both ends know. The server has more of its own.

use std::ops::RangeInclusive;

use crate::Millis;

pub const PING_INTERVAL: Millis = 3000;
/// A link that is silent for this long is dead. A server sees that at its next ping.
pub const SILENCE: Millis = 6500;
/// In bytes, from a client. A picture's land is the most that one sends.
pub const LARGEST_REQUEST: usize = 512 << 10;
/// These three are in characters.
pub const KEY_LENGTH: RangeInclusive<usize> = 16..=128;
pub const LONGEST_NAME: usize = 20;
pub const LONGEST_REMARK: usize = 200;
pub const REMARKS_KEPT: usize = 50;
/// In one `look`.
pub const MOST_ROOMS_ASKED_ABOUT: usize = 50;
pub const DAYS: RangeInclusive<u8> = 0..=14;
pub const MINUTES: RangeInclusive<u8> = 1..=60;
/// What a move adds to a live clock.
pub const INCREMENT: Millis = 3000;

/// Text as it may be shown to others: on one line, unable to turn the words after it round, and cut
/// to `longest` characters. `None` if nothing is left.
pub fn plain(text: &str, longest: usize) -> Option<String> {
    let one_line = Vec::from_iter(text.split_whitespace().take(longest)).join(" ");
    let cut = String::from_iter(store::printable(&one_line).chars().take(longest));
    Some(cut.trim_end().to_owned()).filter(|cut| !cut.is_empty())
}

#[test]
fn text_from_a_stranger_stays_one_short_line() {
    assert_eq!(
        plain(" <b>a</b>\r\n b\x1b[2J\u{202e}", 40).unwrap(),
        "<b>a</b> b\\u{1b}[2J\\u{202e}"
    );
    assert_eq!(plain("紅隊紅隊", 3).unwrap(), "紅隊紅");
    assert_eq!(plain(" \n", 3), None);
}
