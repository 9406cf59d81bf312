//! A mission by its name.

use std::sync::Arc;

use jiff::civil::Date;
use store::edited_file::{find_by_name, suggestion};
use store::printable;
use worms_game::missions::{Course, Mission};

use super::FlagError;

/// `date` is that of a daily challenge. `list` is what the error calls the missions that there are.
pub(crate) fn mission_named(
    name: &str,
    date: Option<Date>,
    list: &str,
) -> Result<Arc<Mission>, FlagError> {
    let daily = Arc::new(Mission::daily(date.unwrap_or_else(|| jiff::ZonedDateTime::now().date())));
    let all = Vec::from_iter(Course::every_mission().cloned().chain([daily]));
    let found = find_by_name(name, all.iter().map(|mission| (mission.name.as_str(), mission)));
    if date.is_some() && found.is_some_and(|mission| Course::of(mission).is_some()) {
        return Err(FlagError::Usage("only `daily` has a date".to_owned()));
    }
    found.cloned().ok_or_else(|| {
        let near = suggestion(name, all.iter().map(|mission| mission.name.as_str()));
        let name = printable(name);
        FlagError::Usage(format!("`{name}` is not among {list}, nor `daily`{near}"))
    })
}
