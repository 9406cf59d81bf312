use std::fs;
use std::io::Read;
use std::process::Stdio;
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use serde_json::json;

use super::*;

const FIXTURE: &[u8] = include_bytes!("../../fixtures/replays/format-1-rules-2.craters");

fn verify(player: &Player, file: &str) -> Value {
    let finished = player.run(&format!("replay {file} --verify --json"));
    assert_eq!(finished.code, Some(0), "{file}: {}", finished.stderr);
    finished.json_lines().remove(0)
}

/// Where each record starts, as `docs/replay-format.md` describes, and where the last one ends.
fn record_offsets(file: &[u8]) -> Vec<usize> {
    let length_at =
        |offset: usize| Some(u32::from_le_bytes(*file.get(offset..)?.first_chunk()?) as usize);
    let offsets = std::iter::successors(Some(8), |&offset| Some(offset + 12 + length_at(offset)?));
    offsets.take_while(|&offset| offset <= file.len()).collect()
}

fn field<'a>(map: &'a mut ciborium::Value, name: &str) -> Option<&'a mut ciborium::Value> {
    let mut fields = map.as_map_mut()?.iter_mut();
    fields.find(|(key, _)| key.as_text() == Some(name)).map(|(_, value)| value)
}

#[test]
#[ignore = "slow"]
fn recordings_of_every_level_map_and_scheme_are_small_and_verify_in_another_process() {
    let player = Player::new();
    let kinds = ["hills", "islands", "caverns"]
        .map(|map| ["classic", "basic", "standard"].map(|scheme| (map, scheme)));
    for (seed, (map, scheme)) in kinds.into_iter().flatten().enumerate() {
        let flags = format!(
            "--seed {seed} --map {map} --scheme {scheme} --ai rookie,veteran,master --record out"
        );
        let (played, file) = (simulate(&player, &flags).remove(0), format!("out/{seed}.craters"));
        let checked = verify(&player, &file);
        assert_eq!((&checked["verified"], &checked["finished"]), (&json!(true), &json!(true)));
        assert!(["winner", "turns", "hash"].iter().all(|&field| checked[field] == played[field]));
        assert!(fs::metadata(player.home().join(file)).unwrap().len() < 100_000);
    }
}

/// Each winner and count of turns is the one that the release which wrote the file gave.
#[test]
fn a_file_of_each_released_version_opens_to_its_recorded_result() {
    for (name, expected) in [
        ("format-1-rules-1", json!([true, 1, 14, "7e43bc3e050a9cdb"])),
        ("format-1-rules-2", json!([true, 1, 15, "bc11c50f95d953bd"])),
        ("format-1-classic-hills", json!([true, 0, 26, "00049b6ad445a248"])),
        ("format-1-basic-islands", json!([true, 2, 39, "ae947ff8cc949eeb"])),
        ("format-1-basic-caverns", json!([true, 2, 45, "9dc7be5744162682"])),
        ("format-1-unfinished", json!([true, null, 9, "f87d38c35f7b5a51"])),
        ("format-2-rules-3", json!([true, 1, 26, "73736c227470751e"])),
        ("format-2-rules-4", json!([true, 2, 13, "dafcb6a7ac2b59e6"])),
        ("format-2-mid-charge", json!([true, null, 2, "0382b769acf6f290"])),
        ("format-2-allies-on-a-picture", json!([true, null, 3, "348824d3b3af228f"])),
        ("format-2-league", json!([true, 1, 16, "8a4f979bb953be48"])),
    ] {
        let player = Player::new();
        let fixture =
            format!("{}/tests/fixtures/replays/{name}.craters", env!("CARGO_MANIFEST_DIR"));
        fs::copy(fixture, player.home().join("old")).unwrap();
        let checked = verify(&player, "old");
        let fields = ["verified", "winner", "turns", "hash"].map(|field| &checked[field]);
        assert_eq!(json!(fields), expected, "{name}");
    }
}

#[test]
fn a_forged_turn_fails_to_verify_and_is_named() {
    let player = Player::new();
    simulate(&player, "--seed 1 --teams 2 --scheme classic --record .");
    let mut file = fs::read(player.home().join("1.craters")).unwrap();
    let offsets = record_offsets(&file);
    let (payload, checksum) = (offsets[6] + 8, offsets[7] - 4);
    // In the third turn, the first buttons that are pressed become "skip".
    let mut cbor = miniz_oxide::inflate::decompress_to_vec(&file[payload..checksum]).unwrap();
    let mut record: ciborium::Value = ciborium::from_reader(cbor.as_slice()).unwrap();
    let runs = field(field(&mut record, "turn").unwrap(), "runs").unwrap().as_array_mut().unwrap();
    *runs.iter_mut().find_map(|run| field(run, "buttons")).unwrap() = (1 << 9).into();
    cbor.clear();
    ciborium::into_writer(&record, &mut cbor).unwrap();
    let forged = miniz_oxide::deflate::compress_to_vec(&cbor, 1);
    let sealed = |part: &[u8]| [part, &crc32fast::hash(part).to_le_bytes()].concat();
    file.splice(
        offsets[6]..offsets[7],
        [sealed(&(forged.len() as u32).to_le_bytes()), sealed(&forged)].concat(),
    );
    fs::write(player.home().join("forged"), file).unwrap();
    assert_fails(&player, "replay forged --verify", 1, "turn 3 of");
    let line = player.run("replay forged --verify --json").json_lines().remove(0);
    assert_eq!((&line["verified"], &line["failed_turn"]), (&json!(false), &json!(3)));
}

