//! What helps a person with a shot, and with the wait for their turn.

use bevy::prelude::*;
use shell::settings::{AiSpeed, Settings};
use worms_game::driving::next_match::{MissionStart, NextMatch};
use worms_game::missions::Course;
use worms_game::replay::{Origin, Recorder, Replay};
use worms_sim::scenario::{BLUE, GREEN, RED, Stage};
use worms_sim::{Level, Player, TeamId};

use super::test_player::{KEYBOARD, Physical, TestPlayer};
use super::worms::player_of;

const FIRE: Physical = Physical::Key(KeyCode::Space);

/// Red at x = 10, and Blue out of its view at x = 90.
fn far_apart() -> Stage {
    Stage::plain().standard().worm(RED, 10.0).worm(BLUE, 90.0)
}

fn playing(stage: Stage) -> TestPlayer {
    let replay = Replay::beginning(&stage.into_match(), Origin::Played);
    let folder = tempfile::tempdir().unwrap();
    let recorder = Recorder::create(folder.path(), ["staged".to_owned()], &replay);
    let mut player = player_of(NextMatch::Resume(Box::new(replay), recorder), KEYBOARD);
    player.wait(90);
    player
}

#[test]
fn an_enemy_out_of_view_has_an_arrow_and_on_the_whole_map_a_name_but_an_ally_has_no_arrow() {
    let stage = far_apart().green_allied_with(TeamId(0), Player::Human).worm(GREEN, 70.0);
    let mut player = playing(stage);
    assert!(player.reads("◆ 80 m") && !player.reads("60 m") && !player.reads("Skipper"));
    player.tap(Physical::Key(KeyCode::Tab));
    player.wait(90);
    assert!(player.reads("◆ Skipper") && !player.reads("80 m"));
}

#[test]
fn the_power_of_a_worms_last_shot_is_marked_on_its_next_turn_and_on_no_others() {
    let mut player = playing(far_apart());
    assert!(player.reads("Power") && !player.reads("last "));
    player.hold(FIRE, 27);
    player.wait_to_read("Your turn, ◆ Blue");
    player.wait(45);
    assert!(player.reads("Power") && !player.reads("last "));
    player.skip_turn();
    player.wait_to_read("Your turn, ♥ Red");
    assert!(player.reads("last 60%"), "{:?}", player.texts());
}

#[test]
#[ignore = "slow"]
fn the_speed_of_the_ai_hurries_its_turn_and_not_the_players() {
    let ticks_in_ten_frames = |player: &mut TestPlayer| {
        let before = player.game().now();
        player.wait(10);
        (player.game().now() - before).0
    };
    let [normal, fast, fastest] = [AiSpeed::Normal, AiSpeed::Fast, AiSpeed::Fastest].map(|speed| {
        let mut player = playing(far_apart().blue_is(Level::Rookie));
        player.app.world_mut().resource_mut::<Settings>().ai_speed = speed;
        assert!((19..=21).contains(&ticks_in_ten_frames(&mut player)));
        player.skip_turn();
        player.wait_to_read("Turn 2");
        ticks_in_ten_frames(&mut player)
    });
    assert!(normal < fast && fast < fastest, "{normal}, {fast}, {fastest}");
}

#[test]
fn controls_are_taught_in_a_mission_but_not_over_the_prompts_of_the_boot_camp() {
    for (name, is_taught) in [("sitting-ducks", true), ("into-the-wind", false)] {
        let mission = Course::every_mission().find(|mission| mission.name == name).unwrap();
        let mut player =
            player_of(NextMatch::Mission(mission.clone(), MissionStart::AtOnce), KEYBOARD);
        player.wait(60);
        assert!(player.reads("Jump"), "the player is in control");
        assert_eq!(player.reads("Walk, and face") || player.reads("Move the crosshair"), is_taught);
    }
}
