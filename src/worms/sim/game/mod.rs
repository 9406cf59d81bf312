//! A match as a whole: laid out, played tick by tick, read, copied and refereed.

mod control_source;
mod deploy;
mod fork;
mod inspect;
mod match_world;
mod referee;
mod snapshot;
mod staging;

pub use control_source::ControlSource;
pub use deploy::{has_room_for, usual_width};
pub use fork::Fork;
pub use match_world::Match;
pub use referee::Referee;
pub use snapshot::Snapshot;
pub use staging::Staging;
