//! From the menu to a first win, and what is kept of it.

use bevy::prelude::*;
use store::{DataFolder, JsonFile};
use worms_game::career::contest::quick_match;
use worms_game::career::own_teams::OwnTeams;
use worms_game::career::progress::Progress;
use worms_game::driving::next_match::{MissionStart, NextMatch};
use worms_game::missions::Course;
use worms_sim::{Contest, Level, MatchSetup, Player, Ticks};
use worms_view::WormsScreen;

use super::test_player::{GAMEPAD, KEYBOARD, Physical, TestPlayer};
use super::worms::player_of;

const LEFT: Physical = Physical::Key(KeyCode::ArrowLeft);

fn stored_progress(player: &TestPlayer) -> Progress {
    Progress::read(&DataFolder::at(player.home.path())).unwrap()
}

fn on_mission(name: &str, how: MissionStart) -> TestPlayer {
    let mission = Course::every_mission().find(|mission| mission.name == name).unwrap();
    player_of(NextMatch::Mission(mission.clone(), how), KEYBOARD)
}

/// Skips every turn, until `words` are on the screen.
fn give_up_until(player: &mut TestPlayer, words: &str) {
    player.set_frame_rate(7.0);
    for _ in 0..20_000 {
        if player.reads(words) {
            return;
        }
        if player.reads("Weapons") { player.skip_turn() } else { player.wait(1) }
    }
    panic!("{words:?} never came");
}

#[test]
fn the_first_choice_of_a_new_player_is_a_small_duel_against_a_rookie() {
    let mut player = TestPlayer::at_menu(GAMEPAD);
    player.choose("Worms");
    player.tap(player.buttons.confirm);
    player.wait(2);
    let setup = player.game().setup();
    let players = Vec::from_iter(setup.teams.iter().map(|team| team.player));
    assert_eq!(
        (players, setup.worms_per_team),
        (vec![Player::Human, Player::Ai(Level::Rookie)], 2)
    );
}

#[test]
fn a_click_on_an_island_opens_its_mission() {
    let mut player = TestPlayer::at_menu(KEYBOARD);
    player.choose_each(&["Worms", "Boot camp"]);
    player.wait(15);
    let sign = player.area_of("2. Into the wind");
    player.move_pointer(sign.center() - Vec2::Y * 60.0);
    player.wait(2);
    player.tap(Physical::Mouse(MouseButton::Left));
    player.wait(3);
    assert!(player.screen() == WormsScreen::BRIEFING && player.reads("Into the wind"));
}

#[test]
fn a_won_mission_is_stored_at_once_and_leads_to_the_next() {
    let mut player = on_mission("domino", MissionStart::WithBriefing);
    player.choose("Start");
    player.wait(40);
    player.hold(Physical::Key(KeyCode::Space), 26);
    player.wait_to_read("Well done!");
    assert_eq!(stored_progress(&player).stars_of("domino"), 2);
    player.wait_to_read("Mission complete!");
    player.wait(20);
    player.choose("Next: Sitting ducks");
    assert_eq!(player.screen(), WormsScreen::BRIEFING);
}

#[test]
fn a_lost_mission_says_why_and_one_key_begins_it_again() {
    let mut player = on_mission("domino", MissionStart::AtOnce);
    player.hold(LEFT, 200);
    player.wait_to_read("You have no worm left.");
    player.wait(20);
    player.tap(Physical::Key(KeyCode::KeyR));
    player.wait(2);
    assert!(player.game().now() < Ticks(20) && !player.reads("Mission failed"));
}

#[test]
#[ignore = "slow"]
fn watching_a_solution_wins_nothing_and_no_key_spoils_it() {
    let mut player = on_mission("first-steps", MissionStart::ShowingSolution);
    player.set(LEFT, true);
    player.wait_to_read("That is one way");
    assert!(!player.reads("☆"));
    assert_eq!(stored_progress(&player), Progress::default());
}

#[test]
fn a_lost_quick_match_makes_the_next_one_easier_and_says_so() {
    let duel = quick_match(1, OwnTeams::default().first_team(), Level::Master);
    let mut player = player_of(NextMatch::New(MatchSetup { worms_per_team: 1, ..duel }), KEYBOARD);
    give_up_until(&mut player, "a step easier, against a Veteran");
    assert_eq!(stored_progress(&player).quick_level(), Level::Veteran);
}

#[test]
fn a_best_of_three_goes_on_until_a_team_has_two_wins() {
    let duel = MatchSetup::new(1, [Player::Human, Player::Ai(Level::Master)]);
    let series = MatchSetup { worms_per_team: 1, contest: Contest::BestOfThree(vec![]), ..duel };
    let mut player = player_of(NextMatch::New(series), KEYBOARD);
    give_up_until(&mut player, "Two wins take the series");
    player.wait(10);
    player.choose("Next match");
    give_up_until(&mut player, "That wins the series");
}

#[test]
#[ignore = "slow"]
fn a_player_who_is_out_can_skip_to_the_result_or_start_again() {
    let rookie = Player::Ai(Level::Rookie);
    let players = [Player::Human, Player::Ai(Level::Master), rookie, rookie, rookie];
    let setup = MatchSetup { worms_per_team: 1, ..MatchSetup::new(2, players) };
    let mut player = player_of(NextMatch::New(setup), KEYBOARD);
    let opening = player.game().opening().clone();
    give_up_until(&mut player, "Skip to the result");
    player.pause();
    player.choose("Skip to the result");
    player.wait(20);
    assert!(player.game().outcome().is_some());

    let mut player = player_of(NextMatch::New(player.game().setup().clone()), KEYBOARD);
    give_up_until(&mut player, "Turn 3");
    player.pause();
    player.choose("Restart");
    assert_eq!(*player.game().opening(), opening);
}