#[test]
fn a_cut_file_opens_and_says_so_and_a_bad_one_is_refused_and_left_alone() {
    let player = Player::new();
    let path = player.home().join("file");
    fs::write(&path, &FIXTURE[..record_offsets(FIXTURE)[6] + 20]).unwrap();
    let cut = player.run("replay file --verify --json");
    assert!(cut.code == Some(0) && cut.stderr.contains("cut short"));
    assert_eq!(
        (&cut.json_lines()[0]["finished"], &cut.json_lines()[0]["turns"]),
        (&json!(false), &json!(2))
    );

    let mut damaged = FIXTURE.to_vec();
    damaged[FIXTURE.len() / 2] ^= 1;
    for (contents, complaint) in
        [(damaged, "damaged"), (b"shopping list".to_vec(), "not a Noughts & Craters replay")]
    {
        fs::write(&path, &contents).unwrap();
        for command in ["replay file --verify", "replay file", "resume file"] {
            assert_fails(&player, command, 1, complaint);
        }
        assert_eq!(fs::read(&path).unwrap(), contents);
    }
    fs::File::create(&path).unwrap().set_len(1 << 40).unwrap();
    assert_fails(&player, "replay file --verify", 1, "over the limit");
    assert_fails(&player, "replay missing --verify", 1, "cannot read missing");
}

#[test]
#[ignore = "slow"]
fn a_recording_killed_at_any_moment_opens_with_every_finished_turn() {
    let mut dice = rand_pcg::Pcg32::seed_from_u64(1);
    let mut unfinished = 0;
    for seed in 0..12 {
        let player = Player::new();
        let arguments = format!("simulate --seed {seed} --teams 8 --ai master --record .");
        let mut child = player.command(&arguments).stdout(Stdio::null()).spawn().unwrap();
        let (name, mut seen) = (format!("{seed}.craters"), Vec::new());
        let wanted = dice.random_range(0..30);
        while record_offsets(&seen).len() < 5 + wanted && child.try_wait().unwrap().is_none() {
            seen.clear();
            let _not_there_yet = fs::File::open(player.home().join(&name))
                .and_then(|mut file| file.read_to_end(&mut seen));
            std::thread::sleep(Duration::from_micros(dice.random_range(0..5000)));
        }
        child.kill().unwrap();
        child.wait().unwrap();
        let checked = verify(&player, &name);
        assert_eq!(checked["verified"], true);
        assert!(checked["turns"].as_u64().unwrap() as usize >= record_offsets(&seen).len() - 5);
        unfinished += u32::from(checked["finished"] == false);
    }
    assert!(unfinished > 0, "no kill came in time to test anything");
}

/// The shell's limit on file size makes a write fail part of the way through, as a full disk does.
#[cfg(unix)]
#[test]
fn a_full_disk_stops_a_recording_with_an_error_and_loses_no_saved_turn() {
    let player = Player::new();
    let script = "trap '' XFSZ; ulimit -f 30; exec \"$0\" simulate --seed 1 --teams 8 --record .";
    let mut shell = std::process::Command::new("bash");
    let output = shell
        .args(["-c", script, env!("CARGO_BIN_EXE_craters")])
        .current_dir(player.home())
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stderr).unwrap().contains("cannot record ./1.craters"));
    let checked = verify(&player, "1.craters");
    assert!(checked["verified"] == true && checked["turns"].as_u64() > Some(3), "{checked}");
}

#[cfg(unix)]
#[test]
fn a_match_in_a_pipe_is_read_to_its_end_and_said_to_go_unsaved() {
    let unfinished = &FIXTURE[..record_offsets(FIXTURE)[6]];
    let complaints = Player::new().run_typing("resume /dev/stdin", unfinished).stderr;
    assert!(complaints.contains("not an ordinary file; the match will not be saved"));
    assert!(complaints.contains("needs a display"), "{complaints}");
}

#[test]
fn a_data_folder_that_is_really_a_file_is_named_as_the_cause() {
    let player = Player::new();
    fs::write(player.home().join("taken"), "").unwrap();
    for arguments in ["resume", "train", "memory --reset"] {
        let output = player.command(arguments).env("CRATERS_HOME", "taken").output().unwrap();
        let complaint = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1), "{arguments}");
        assert!(complaint.contains("taken is a file, where a folder is needed"), "{complaint}");
    }
}
