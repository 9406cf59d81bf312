//! Tic-tac-toe: the commands, the terminal and the window.

mod analyse;
mod duel;
mod learner;
mod prove;
mod puzzles;
mod terminal;
#[cfg(all(feature = "window", target_os = "linux"))]
mod window;

use std::io::Write;
use std::process::Stdio;

use crate::harness::Player;

#[test]
fn every_command_has_examples_in_its_help() {
    for command in ["tictactoe", "analyse", "duel", "train", "memory", "prove", "puzzles"] {
        let help = Player::new().run(&format!("{command} --help")).stdout;
        assert!(help.contains("Examples:") && help.contains(&format!("  craters {command}")));
    }
}

#[test]
fn bad_usage_exits_with_2_and_names_the_value() {
    for (arguments, value) in [
        ("analyse --variant hexagon", "hexagon"),
        ("duel --first human --second rules", "human"),
        ("duel --first rules", "--second"),
        ("duel --first rules --second rules --games 0", "0"),
        ("train --against human", "human"),
        ("tictactoe --terminal --first nobody", "nobody"),
    ] {
        let run = Player::new().run(arguments);
        assert_eq!((run.code, run.stdout.as_str()), (Some(2), ""), "{arguments}");
        assert!(run.stderr.contains(value), "{}", run.stderr);
    }
}

#[test]
fn a_closed_pipe_ends_every_command_quietly() {
    for arguments in [
        "analyse",
        "duel --first rules --second rules",
        "train",
        "memory",
        "tictactoe --terminal",
        "prove --check",
        "puzzles",
    ] {
        let player = Player::new();
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = player.command(arguments);
        command.stdin(Stdio::piped()).stdout(writer).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        child.stdin.take().unwrap().write_all(b".........\n").ok();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]), "{arguments}");
    }
}
