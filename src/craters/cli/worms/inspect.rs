//! `replay --verify`.

use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;
use store::{printable, printable_path};
use worms_game::replay::{Replay, Verification};
use worms_sim as sim;
use worms_sim::TeamId;

use crate::cli::failure::{Failure, Outcome, remark};
use crate::json_line::write_json_line;

#[derive(Serialize)]
struct VerificationLine {
    verified: Option<bool>,
    finished: bool,
    winner: Option<TeamId>,
    turns: u32,
    hash: String,
    /// Counting from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    failed_turn: Option<u32>,
    /// Counting from 1: where `verified` is null, the first of the turns that do all play out.
    #[serde(skip_serializing_if = "Option::is_none")]
    verified_from_turn: Option<u32>,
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
    let verification = replay.verify();
    let (verified, failed_turn) = match verification {
        Verification::Verified => (Some(true), None),
        Verification::Diverges { turn } => (Some(false), Some(turn + 1)),
        Verification::OlderRules { .. } => (None, None),
    };
    let (turns, outcome) = (replay.turns(), replay.outcome());
    let verified_from_turn = match verification {
        Verification::OlderRules { verified_from, .. } if verified_from < turns => {
            Some(verified_from + 1)
        }
        _ => None,
    };
    let (finished, winner) = (outcome.is_some(), outcome.and_then(sim::Outcome::winner));
    let (hash, cut_short) = (replay.hash(), replay.is_cut_short());
    let mut out = io::stdout().lock();
    if json {
        write_json_line(
            &mut out,
            &VerificationLine {
                verified,
                finished,
                winner,
                turns,
                hash,
                failed_turn,
                verified_from_turn,
                cut_short,
            },
        )?;
    } else if failed_turn.is_none() {
        let status = match (verification, verified_from_turn) {
            (Verification::OlderRules { version, .. }, Some(turn)) => {
                format!(
                    "Verified from turn {turn}, before which it has older rules (version {version})"
                )
            }
            (Verification::OlderRules { version, .. }, None) => {
                format!("Not verified, as it has older rules (version {version})")
            }
            _ => "Verified".to_owned(),
        };
        let result = match winner {
            Some(team) => format!("won by {}", printable(&replay.setup().team(team).name)),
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
