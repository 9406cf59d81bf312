//! The screens of worms.

use crate::shell::screens::Screen;

pub(crate) struct WormsScreen;

impl WormsScreen {
    pub(crate) const MODES: Screen = Screen::menu("WormsModes");
    pub(crate) const TEAMS: Screen = Screen::menu("OwnTeams");
    pub(crate) const SETUP: Screen = Screen::menu("WormsSetup");
    pub(crate) const MATCH: Screen = Screen::game("Worms");
    pub(crate) const REPLAYS: Screen = Screen::menu("Replays");
}
