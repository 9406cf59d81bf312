use std::fs;

use crate::harness::Player;

#[test]
fn the_list_shows_what_is_solved_and_todays_puzzle() {
    let player = Player::new();
    let progress = player.home().join("puzzles.json");
    fs::write(&progress, include_str!("../../fixtures/puzzles/v1.json")).unwrap();
    let puzzles = player.run("puzzles --json").json_lines();
    let count = |field| puzzles.iter().filter(|puzzle| puzzle[field] == true).count();
    assert_eq!((count("solved"), count("today")), (2, 1));

    for (contents, cause) in [("{", "is damaged"), (r#"{"version":2}"#, "newer release")] {
        fs::write(&progress, contents).unwrap();
        let run = player.run("puzzles");
        assert!(run.code == Some(1) && run.stderr.contains(cause), "{}", run.stderr);
    }
}
