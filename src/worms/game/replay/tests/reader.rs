use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use worms_sim::scenario::seeds;

use super::records::{FileRecords, MAGIC};
use super::*;
use crate::tests::mangled_files::mutated;

fn fault(file: &[u8]) -> Fault {
    read::decode(file).map(|replay| replay.turns()).unwrap_err()
}

#[test]
fn a_file_cut_anywhere_opens_up_to_its_last_whole_turn() {
    let payloads = payloads(&RECORDED.0);
    let ends: Vec<_> =
        (4..=payloads.len()).map(|records| sealed(&payloads[..records]).len()).collect();
    for length in (1..ends[0]).step_by(97) {
        assert_eq!(fault(&RECORDED.0[..length]), Fault::NoBeginning);
    }
    for length in (ends[0]..RECORDED.0.len()).step_by(7).chain(ends.clone()) {
        let file = &RECORDED.0[..length];
        let (replay, whole) =
            (read::decode(file).unwrap(), FileRecords::of(file).unwrap().whole_length);
        let turns = ends.partition_point(|&end| end <= length) - 1;
        assert_eq!(
            (replay.turns() as usize, whole, replay.is_cut_short()),
            (turns, ends[turns], whole < length)
        );
    }
}

#[test]
fn a_flipped_bit_is_damage_and_never_mistaken_for_a_cut() {
    for index in (MAGIC.len()..RECORDED.0.len()).rev().step_by(11) {
        let mut file = RECORDED.0.clone();
        file[index] ^= 1 << (index % 8);
        assert!(matches!(fault(&file), Fault::BadChecksum { offset } if offset <= index));
    }
}

#[test]
fn other_kinds_of_file_newer_releases_and_absurd_claims_are_named() {
    assert_eq!(fault(b""), Fault::NotAReplay);
    assert_eq!(fault(b"\x89PNG\r\n\x1a\n and so on"), Fault::NotAReplay);
    assert_eq!(fault(&sealed(&[vec![3, 1]])), Fault::TooNew { what: "format", version: 3 });
    assert_eq!(fault(&sealed(&[vec![1, 99]])), Fault::TooNew { what: "rules", version: 99 });

    let length = u32::MAX.to_le_bytes();
    let huge = [&MAGIC[..], &length, &crc32fast::hash(&length).to_le_bytes()].concat();
    assert!(matches!(fault(&huge), Fault::OverLimit { what: "bytes in a record", .. }));

    let zeros = deflated(&vec![0; 20_000_000]);
    let mut bomb = payloads(FORMAT_1);
    bomb[2] = postcard::to_stdvec(&(1000_u32, &zeros)).unwrap();
    assert!(matches!(fault(&sealed(&bomb)), Fault::OverLimit { what: "terrain samples", .. }));
    let mut bomb = payloads(&RECORDED.0);
    bomb[2] = zeros;
    assert!(matches!(fault(&sealed(&bomb)), Fault::OverLimit { what: "bytes in a record", .. }));

    let endless = [payloads(&RECORDED.0), vec![deflated(&[0xa0]); 100_000]].concat();
    assert!(matches!(fault(&sealed(&endless)), Fault::OverLimit { what: "records", .. }));

    let mut hostile = recorded();
    hostile.setup.teams[0].name = "\x1b[2J".to_owned();
    assert_eq!(fault(&write::encode(&hostile)), Fault::Impossible("name"));

    let mut shuffled = payloads(&RECORDED.0);
    shuffled.swap(4, 5);
    assert_eq!(fault(&sealed(&shuffled)), Fault::Impossible("order of turns"));
}

/// Mutates behind the checksums and the compression, so that the checks of the contents are what is
/// tested.
#[test]
#[ignore = "slow"]
fn a_mutated_file_of_either_format_is_refused_or_can_be_watched_and_resumed() {
    for (file, is_deflated) in [(FORMAT_1, false), (&RECORDED.0, true)] {
        let original = payloads(file)[..7].to_vec();
        let (mut refused, mut played) = (0, 0);
        for seed in seeds(0..1000) {
            let mut dice = Pcg32::seed_from_u64(seed);
            let mut payloads = original.clone();
            let record = dice.random_range(1..payloads.len());
            payloads[record] = match is_deflated {
                true => deflated(&mutated(inflated(&original[record]), &mut dice)),
                false => mutated(original[record].clone(), &mut dice),
            };
            let file = sealed(&payloads);
            let Ok(replay) = read::decode(&file) else {
                let _must_not_panic = read::summarise(&file);
                refused += 1;
                continue;
            };
            assert_eq!(read::summarise(&file).unwrap().turns, replay.turns());
            let turn = (record.saturating_sub(3) as u32).min(replay.turns());
            play_turns(&mut Session::around(replay.match_at(turn), replay.origin()), 1);
            play_turns(&mut Session::resume(&replay), 1);
            let mut watcher = Session::watch(Arc::new(replay));
            watcher.seek(turn);
            play_turns(&mut watcher, 1);
            played += 1;
        }
        assert!(refused > 333 && played > 66, "{refused} refused, {played} played");
    }
}
