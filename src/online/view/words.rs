//! Times and lists, as a player reads them.

use online_protocol::Millis;

/// Such as `4:59`, `7 hours` or `2 days`. It shows nothing less than is left.
pub(crate) fn time_left(left: Millis) -> String {
    let seconds = left.div_ceil(1000);
    match seconds.div_ceil(3600) {
        ..=1 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours @ ..=48 => format!("{hours} hours"),
        hours => format!("{} days", hours.div_ceil(24)),
    }
}

/// The same, where there is little room: `7h` or `2d`.
pub(crate) fn clock(left: Millis) -> String {
    time_left(left).replace(" hours", "h").replace(" days", "d")
}

/// Such as `1 day` or `3 days`.
pub(crate) fn count(number: impl Into<u64>, thing: &str) -> String {
    let number = number.into();
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}

pub(crate) fn list<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    match Vec::from_iter(names).split_last() {
        None => String::new(),
        Some((only, [])) => (*only).to_owned(),
        Some((last, rest)) => format!("{} and {last}", rest.join(", ")),
    }
}

#[test]
fn a_clock_reads_zero_only_once_it_has_run_out() {
    let shown = [0, 1, 299_001, 3_600_000, 3_600_001, 259_100_000].map(time_left);
    assert_eq!(shown, ["0:00", "0:01", "5:00", "60:00", "2 hours", "3 days"]);
}
