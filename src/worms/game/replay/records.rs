//! A file's records, of whichever format, as [`v2`]'s types.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use serde::de::DeserializeOwned;
use worms_sim::RULES_VERSION;

use super::frame::{Frames, write_frame};
use super::v2::Record;
use super::{Fault, v1};

pub(super) const MAGIC: &[u8; 8] = b"CRATERS\x1a";
pub(super) const FORMAT_VERSION: u16 = 2;
/// Quick, since a turn is written within a frame.
const COMPRESSION_LEVEL: u8 = 3;
/// In memory, a record can take a hundred times its inflated size.
const LARGEST_INFLATED_RECORD: usize = 512 << 10;
const MOST_RECORDS: usize = 100_000;
/// Of all of a file's records together, once inflated.
const MOST_INFLATED: usize = 64 << 20;

/// The magic, and the first record, whose shape no release will change.
pub(super) fn file_header() -> Vec<u8> {
    let mut file = MAGIC.to_vec();
    let versions =
        postcard::to_stdvec(&(FORMAT_VERSION, RULES_VERSION)).expect("two numbers are plain data");
    write_frame(&mut file, &versions);
    file
}

pub(super) fn to_cbor(value: &impl serde::Serialize) -> Vec<u8> {
    let mut cbor = Vec::new();
    ciborium::into_writer(value, &mut cbor).expect("records are plain data");
    cbor
}

pub(super) fn append(file: &mut Vec<u8>, record: &impl serde::Serialize) {
    write_frame(file, &compress_to_vec(&to_cbor(record), COMPRESSION_LEVEL));
}

pub(super) struct FileRecords<'a> {
    pub(super) format: u16,
    rules_version: u16,
    /// After the first, each with its offset in the file. Their checksums hold.
    payloads: Vec<(usize, &'a [u8])>,
    /// The length of the file up to the end of its last whole record.
    pub(super) whole_length: usize,
    inflated: usize,
}

impl<'a> FileRecords<'a> {
    pub(super) fn of(file: &'a [u8]) -> Result<Self, Fault> {
        if !file.starts_with(MAGIC) {
            let is_cut = !file.is_empty() && MAGIC.starts_with(file);
            return Err(if is_cut { Fault::NoBeginning } else { Fault::NotAReplay });
        }
        let mut frames = Frames::new(file, MAGIC.len());
        let first = frames.next()?.ok_or(Fault::NoBeginning)?;
        let (format, rules_version) =
            from_postcard(first).ok_or(Fault::Unreadable { offset: MAGIC.len() })?;
        refuse_newer("format", format, FORMAT_VERSION)?;
        refuse_newer("rules", rules_version, RULES_VERSION)?;
        let mut payloads = Vec::new();
        while let (offset, Some(payload)) = (frames.offset, frames.next()?) {
            payloads.push((offset, payload));
            Fault::unless_within(payloads.len(), MOST_RECORDS, "records")?;
        }
        Ok(Self { format, rules_version, payloads, whole_length: frames.offset, inflated: 0 })
    }

    pub(super) fn len(&self) -> usize {
        self.payloads.len()
    }

    pub(super) fn decode(&mut self, index: usize) -> Result<Record, Fault> {
        let &(offset, payload) = self.payloads.get(index).ok_or(Fault::NoBeginning)?;
        let record = match self.format {
            FORMAT_VERSION => ciborium::from_reader(self.inflate(payload)?.as_slice()).ok(),
            _ => self.decode_format_1(index, payload),
        };
        let mut record: Record = record.ok_or(Fault::Unreadable { offset })?;
        if let Some(turn) = &mut record.turn {
            if turn.rules_version == 0 {
                turn.rules_version = self.rules_version;
            }
            refuse_newer("rules", turn.rules_version, RULES_VERSION)?;
        }
        Ok(record)
    }

    /// What cannot be inflated gives no bytes, which are no record either.
    fn inflate(&mut self, payload: &[u8]) -> Result<Vec<u8>, Fault> {
        let cbor = match decompress_to_vec_with_limit(payload, LARGEST_INFLATED_RECORD) {
            Err(error) if error.status == TINFLStatus::HasMoreOutput => {
                return Err(Fault::OverLimit {
                    what: "bytes in a record",
                    limit: LARGEST_INFLATED_RECORD,
                });
            }
            inflated => inflated.unwrap_or_default(),
        };
        self.inflated += cbor.len();
        Fault::unless_within(self.inflated, MOST_INFLATED, "bytes, once inflated").map(|()| cbor)
    }

    fn decode_format_1(&self, index: usize, payload: &[u8]) -> Option<Record> {
        let mut record = Record::default();
        match index {
            0 => record.setup = Some(from_postcard::<v1::Header>(payload)?.into()),
            1 => record.land = Some(from_postcard::<v1::Land>(payload)?.into()),
            2 => record.opening = Some(from_postcard::<v1::State>(payload)?.into()),
            _ => {
                record.turn =
                    Some(from_postcard::<v1::Turn>(payload)?.played_under(self.rules_version))
            }
        }
        Some(record)
    }
}

fn refuse_newer(what: &'static str, version: u16, ours: u16) -> Result<(), Fault> {
    if version > ours { Err(Fault::TooNew { what, version }) } else { Ok(()) }
}

fn from_postcard<T: DeserializeOwned>(payload: &[u8]) -> Option<T> {
    postcard::take_from_bytes(payload)
        .ok()
        .and_then(|(value, rest)| rest.is_empty().then_some(value))
}
