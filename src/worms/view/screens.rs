//! The screens of worms.

use crate::shell::screens::Screen;
use crate::worms::next_match::{MissionStart, NextMatch};

pub(crate) struct WormsScreen;

impl WormsScreen {
    pub(crate) const MODES: Screen = Screen::menu("WormsModes").wide();
    pub(crate) const BOOT_CAMP: Screen = Screen::menu("BootCamp").wide();
    pub(crate) const CAMPAIGN: Screen = Screen::menu("Campaign").wide();
    pub(crate) const BRIEFING: Screen = Screen::menu("Briefing").wide();
    pub(crate) const TEAMS: Screen = Screen::menu("OwnTeams").wide();
    pub(crate) const SETUP: Screen = Screen::menu("WormsSetup").wide();
    pub(crate) const LEAGUE: Screen = Screen::menu("League").wide();
    pub(crate) const MATCH: Screen = Screen::game("Worms").wide();
    pub(crate) const REPLAYS: Screen = Screen::menu("Replays").wide();

    /// Where a match is first seen.
    pub(crate) fn opening(next_match: &NextMatch) -> Screen {
        match next_match {
            NextMatch::Mission(_, MissionStart::WithBriefing) => Self::BRIEFING,
            _ => Self::MATCH,
        }
    }
}
