use std::fs;

use crate::harness::Player;

const SHIPPED: &str = include_str!("../../../assets/qubic.book");

#[test]
fn the_shipped_book_is_small_and_beats_every_reply() {
    let run = Player::new().run("prove --check");
    assert!(run.code == Some(0) && run.stdout.contains("first player wins"), "{}", run.stderr);
    assert!(SHIPPED.len() < 1_000_000);
}

#[test]
#[ignore = "slow"]
fn the_search_finds_the_shipped_book_from_nothing() {
    let player = Player::new();
    assert_eq!(player.run("prove --book found.book").code, Some(0));
    let found = fs::read_to_string(player.home().join("found.book")).unwrap();
    assert!(found.lines().eq(SHIPPED.lines()), "run `craters prove --book assets/qubic.book`");
}

#[test]
fn a_book_with_one_move_spoiled_or_one_line_missing_is_refused() {
    let mut lines: Vec<_> = SHIPPED.lines().map(str::to_owned).collect();
    let (position, rest) = lines[1_000].split_once(' ').unwrap();
    let other_cell = ('a'..='z').find(|&cell| !position.contains(cell) && !rest.starts_with(cell));
    lines[1_000] = format!("{position} {}{}", other_cell.unwrap(), &rest[1..]);
    let cut_short = &SHIPPED[..SHIPPED.trim_end().rfind('\n').unwrap()];
    for (text, cause) in [
        (&*lines.join("\n"), "no way to win from"),
        (cut_short, "no way to win from"),
        ("craters qubic book 1\n: A 51\nA:B ?", "damaged at line 3"),
        ("craters qubic book 2", "newer release"),
        ("", "not a book"),
    ] {
        let player = Player::new();
        fs::write(player.home().join("bad.book"), text).unwrap();
        let run = player.run("prove --check --book bad.book");
        assert_eq!((run.code, run.stdout.as_str()), (Some(1), ""));
        assert!(run.stderr.contains(cause), "{}", run.stderr);
    }
}

#[test]
fn a_file_that_is_no_book_is_not_written_over() {
    let player = Player::new();
    fs::write(player.home().join("diary.txt"), "Dear diary").unwrap();
    let run = player.run("prove --book diary.txt");
    assert!(run.code == Some(1) && run.stderr.contains("left as it is"), "{}", run.stderr);
    assert_eq!(fs::read(player.home().join("diary.txt")).unwrap(), b"Dear diary");
}
