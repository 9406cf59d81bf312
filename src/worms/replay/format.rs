//! Turns a replay into bytes, and bytes that deserve no trust into a replay.

use std::sync::Arc;

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::frame::{Records, write_record};
use super::{Fault, Origin, Replay, Summary, Tape};
use crate::worms::sim::{Field, RULES_VERSION, Settings, Snapshot, Ticks};

pub(super) const MAGIC: &[u8; 8] = b"CRATERS\x1a";
const FORMAT_VERSION: u16 = 1;
const COMPRESSION_LEVEL: u8 = 6;

/// Limits, each far beyond real play.
pub(super) const LARGEST_FILE: u64 = 32 << 20;
const MOST_TURNS: usize = 10_000;
const MOST_CRATERS: usize = 50_000;
const LONGEST_TURN: Ticks = Ticks::from_seconds(3600.0);

/// The first record, whose shape no release will change.
#[derive(Serialize, Deserialize)]
struct Versions {
    format: u16,
    rules: u16,
}

#[derive(Serialize, Deserialize)]
struct Land {
    columns: u32,
    /// Each sample less the one before it, deflated.
    packed: Vec<u8>,
}

pub(super) fn encode(replay: &Replay) -> Vec<u8> {
    let mut file = MAGIC.to_vec();
    append(&mut file, &Versions { format: FORMAT_VERSION, rules: replay.rules_version });
    append(&mut file, &(replay.origin, &replay.settings));
    append(&mut file, &pack(&replay.land));
    append(&mut file, &replay.snapshot(0));
    for (tape, pair) in replay.tapes.iter().zip(replay.moments.windows(2)) {
        let new_craters = &replay.craters[pair[0].craters..pair[1].craters];
        append_turn(&mut file, tape, &pair[1].state.with_craters(new_craters));
    }
    file
}

/// `news` is the snapshot after the turn, with only that turn's craters.
pub(super) fn append_turn(file: &mut Vec<u8>, controls: &Tape, news: &Snapshot) {
    append(file, &(controls, news));
}

fn append(file: &mut Vec<u8>, record: &impl Serialize) {
    write_record(file, &postcard::to_stdvec(record).expect("records are plain data"));
}

fn pack(land: &Field) -> Land {
    let mut previous = 0;
    let difference = |&sample: &i8| sample.wrapping_sub(std::mem::replace(&mut previous, sample));
    let differences: Vec<_> =
        land.samples().iter().map(difference).map(i8::cast_unsigned).collect();
    Land {
        columns: land.nodes().x as u32,
        packed: compress_to_vec(&differences, COMPRESSION_LEVEL),
    }
}

fn unpack(land: &Land) -> Result<Field, Fault> {
    let limit = Field::MOST_NODES;
    let differences =
        decompress_to_vec_with_limit(&land.packed, limit).map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => Fault::OverLimit { what: "terrain samples", limit },
            _ => Fault::Impossible("terrain"),
        })?;
    let mut sample = 0_i8;
    let samples = differences.into_iter().map(|difference| {
        sample = sample.wrapping_add(difference.cast_signed());
        sample
    });
    Field::from_samples(land.columns as usize, samples.collect())
        .ok_or(Fault::Impossible("terrain"))
}

/// Also gives the length of the file up to its last whole turn.
pub(super) fn decode(file: &[u8]) -> Result<(Replay, usize), Fault> {
    let Header { mut records, rules_version, origin, settings } = header(file)?;
    let land = Arc::new(unpack(&required(&mut records)?)?);
    let (moments, tapes, craters) = Default::default();
    let mut replay = Replay {
        rules_version,
        origin,
        settings,
        land,
        moments,
        tapes,
        craters,
        is_cut_short: false,
    };
    accept(&mut replay, &required(&mut records)?)?;
    while let Some((tape, news)) = next::<(Tape, Snapshot)>(&mut records)? {
        if replay.outcome().is_some() {
            return Err(Fault::Impossible("turn after the end"));
        }
        if !tape.runs_forward() {
            return Err(Fault::Impossible("run of buttons"));
        }
        within(tape.len().0 as usize, LONGEST_TURN.0 as usize, "ticks in a turn")?;
        replay.tapes.push(tape);
        accept(&mut replay, &news)?;
    }
    replay.is_cut_short = records.offset < file.len();
    Ok((replay, records.offset))
}

/// Checks every checksum, but decodes only the first records and the last.
pub(super) fn summarise(file: &[u8]) -> Result<Summary, Fault> {
    let Header { mut records, origin, settings, .. } = header(file)?;
    for _land_and_opening in 0..2 {
        records.next()?.ok_or(Fault::NoBeginning)?;
    }
    let (mut turns, mut last) = (0, None);
    while let (offset, Some(_)) = (records.offset, records.next()?) {
        (turns, last) = (turns + 1, Some(offset));
    }
    let last = last.map(|offset| required::<(Tape, Snapshot)>(&mut Records::new(file, offset)));
    let last = last.transpose()?.map(|(_, snapshot)| snapshot);
    let outcome = last.as_ref().and_then(Snapshot::outcome);
    if outcome.and_then(|end| end.winner()).is_some_and(|team| team.index() >= settings.teams.len())
    {
        return Err(Fault::Impossible("winner"));
    }
    let length = last.map_or(Ticks(0), |snapshot| snapshot.tick());
    Ok(Summary {
        settings,
        origin,
        turns,
        length,
        outcome,
        is_cut_short: records.offset < file.len(),
    })
}

struct Header<'a> {
    records: Records<'a>,
    rules_version: u16,
    origin: Origin,
    settings: Settings,
}

fn header(file: &[u8]) -> Result<Header<'_>, Fault> {
    if !file.starts_with(MAGIC) {
        let is_cut = !file.is_empty() && MAGIC.starts_with(file);
        return Err(if is_cut { Fault::NoBeginning } else { Fault::NotAReplay });
    }
    let mut records = Records::new(file, MAGIC.len());
    let Versions { format, rules } = required(&mut records)?;
    for (what, version, ours) in
        [("format", format, FORMAT_VERSION), ("rules", rules, RULES_VERSION)]
    {
        if version > ours {
            return Err(Fault::TooNew { what, version });
        }
    }
    let (origin, settings): (Origin, Settings) = required(&mut records)?;
    settings.check().map_err(Fault::Impossible)?;
    Ok(Header { records, rules_version: rules, origin, settings })
}

fn accept(replay: &mut Replay, news: &Snapshot) -> Result<(), Fault> {
    within(replay.tapes.len(), MOST_TURNS, "turns")?;
    within(replay.craters.len() + news.craters().len(), MOST_CRATERS, "craters")?;
    news.check(&replay.settings, &replay.land).map_err(Fault::Impossible)?;
    if news.turn() != replay.turns() {
        return Err(Fault::Impossible("order of turns"));
    }
    replay.add_moment(news);
    Ok(())
}

fn within(count: usize, limit: usize, what: &'static str) -> Result<(), Fault> {
    if count <= limit { Ok(()) } else { Err(Fault::OverLimit { what, limit }) }
}

fn required<T: DeserializeOwned>(records: &mut Records) -> Result<T, Fault> {
    next(records)?.ok_or(Fault::NoBeginning)
}

fn next<T: DeserializeOwned>(records: &mut Records) -> Result<Option<T>, Fault> {
    let offset = records.offset;
    let parse = |payload| match postcard::take_from_bytes(payload) {
        Ok((record, [])) => Ok(record),
        _ => Err(Fault::Unreadable { offset }),
    };
    records.next()?.map(parse).transpose()
}
