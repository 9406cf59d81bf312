//! `craters missions` and `craters mission`.

use super::assert_fails;
use crate::harness::Player;

#[test]
fn missions_lists_the_stars_that_have_been_won() {
    let player = Player::new();
    let stored = include_bytes!("../../fixtures/progress/v1.json");
    std::fs::write(player.home().join("progress.json"), stored).unwrap();
    let lines = player.run("missions --json").json_lines();
    let count = |kind: &str| lines.iter().filter(|line| line["kind"] == kind).count();
    assert_eq!((count("lesson"), count("mission")), (6, 15));
    let high_tide = lines.iter().find(|line| line["name"] == "high-tide").unwrap();
    assert!(high_tide["title"] == "High tide" && high_tide["stars"] == 2, "{high_tide}");
    assert!(high_tide.get("solved").is_none());
}

#[test]
fn the_check_finds_every_mission_solved_and_none_won_by_idling() {
    let finished = Player::new().run("missions --check --json");
    assert_eq!((finished.code, finished.json_lines().len()), (Some(0), 21));
    for line in finished.json_lines() {
        assert!(line["solved"] == true && line["won_by_idling"] == false, "{line}");
    }
}

#[test]
fn a_wrong_name_or_damaged_progress_is_explained() {
    let player = Player::new();
    assert_fails(&player, "mission hihg-tide", 2, "did you mean `high-tide`?");
    assert_fails(&player, "mission High_Tide", 1, "needs a display");
    std::fs::write(player.home().join("progress.json"), "{").unwrap();
    assert_fails(&player, "missions", 1, "progress.json is damaged");
}
