//! `replay --verify`.

use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;

use crate::cli::failure::{Failure, Outcome, remark};
use crate::cli::output::write_json_line;
use crate::storage::{printable, printable_path};
use crate::worms::replay::{Replay, Verdict};
use crate::worms::sim::{self, TeamId};

#[derive(Serialize)]
struct Verification {
    verified: Option<bool>,
    finished: bool,
    winner: Option<TeamId>,
    turns: u32,
    hash: String,
    /// Counting from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    failed_turn: Option<u32>,
    cut_short: bool,
}

pub(super) fn mention_any_cut(file: &Path, replay: &Replay) {
    if replay.is_cut_short() {
        let (file, turns) = (printable_path(file), replay.turns());
        remark(format_args!(
            "note: {file} is cut short; it opens up to its last whole turn, turn {turns}"
        ));
    }
}

pub(super) fn verify(file: &Path, replay: &Replay, json: bool) -> Outcome {
    let verdict = replay.verify();
    let (verified, failed_turn) = match verdict {
        Verdict::Verified => (Some(true), None),
        Verdict::Diverges { turn } => (Some(false), Some(turn + 1)),
        Verdict::OlderRules { .. } => (None, None),
    };
    let (turns, outcome) = (replay.turns(), replay.outcome());
    let (finished, winner) = (outcome.is_some(), outcome.and_then(sim::Outcome::winner));
    let (hash, cut_short) = (replay.snapshot(turns).hash(), replay.is_cut_short());
    let mut out = io::stdout().lock();
    if json {
        write_json_line(
            &mut out,
            &Verification { verified, finished, winner, turns, hash, failed_turn, cut_short },
        )?;
    } else if failed_turn.is_none() {
        let status = match verdict {
            Verdict::OlderRules { version } => {
                format!("Not checked, as it has older rules (version {version})")
            }
            _ => "Verified".to_owned(),
        };
        let result = match winner {
            Some(team) => format!("won by {}", printable(&replay.settings().team(team).name)),
            None if finished => "drawn".to_owned(),
            None => "not finished".to_owned(),
        };
        writeln!(out, "{status}: {turns} turns, {result}, hash {hash}.")?;
    }
    failed_turn.map_or(Ok(()), |turn| {
        let file = printable_path(file);
        Err(Failure::work(format_args!(
            "{file} does not verify: turn {turn} of {turns} does not end as recorded"
        )))
    })
}
