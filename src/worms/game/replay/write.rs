//! Turns a replay into bytes, always of the newest format.

use worms_sim::{Rules, Snapshot};

use super::records::{append, file_header, to_cbor};
use super::v2::{Land, Record, Run, Setup, State, Turn};
use super::{RecordedTurn, Replay, Tape};

pub(super) fn encode(replay: &Replay) -> Vec<u8> {
    let (mut file, rules) = (file_header(), &replay.setup.rules);
    let blank = Record::default;
    append(&mut file, &Record { setup: Some(Setup::of(&replay.setup, replay.origin)), ..blank() });
    append(&mut file, &Record { land: Some(Land::of(&replay.land)), ..blank() });
    append(
        &mut file,
        &Record { opening: Some(State::of(&replay.snapshot(0), 0, rules)), ..blank() },
    );
    for ((number, turn), before) in (1..).zip(&replay.turns).zip(&replay.moments) {
        append_turn(
            &mut file,
            turn,
            State::of(&replay.snapshot(number), before.edits, rules),
            rules,
        );
    }
    append_begun(&mut file, &replay.begun, rules);
    file
}

pub(super) fn append_turn(file: &mut Vec<u8>, turn: &RecordedTurn, after: State, rules: &Rules) {
    let turn =
        Turn { rules_version: turn.rules_version, runs: Run::all_of(&turn.controls, rules), after };
    append(file, &Record { turn: Some(turn), ..Record::default() });
}

pub(super) fn append_begun(file: &mut Vec<u8>, controls: &Tape, rules: &Rules) {
    if !controls.runs().is_empty() {
        append(file, &Record { begun: Some(Run::all_of(controls, rules)), ..Record::default() });
    }
}

/// FNV-1a over every stored bit of a state, as sixteen hexadecimal digits.
pub fn hash(snapshot: &Snapshot, rules: &Rules) -> String {
    let bytes = to_cbor(&State::of(snapshot, 0, rules));
    let hash = bytes.into_iter().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    });
    format!("{hash:016x}")
}
