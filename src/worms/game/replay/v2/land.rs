//! The land before any edit, to and from the file.

use bevy::math::IVec2;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use worms_sim as sim;
use worms_sim::{Field, LandmarkKind};

use super::{Land, Landmark};
use crate::replay::Fault;

const COMPRESSION_LEVEL: u8 = 6;
const MOST_LANDMARKS: usize = 64;

impl Land {
    pub(in crate::replay) fn of(field: &Field) -> Self {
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
            landmarks: field.landmarks().iter().map(Landmark::of).collect(),
        }
    }

    pub(in crate::replay) fn to_sim(&self) -> Result<Field, Fault> {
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
        Fault::unless_within(self.landmarks.len(), MOST_LANDMARKS, "landmarks")?;
        let landmarks = self.landmarks.iter().filter_map(Landmark::to_sim).collect();
        let field = Field::from_samples(self.columns as usize, samples.collect());
        Ok(field.ok_or(Fault::Impossible("terrain"))?.with_landmarks(landmarks))
    }
}

impl Landmark {
    fn of(landmark: &sim::Landmark) -> Self {
        let [x, y] = landmark.foot.as_i16vec2().to_array();
        Self { kind: landmark.kind.name().to_owned(), x, y }
    }

    /// One that this release does not have is drawn as plain ground.
    fn to_sim(&self) -> Option<sim::Landmark> {
        let kind = LandmarkKind::ALL.into_iter().find(|kind| kind.name() == self.kind)?;
        Some(sim::Landmark { kind, foot: IVec2::new(self.x.into(), self.y.into()) })
    }
}
