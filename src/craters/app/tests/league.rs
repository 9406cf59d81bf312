//! Backing a team, and seeing its royale through.

use bevy::prelude::*;
use worms_game::career::league::League;

use super::test_player::{GAMEPAD, Physical, TestPlayer};
use crate::start::Start;

#[test]
fn a_match_that_is_opened_again_is_not_rated_again() {
    let mut player = TestPlayer::at_menu(GAMEPAD);
    player.set_frame_rate(7.0);
    for news in ["Rating", "rated this match before"] {
        let link = crate::link::read("?royale&league&seed=5&teams=2&worms=1&scheme=classic");
        let Ok(Start::Worms(next_match)) = link else { panic!("it is no match") };
        player.open(*next_match);
        (0..4).for_each(|_| player.tap(Physical::Key(KeyCode::ArrowUp)));
        player.wait_to_read(news);
    }
    let league: League = serde_json::from_str(&player.read_file("league.json").unwrap()).unwrap();
    assert_eq!(league.standing(&player.game().setup().teams[0].name).played, 1);
}

#[test]
#[ignore = "slow"]
fn a_backed_team_plays_its_match_ends_with_a_reel_and_the_table_is_saved() {
    let mut player = TestPlayer::at_menu(GAMEPAD);
    player.choose_each(&["Battle royale", "Cold Feet"]);
    assert!(player.reads("You back Cold Feet."));
    player.step("Teams", 1);
    player.choose("Start the royale");
    assert!(player.reads("Your pick"));

    (0..3).for_each(|_| player.tap(Physical::Key(KeyCode::ArrowUp)));
    assert!(player.reads("Speed 8×"));
    player.set_frame_rate(7.0);
    for caption in ["Best shots, no. 3", "Best shots, no. 2", "Best shots, no. 1"] {
        player.wait_to_read(caption);
        player.wait(14);
        assert!(player.reads(caption), "{caption} is over within two seconds");
        assert!(!player.reads(" wins!"), "the live match's words show over {caption}");
    }
    player.wait_to_read("Your pick, Cold Feet,");
    let league: League = serde_json::from_str(&player.read_file("league.json").unwrap()).unwrap();
    let standing = league.standing("Cold Feet");
    assert_eq!((standing.played, standing.change.abs()), (1, 24));
    player.choose("League table");
    assert!(player.reads("1024") && player.reads("976"));
}
