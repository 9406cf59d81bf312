//! A replay in the parts that a referee sends: the set-up alone, the match so far, and one more turn.

use std::sync::Arc;

use worms_sim::{MatchSetup, RULES_VERSION, Rules, Snapshot, TeamId, Ticks};

use super::records::{FileRecords, append, file_header};
use super::v2::{Land, Record, Setup, State};
use super::{Fault, Origin, RecordedTurn, Replay, Tape, hash, read, write};

/// With its land only if that came from a picture.
pub fn encode_setup(setup: &MatchSetup) -> Vec<u8> {
    let (mut file, blank) = (file_header(), Record::default);
    append(&mut file, &Record { setup: Some(Setup::of(setup, Origin::Played)), ..blank() });
    if let Some(own) = &setup.own_map {
        append(&mut file, &Record { land: Some(Land::of(&own.land)), ..blank() });
    }
    file
}

pub fn decode_setup(file: &[u8]) -> Result<MatchSetup, Fault> {
    let mut records = FileRecords::of(file)?;
    let setup = records.decode(0)?.setup.ok_or(Fault::NoBeginning)?;
    let land = if setup.picture.is_some() { records.decode(1)?.land } else { None };
    let land = land.map(|land| land.to_sim().map(Arc::new)).transpose()?;
    Ok(setup.into_sim(land.as_ref())?.0)
}

/// What a file gains with a turn.
pub(crate) fn encode_turn(
    before: &Snapshot,
    controls: Tape,
    after: &Snapshot,
    rules: &Rules,
) -> Vec<u8> {
    let (mut record, turn) = (Vec::new(), RecordedTurn { controls, rules_version: RULES_VERSION });
    write::append_turn(&mut record, &turn, State::of(after, before.edits.len(), rules), rules);
    record
}

impl Replay {
    pub fn encode(&self) -> Vec<u8> {
        write::encode(self)
    }

    /// Takes the bytes that its file would gain with one more turn. After a fault it is of no use.
    pub fn add_turn(&mut self, record: &[u8]) -> Result<(), Fault> {
        let file = [&file_header(), record].concat();
        read::add_record(self, FileRecords::of(&file)?.decode(0)?)
    }

    /// Of the state after this many turns.
    pub fn hash_after(&self, turns: u32) -> String {
        hash(&self.snapshot(turns), &self.setup.rules)
    }

    /// Who plays a turn. It may be the one after the last.
    pub fn team_of(&self, turn: u32) -> TeamId {
        self.moments[turn as usize].state.active().team()
    }

    /// The tick of the match at which a turn opens. It may be the one after the last.
    pub fn start_of(&self, turn: u32) -> Ticks {
        self.moments[turn as usize].state.tick()
    }
}
