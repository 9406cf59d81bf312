//! Turns a replay into bytes, always of the newest format.

use worms_sim::{Ruleset, Snapshot};

use super::records::{append, file_header, to_cbor};
use super::v2::{Land, Record, Run, Setup, State, Turn};
use super::{RecordedTurn, Replay, Tape, v1};

pub(super) fn encode(replay: &Replay) -> Vec<u8> {
    let (mut file, ruleset) = (file_header(), &replay.setup.ruleset);
    let blank = Record::default;
    append(&mut file, &Record { setup: Some(Setup::of(&replay.setup, replay.origin)), ..blank() });
    append(&mut file, &Record { land: Some(Land::of(&replay.land)), ..blank() });
    append(
        &mut file,
        &Record { opening: Some(State::of(&replay.snapshot(0), 0, ruleset)), ..blank() },
    );
    for ((number, turn), before) in (1..).zip(&replay.turns).zip(&replay.moments) {
        append_turn(
            &mut file,
            turn,
            State::of(&replay.snapshot(number), before.edits, ruleset),
            ruleset,
        );
    }
    append_begun(&mut file, &replay.begun, ruleset);
    file
}

pub(super) fn append_turn(
    file: &mut Vec<u8>,
    turn: &RecordedTurn,
    after: State,
    ruleset: &Ruleset,
) {
    let turn =
        Turn { rules: turn.rules_version, runs: Run::all_of(&turn.controls, ruleset), after };
    append(file, &Record { turn: Some(turn), ..Record::default() });
}

pub(super) fn append_begun(file: &mut Vec<u8>, controls: &Tape, ruleset: &Ruleset) {
    if !controls.runs().is_empty() {
        append(file, &Record { begun: Some(Run::all_of(controls, ruleset)), ..Record::default() });
    }
}

/// FNV-1a over every stored bit of a state, as sixteen hexadecimal digits. A state that format 1
/// can hold has the hash that it had there.
pub fn hash(snapshot: &Snapshot, ruleset: &Ruleset) -> String {
    let state = State::of(snapshot, 0, ruleset);
    let bytes = match v1::State::holding(&state) {
        Some(old) => postcard::to_stdvec(&old).expect("a state is plain data"),
        None => to_cbor(&state),
    };
    let hash = bytes.into_iter().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    });
    format!("{hash:016x}")
}
