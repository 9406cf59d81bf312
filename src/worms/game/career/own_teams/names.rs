//! The names that a new team starts with, and making any name fit for a match.

use std::collections::HashSet;

use worms_sim::MatchSetup;

/// In characters: what fits on a card of the HUD, and on a label over a worm.
pub const LONGEST_TEAM_NAME: usize = 20;
pub const LONGEST_WORM_NAME: usize = 14;
/// A team has a name for every worm that it could field.
pub(super) const SQUAD: usize = *MatchSetup::WORMS_PER_TEAM.end() as usize;

pub(super) const FOR_TEAMS: [&str; 12] = [
    "Wrigglers",
    "Early Birds",
    "Mudlarks",
    "Bookworms",
    "Glow Worms",
    "Night Crawlers",
    "Top Soil",
    "Live Bait",
    "Apple Corps",
    "Inch by Inch",
    "Loose Cannons",
    "Can Openers",
];

/// None of them is in a usual team, which an own team will meet.
pub(super) const FOR_WORMS: [&str; SQUAD] = [
    "Wiggles", "Dot", "Boots", "Pip", "Ziggy", "Mabel", "Stretch", "Bean", "Doodle", "Olive",
    "Slinky", "Midge", "Tango", "Winnie", "Loop", "Gus",
];

/// Cut to `longest` characters, and with no control characters. `None` if nothing is left.
pub(super) fn tidied(name: &str, longest: usize) -> Option<String> {
    let plain = name.replace(char::is_control, " ");
    let cut = String::from_iter(plain.trim_start().chars().take(longest));
    Some(cut.trim_end().to_owned()).filter(|name| !name.is_empty())
}

/// A team's name, with a number after it if it is taken.
pub(super) fn unique(wanted: &str, first_number: usize, taken: &HashSet<String>) -> String {
    let (mut name, mut number) = (wanted.to_owned(), first_number);
    while taken.contains(&name) {
        let ending = format!(" {number}");
        name = tidied(wanted, LONGEST_TEAM_NAME - ending.len()).unwrap_or_default() + &ending;
        number += 1;
    }
    name
}
