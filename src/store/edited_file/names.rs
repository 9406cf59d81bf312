//! Names as people type them, and the nearest real one to a name that is wrong.

use crate::printable;

/// How alike two names must be, from 0 to 1, for one to be offered for the other.
const LEAST_LIKENESS: f64 = 0.5;
/// In characters. No real name is longer, so no more is compared or repeated back.
const LONGEST_NAME: usize = 40;

/// Letter case and what stands between words do not matter: `Full screen` is `full_screen`.
pub fn is_same_name(one: &str, other: &str) -> bool {
    plain(one) == plain(other)
}

pub fn find_by_name<'a, T>(
    typed: &str,
    named: impl IntoIterator<Item = (&'a str, T)>,
) -> Option<T> {
    let typed = plain(typed);
    named.into_iter().find(|(name, _)| plain(name) == typed).map(|(_, thing)| thing)
}

/// To end a complaint with: `; did you mean …?`, or nothing if no name is near.
pub fn suggestion<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> String {
    let typed: String = plain(typed).chars().take(LONGEST_NAME).collect();
    let likeness = |name: &str| {
        let name = plain(name);
        let is_part = typed.len() > 2 && (name.contains(&typed) || typed.starts_with(&name));
        let spelling = strsim::normalized_damerau_levenshtein(&typed, &name);
        if is_part && name.len() > 2 { spelling.midpoint(1.0) } else { spelling }
    };
    let rated = names.into_iter().map(|name| (likeness(name), name));
    let near = rated.filter(|&(likeness, _)| likeness >= LEAST_LIKENESS);
    let nearest = near.reduce(|best, next| if next.0 > best.0 { next } else { best });
    nearest.map_or_else(String::new, |(_, name)| format!("; did you mean `{name}`?"))
}

pub(super) fn plain(name: &str) -> String {
    let is_gap = |letter: &char| letter.is_whitespace() || matches!(letter, '_' | '-');
    name.chars().filter(|letter| !is_gap(letter)).flat_map(char::to_lowercase).collect()
}

/// Enough of what was typed to find it by, and safe to show.
pub(super) fn excerpt(typed: &str) -> String {
    printable(&typed.chars().take(LONGEST_NAME).collect::<String>())
}
