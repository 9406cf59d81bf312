use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::frame::{Records, write_record};
use super::*;

fn payloads() -> Vec<Vec<u8>> {
    let mut records = Records::new(&RECORDED.0, format::MAGIC.len());
    std::iter::from_fn(|| records.next().unwrap()).map(<[u8]>::to_vec).collect()
}

/// A file with good checksums, whatever is in it.
fn sealed(payloads: &[Vec<u8>]) -> Vec<u8> {
    let mut file = format::MAGIC.to_vec();
    payloads.iter().for_each(|payload| write_record(&mut file, payload));
    file
}

fn fault(file: &[u8]) -> Fault {
    format::decode(file).map(|(replay, _)| replay.turns()).unwrap_err()
}

#[test]
fn a_file_cut_anywhere_opens_up_to_its_last_whole_turn() {
    let payloads = payloads();
    let ends: Vec<_> =
        (4..=payloads.len()).map(|records| sealed(&payloads[..records]).len()).collect();
    for length in (1..ends[0]).step_by(97) {
        assert_eq!(fault(&RECORDED.0[..length]), Fault::NoBeginning);
    }
    for length in (ends[0]..RECORDED.0.len()).step_by(7).chain(ends.clone()) {
        let (replay, whole) = format::decode(&RECORDED.0[..length]).unwrap();
        let turns = ends.partition_point(|&end| end <= length) - 1;
        assert_eq!(
            (replay.turns() as usize, whole, replay.is_cut_short()),
            (turns, ends[turns], whole < length)
        );
    }
}

#[test]
fn a_flipped_bit_is_damage_and_never_mistaken_for_a_cut() {
    for index in (format::MAGIC.len()..RECORDED.0.len()).rev().step_by(11) {
        let mut file = RECORDED.0.clone();
        file[index] ^= 1 << (index % 8);
        assert!(matches!(fault(&file), Fault::BadChecksum { offset } if offset <= index));
    }
}

#[test]
fn other_kinds_of_file_newer_releases_and_absurd_claims_are_named() {
    assert_eq!(fault(b""), Fault::NotAReplay);
    assert_eq!(fault(b"\x89PNG\r\n\x1a\n and so on"), Fault::NotAReplay);
    assert_eq!(fault(&sealed(&[vec![2, 1]])), Fault::TooNew { what: "format", version: 2 });
    assert_eq!(fault(&sealed(&[vec![1, 99]])), Fault::TooNew { what: "rules", version: 99 });

    let length = u32::MAX.to_le_bytes();
    let huge = [&format::MAGIC[..], &length, &crc32fast::hash(&length).to_le_bytes()].concat();
    assert!(matches!(fault(&huge), Fault::OverLimit { what: "bytes in a record", .. }));

    let mut bomb = payloads();
    let zeros = miniz_oxide::deflate::compress_to_vec(&vec![0; 20_000_000], 1);
    bomb[2] = postcard::to_stdvec(&(1000_u32, zeros)).unwrap();
    assert!(matches!(fault(&sealed(&bomb)), Fault::OverLimit { what: "terrain samples", .. }));

    let mut hostile = recorded();
    hostile.settings.teams[0].name = "\x1b[2J".to_owned();
    assert_eq!(fault(&format::encode(&hostile)), Fault::Impossible("name"));

    let mut shuffled = payloads();
    shuffled.swap(4, 5);
    assert_eq!(fault(&sealed(&shuffled)), Fault::Impossible("order of turns"));
}

/// Mutates behind the checksums, so that the checks of the contents are what is tested.
#[test]
fn a_mutated_file_is_refused_or_can_be_watched_and_resumed() {
    let original = payloads()[..7].to_vec();
    let (mut refused, mut played) = (0, 0);
    for seed in 0..1500 {
        let mut dice = Pcg32::seed_from_u64(seed);
        let mut payloads = original.clone();
        let record = dice.random_range(1..payloads.len());
        let payload = &mut payloads[record];
        for _ in 0..dice.random_range(1..=3) {
            let at = dice.random_range(0..payload.len());
            match dice.random_range(0..6) {
                0 => drop(payload.splice(at..=at, [0xff, 0xff, 0xff, 0xff, 0x0f])),
                1 => drop(payload.remove(at)),
                2 => payload[at] = [0, 0x7f, 0xff][dice.random_range(0..3)],
                _ => payload[at] ^= 1 << dice.random_range(0..8),
            }
        }
        let file = sealed(&payloads);
        let summary = format::summarise(&file);
        let Ok((replay, _)) = format::decode(&file) else {
            refused += 1;
            continue;
        };
        assert_eq!(summary.unwrap().turns, replay.turns());
        let turn = record.saturating_sub(3) as u32;
        play_turns(&mut Session::around(replay.match_at(turn), replay.origin()), 1);
        let mut watcher = Session::watch(Arc::new(replay));
        watcher.seek(turn);
        play_turns(&mut watcher, 1);
        played += 1;
    }
    assert!(refused > 500 && played > 100, "{refused} refused, {played} played");
}
