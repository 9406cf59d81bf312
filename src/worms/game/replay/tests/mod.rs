//! Recording, reading back, and everything that can go wrong with a file.

mod compatibility;
mod files;
mod playback;
mod reader;

use std::sync::LazyLock;

use worms_sim::{Controls, Level};

use super::*;
use crate::driving::session::Session;

const FORMAT_1: &[u8] =
    include_bytes!("../../../../../tests/fixtures/replays/format-1-unfinished.craters");

fn setup(seed: u64) -> MatchSetup {
    MatchSetup {
        worms_per_team: 2,
        ..MatchSetup::new(seed, [Level::Veteran, Level::Master].map(Player::Ai))
    }
}

fn play_turns(session: &mut Session, turns: u32) {
    let end = session.game().turn().saturating_add(turns);
    while !session.is_finished() && session.game().turn() < end {
        session.tick_unattended();
    }
}

fn finish(mut session: Session) -> Snapshot {
    play_turns(&mut session, u32::MAX);
    session.game().opening().clone()
}

/// The file of one whole match, as the recorder wrote it, and how that match ended.
static RECORDED: LazyLock<(Vec<u8>, Snapshot)> = LazyLock::new(|| {
    let folder = tempfile::tempdir().unwrap();
    let mut session = Session::new(setup(2));
    let beginning = Replay::beginning(session.game(), session.origin());
    session.record_to(Recorder::create(folder.path(), ["match".to_owned()], &beginning));
    let end = finish(session);
    (std::fs::read(folder.path().join("match")).unwrap(), end)
});

pub(super) fn recorded() -> Replay {
    read::decode(&RECORDED.0).unwrap()
}

fn written_and_read(replay: &Replay) -> Replay {
    read::decode(&write::encode(replay)).unwrap()
}

fn payloads(file: &[u8]) -> Vec<Vec<u8>> {
    let mut frames = frame::Frames::new(file, records::MAGIC.len());
    std::iter::from_fn(|| frames.next().unwrap()).map(<[u8]>::to_vec).collect()
}

/// A file with good checksums, whatever is in it.
fn sealed(payloads: &[Vec<u8>]) -> Vec<u8> {
    let mut file = records::MAGIC.to_vec();
    payloads.iter().for_each(|payload| frame::write_frame(&mut file, payload));
    file
}

fn inflated(payload: &[u8]) -> Vec<u8> {
    miniz_oxide::inflate::decompress_to_vec(payload).unwrap()
}

fn deflated(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec(bytes, 1)
}
