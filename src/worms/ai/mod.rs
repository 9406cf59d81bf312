//! The AI. It reads the match and presses `Controls`, as a person does.

mod mind;
mod pilot;

pub(crate) use mind::{Mind, State, Strategy, Trajectory};
pub(crate) use pilot::Pilot;
