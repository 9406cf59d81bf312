//! Getting about: a `Survey` finds the ways, on foot and by gear, and a `Walker` follows one.

mod leg;
mod pilot;
mod rides;
mod sites;
mod survey;
mod trip;
mod walker;

pub(super) use leg::Stand;
pub(super) use sites::{high_ground, sites_round};
pub(super) use survey::Survey;
pub(super) use walker::{Progress, Walker};
