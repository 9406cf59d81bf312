use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Stdio};
use std::time::Duration;

use crate::harness::Player;

/// What 400 games against `random` taught it, as each format stores it.
const FORMAT_1: &[u8] = include_bytes!("../../fixtures/learner/format-1.memory");
const FORMAT_2: &[u8] = include_bytes!("../../fixtures/learner/format-2.memory");
const A_GAME_WITH_THE_LEARNER: &str = "tictactoe --terminal --first random --second learner";

fn memory_file(player: &Player) -> PathBuf {
    player.home().join("learner-classic.memory")
}

fn games_remembered(player: &Player) -> u64 {
    let run = player.run("memory");
    assert_eq!(run.code, Some(0), "{}", run.stderr);
    run.stdout.split_once(" from ").unwrap().1.split(' ').next().unwrap().parse().unwrap()
}

/// Returns once the curve has begun, by which time Ctrl-C is being listened for.
fn start_endless_training(player: &Player) -> (Child, impl Iterator<Item = String> + use<>) {
    let mut command = player.command("train --games 1000000000000");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    lines.nth(2).unwrap();
    (child, lines)
}

#[test]
fn training_draws_a_curve_and_a_duel_uses_it_without_learning() {
    let player = Player::new();
    let curve = player.run("train --seed 1").stdout;
    let lost: Vec<_> =
        curve.lines().filter_map(|row| row.split('%').nth(2)).map(str::trim).collect();
    assert!(lost[0].parse::<u8>().unwrap() > 30 && lost.last() == Some(&"0"), "{curve}");

    let before = fs::read(memory_file(&player)).unwrap();
    let duel = player.run("duel --first master --second learner --json").json_lines();
    assert_eq!(duel[0]["draws"], 1000);
    assert_eq!(fs::read(memory_file(&player)).unwrap(), before);
}

#[test]
fn it_learns_from_a_game_with_a_person_and_forgets_on_request() {
    let player = Player::new();
    let every_cell = b"1\n2\n3\n4\n5\n6\n7\n8\n9\n";
    player.run_typing("tictactoe --terminal --second learner", every_cell);
    assert_eq!(games_remembered(&player), 1);
    let openings = player.run("memory ---------").stdout;
    assert!(openings.contains("cell 9: X won") && openings.contains("cell 5: never"), "{openings}");

    assert_eq!(player.run("memory --reset xx.......").code, Some(1));
    assert_eq!(games_remembered(&player), 1);
    assert_eq!(player.run("memory --reset").code, Some(0));
    assert_eq!(games_remembered(&player), 0);
}

#[test]
fn a_memory_of_each_format_reads_and_can_be_added_to() {
    for contents in [FORMAT_1, FORMAT_2] {
        let player = Player::new();
        fs::write(memory_file(&player), contents).unwrap();
        assert_eq!(games_remembered(&player), 400);
        let duel = player.run("duel --first random --second learner --seed 1 --json").json_lines();
        assert!(duel[0]["first_wins"].as_u64().unwrap() < 200, "{duel:?}");
        player.run("train --games 10");
        assert_eq!(games_remembered(&player), 410);
    }
}

#[test]
fn a_damaged_memory_is_named_by_readers_and_set_aside_by_writers() {
    let player = Player::new();
    let cut_short = &FORMAT_1[..FORMAT_1.len() / 2];
    fs::write(memory_file(&player), cut_short).unwrap();
    let reading = player.run("memory");
    assert!(reading.code == Some(1) && reading.stderr.contains("damaged"), "{}", reading.stderr);

    let training = player.run("train --games 10");
    assert!(training.code == Some(0) && training.stderr.contains("set aside"));
    assert_eq!(
        fs::read(player.home().join("learner-classic.memory.damaged-1")).unwrap(),
        cut_short
    );
    assert_eq!(games_remembered(&player), 10);
}

#[test]
fn a_newer_or_oversized_memory_is_left_alone_and_play_goes_on() {
    let mut newer = b"CRATERS-LEARNER\n\x03\x00who knows what".to_vec();
    newer.extend(crc32fast::hash(&newer).to_le_bytes());
    for (contents, cause) in [(newer, "newer release"), (vec![0; 17 << 20], "over the limit")] {
        let player = Player::new();
        fs::write(memory_file(&player), &contents).unwrap();
        for (arguments, code) in [("train", 1), ("memory --reset", 1), (A_GAME_WITH_THE_LEARNER, 0)]
        {
            let run = player.run(arguments);
            assert!(run.code == Some(code) && run.stderr.contains(cause), "{}", run.stderr);
        }
        assert!(fs::read(memory_file(&player)).unwrap() == contents);
    }
}

#[test]
fn a_folder_that_cannot_be_written_gives_a_notice_and_play_goes_on() {
    let player = Player::new();
    fs::write(memory_file(&player), FORMAT_1).unwrap();
    // Permissions do not stop root, but a folder in the way of the lock stops anyone.
    fs::create_dir(player.home().join("learner-classic.memory.lock")).unwrap();
    let run = player.run_typing(A_GAME_WITH_THE_LEARNER, b"y\n");
    assert!(run.code == Some(0) && run.stderr.contains("not saved"), "{}", run.stderr);
    assert_eq!(run.stdout.matches("Score:").count(), 2);
    assert_eq!(games_remembered(&player), 400);
}

#[test]
fn copies_that_train_at_once_lose_none_of_each_others_games() {
    let player = Player::new();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| assert_eq!(player.run("train --games 3000").code, Some(0)));
        }
    });
    assert_eq!(games_remembered(&player), 12_000);
}

#[test]
fn a_kill_at_any_moment_keeps_every_game_that_was_announced() {
    let player = Player::new();
    let mut announced = 0;
    for round in 0..20 {
        // Between two AIs nearly all the time goes on saving, so most kills land in a write.
        let mut command = player.command(A_GAME_WITH_THE_LEARNER);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let again = "y\n".repeat(1_000);
        std::io::Write::write_all(child.stdin.as_mut().unwrap(), again.as_bytes()).unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut scores = lines.filter(|line| line.starts_with("Score:"));
        scores.next().unwrap();
        std::thread::sleep(Duration::from_micros(700 * round));
        child.kill().unwrap();
        child.wait().unwrap();
        announced += 1 + scores.count() as u64;
        assert!(games_remembered(&player) >= announced);
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_stops_training_quietly_and_keeps_what_was_learned() {
    let player = Player::new();
    let (child, lines) = start_endless_training(&player);
    let interrupt = format!("kill -INT {}", child.id());
    assert!(std::process::Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
    let summary = lines.last().unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]));
    let games = games_remembered(&player);
    assert!(games > 0 && summary.starts_with(&format!("Stopped after {games} games")), "{summary}");
}
