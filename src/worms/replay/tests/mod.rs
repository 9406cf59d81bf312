//! Recording, reading back, and everything that can go wrong with a file.

mod files;
mod playback;
mod reader;

use std::sync::LazyLock;

use super::*;
use crate::worms::session::Session;
use crate::worms::sim::{Controls, Level};

fn settings(seed: u64) -> Settings {
    Settings {
        worms_per_team: 2,
        ..Settings::new(seed, [Level::Veteran, Level::Master].map(Player::Ai))
    }
}

fn play_turns(session: &mut Session, turns: u32) {
    let end = session.game().turn().saturating_add(turns);
    while !session.is_finished() && session.game().turn() < end {
        session.tick(Controls::NONE);
    }
}

fn finish(mut session: Session) -> Snapshot {
    play_turns(&mut session, u32::MAX);
    session.game().opening().clone()
}

/// The file of one whole match, as the recorder wrote it, and how that match ended.
static RECORDED: LazyLock<(Vec<u8>, Snapshot)> = LazyLock::new(|| {
    let folder = tempfile::tempdir().unwrap();
    let mut session = Session::new(settings(2));
    let beginning = Replay::beginning(session.game(), session.origin());
    session.record_to(Recorder::create(folder.path(), ["match".to_owned()], &beginning));
    let end = finish(session);
    (std::fs::read(folder.path().join("match")).unwrap(), end)
});

pub(super) fn recorded() -> Replay {
    format::decode(&RECORDED.0).unwrap().0
}
