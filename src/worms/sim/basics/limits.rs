//! Checks on what a file claims.

use std::ops::RangeInclusive;

/// In characters.
pub(crate) const LONGEST_NAME: usize = 32;

/// The error completes "an impossible …".
pub(crate) type Checked = Result<(), &'static str>;

pub(crate) fn require(holds: bool, what: &'static str) -> Checked {
    if holds { Ok(()) } else { Err(what) }
}

/// Also refuses what is not a number.
pub(crate) fn within<T: PartialOrd>(
    value: T,
    range: RangeInclusive<T>,
    what: &'static str,
) -> Checked {
    require(range.contains(&value), what)
}

/// `longest` is in characters.
pub(crate) fn is_plain_text(text: &str, longest: usize) -> bool {
    text.chars().count() <= longest && !text.contains(char::is_control)
}
