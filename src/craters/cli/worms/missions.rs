//! `craters missions`.

use std::io::{self, Write};

use serde::Serialize;
use store::{DataFolder, JsonFile};
use worms_game::career::progress::{Progress, star_row};
use worms_game::driving::mission_check::{is_won_by_idling, stars_of_solution};
use worms_game::missions::Course;

use crate::cli::failure::{Failure, Outcome};
use crate::json_line::write_json_line;

#[derive(Serialize)]
struct MissionLine<'a> {
    name: &'a str,
    title: &'a str,
    stars: u8,
    kind: &'static str,
    /// Of its strongest enemy.
    level: Option<&'static str>,
    #[serde(flatten)]
    check: Option<Check>,
}

#[derive(Clone, Copy, Serialize)]
struct Check {
    solved: bool,
    won_by_idling: bool,
}

impl Check {
    fn fault(self) -> Option<&'static str> {
        match self {
            Self { solved: false, .. } => Some("its solution does not win"),
            Self { won_by_idling: true, .. } => Some("idling wins it"),
            _ => None,
        }
    }
}

pub(super) fn list(check: bool, json: bool) -> Outcome {
    let progress = Progress::read(&DataFolder::locate()).map_err(Failure::work)?;
    let (mut out, mut is_sound) = (io::stdout().lock(), true);
    for mission in Course::every_mission() {
        let line = MissionLine {
            name: &mission.name,
            title: &mission.title,
            stars: progress.stars_of(&mission.name),
            kind: if mission.is_lesson() { "lesson" } else { "mission" },
            level: mission.level().map(|level| level.name()),
            check: check.then(|| Check {
                solved: stars_of_solution(mission) > 0,
                won_by_idling: is_won_by_idling(mission),
            }),
        };
        is_sound &= line.check.and_then(Check::fault).is_none();
        if json { write_json_line(&mut out, &line) } else { write_row(&mut out, &line) }?;
    }
    if is_sound { Ok(()) } else { Err(Failure::Reported) }
}

fn write_row(out: &mut impl Write, line: &MissionLine) -> io::Result<()> {
    let MissionLine { name, title, stars, kind, level, check } = *line;
    let stars = star_row(stars);
    let check = check.map_or("", |check| check.fault().unwrap_or("solved, and not by idling"));
    let row = format!("{name:<17}{title:<19}{kind:<9}{:<9}{stars}  {check}", level.unwrap_or(""));
    writeln!(out, "{}", row.trim_end())
}
