//! The land before any edit, to and from the file.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::Land;
use crate::worms::replay::Fault;
use crate::worms::sim::Field;

const COMPRESSION_LEVEL: u8 = 6;

impl Land {
    pub(in crate::worms::replay) fn of(field: &Field) -> Self {
        let samples = field.samples();
        let before = [0].iter().chain(samples);
        let differences: Vec<_> = samples
            .iter()
            .zip(before)
            .map(|(sample, &before)| sample.wrapping_sub(before).cast_unsigned())
            .collect();
        Self {
            columns: field.nodes().x as u32,
            packed: compress_to_vec(&differences, COMPRESSION_LEVEL),
        }
    }

    pub(in crate::worms::replay) fn to_sim(&self) -> Result<Field, Fault> {
        let limit = Field::MOST_NODES;
        let differences = decompress_to_vec_with_limit(&self.packed, limit).map_err(|error| {
            match error.status {
                TINFLStatus::HasMoreOutput => Fault::OverLimit { what: "terrain samples", limit },
                _ => Fault::Impossible("terrain"),
            }
        })?;
        let mut sample = 0_i8;
        let samples = differences.into_iter().map(|difference| {
            sample = sample.wrapping_add(difference.cast_signed());
            sample
        });
        Field::from_samples(self.columns as usize, samples.collect())
            .ok_or(Fault::Impossible("terrain"))
    }
}
