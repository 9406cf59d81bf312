//! A mission by its name.

use std::sync::Arc;

use store::edited_file::{find_by_name, suggestion};
use store::printable;
use worms_game::missions::{Course, Mission};

use super::FlagError;

/// `list` is what the error calls the missions that there are.
pub(crate) fn mission_named(name: &str, list: &str) -> Result<Arc<Mission>, FlagError> {
    let daily = Arc::new(Mission::daily(jiff::ZonedDateTime::now().date()));
    let all = Vec::from_iter(Course::every_mission().cloned().chain([daily]));
    let found = find_by_name(name, all.iter().map(|mission| (mission.name.as_str(), mission)));
    found.cloned().ok_or_else(|| {
        let near = suggestion(name, all.iter().map(|mission| mission.name.as_str()));
        let name = printable(name);
        FlagError::Usage(format!("`{name}` is not among {list}, nor `daily`{near}"))
    })
}
