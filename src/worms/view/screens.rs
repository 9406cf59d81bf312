//! The screens of worms.

use shell::screens::Screen;
use worms_game::driving::next_match::{MissionStart, NextMatch};

pub struct WormsScreen;

impl WormsScreen {
    pub const MODES: Screen = Screen::menu("WormsModes").wide();
    pub const BOOT_CAMP: Screen = Screen::menu("BootCamp").wide();
    pub const CAMPAIGN: Screen = Screen::menu("Campaign").wide();
    pub const BRIEFING: Screen = Screen::menu("Briefing").wide();
    pub const TEAMS: Screen = Screen::menu("OwnTeams").wide();
    pub const SETUP: Screen = Screen::menu("WormsSetup").wide();
    pub const LEAGUE: Screen = Screen::menu("League").wide();
    pub const MATCH: Screen = Screen::game("Worms").wide();
    pub const REPLAYS: Screen = Screen::menu("Replays").wide();

    /// Where a match is first seen.
    pub fn opening(next_match: &NextMatch) -> Screen {
        match next_match {
            NextMatch::Mission(_, MissionStart::WithBriefing) => Self::BRIEFING,
            _ => Self::MATCH,
        }
    }
}
