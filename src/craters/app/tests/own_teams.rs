//! Making, dressing and deleting a team, and its record.

use bevy::ecs::resource::IsResource;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use shell::audio::PlaySound;
use store::{DataFolder, JsonFile};
use worms_game::career::own_teams::{MOST_TEAMS, OwnTeams, Record};
use worms_game::driving::next_match::NextMatch;
use worms_game::replay::{Origin, Recorder, Replay};
use worms_sim::scenario::{BLUE, RED, Stage};
use worms_sim::{Grave, Hat, Level, Outfit, Voice};
use worms_view::WormsScreen;

use super::test_player::{GAMEPAD, KEYBOARD, MenuButtons, Physical, TestPlayer};

const UP: Physical = Physical::Key(KeyCode::ArrowUp);

fn with_a_new_team(buttons: MenuButtons) -> TestPlayer {
    let mut player = TestPlayer::at_menu(buttons);
    player.choose_each(&["Worms", "Your teams", "New team"]);
    player
}

fn on_disk(player: &TestPlayer) -> OwnTeams {
    OwnTeams::read(&DataFolder::at(player.home.path())).unwrap()
}

fn go_right_and_press(player: &mut TestPlayer, steps: usize) {
    (0..steps).for_each(|_| player.tap(player.buttons.right));
    player.tap(player.buttons.confirm);
    player.wait(2);
}

fn type_in(player: &mut TestPlayer, field: &str, keys: &[KeyCode]) {
    player.click(field);
    keys.iter().chain(&[KeyCode::Enter]).for_each(|&key| player.tap(Physical::Key(key)));
    player.wait(3);
}

fn focused_name(player: &TestPlayer) -> &str {
    let world = player.app.world();
    world.get::<Name>(world.resource::<InputFocus>().get().unwrap()).unwrap()
}

#[test]
fn an_outfit_chosen_by_keys_or_by_gamepad_is_saved_at_once() {
    for buttons in [KEYBOARD, GAMEPAD] {
        let mut player = with_a_new_team(buttons);
        assert_eq!(on_disk(&player).first_team().name, "Wrigglers");
        for (down, right) in [(1, 1), (2, 0), (1, 2)] {
            (0..down).for_each(|_| player.tap(buttons.down));
            go_right_and_press(&mut player, right);
        }
        let chosen = Outfit { hat: Hat::Cap, grave: Grave::Cross, voice: Voice::Robot };
        assert_eq!(on_disk(&player).first_team().outfit, chosen);
    }
}

#[test]
fn a_locked_hat_says_what_it_needs_and_cannot_be_kept() {
    let mut player = with_a_new_team(KEYBOARD);
    player.tap(KEYBOARD.down);
    go_right_and_press(&mut player, 3);
    assert_eq!(focused_name(&player), "party hat");
    assert!(player.reads("The party hat needs 3 mission stars. You have 0."));
    assert_eq!(on_disk(&player).first_team().outfit.hat, Hat::Helmet);
    player.tap(UP);
    player.wait(2);
    assert!(player.reads("Hat: helmet"));
}

#[test]
fn a_voice_speaks_when_it_is_chosen() {
    let mut player = with_a_new_team(KEYBOARD);
    player.point_at("Opera");
    player.wait(2);
    player.tap(KEYBOARD.confirm);
    let sounds = player.app.world().resource::<Messages<PlaySound>>();
    assert!(sounds.get_cursor().read(sounds).any(|it| it.sound.name.ends_with("OPERA_HELLO")));
}

#[test]
fn a_team_and_its_last_worm_are_renamed_but_no_two_teams_share_a_name() {
    let mut player = with_a_new_team(KEYBOARD);
    type_in(&mut player, "Name", &[KeyCode::KeyA, KeyCode::KeyS]);
    player.click("Name the worms…");
    type_in(&mut player, "16", &[KeyCode::KeyZ]);
    let team = on_disk(&player).first_team();
    assert_eq!((team.name.as_str(), team.worm_names[15].as_str()), ("as", "z"));

    (0..2).for_each(|_| player.back());
    player.choose("New team");
    type_in(&mut player, "Name", &[KeyCode::KeyA, KeyCode::KeyS]);
    player.wait_to_read("You already have a team called as.");
    player.click("Make favourite");
    assert_eq!(on_disk(&player).first_team().name, "Wrigglers");
}

#[test]
fn deleting_asks_first() {
    let mut player = with_a_new_team(KEYBOARD);
    for (answer, teams_left) in [("No, keep it", 1), ("Yes, delete it", 0)] {
        player.click("Delete…");
        player.choose(answer);
        assert_eq!(on_disk(&player).all().len(), teams_left);
    }
    player.back();
    assert_eq!(player.screen(), WormsScreen::MODES);
}

#[test]
fn a_full_list_has_pages_and_says_that_it_is_full() {
    let mut player = with_a_new_team(KEYBOARD);
    for _ in 0..MOST_TEAMS {
        player.back();
        player.choose("New team");
    }
    player.wait_to_read("No room for another team");
    assert_eq!(on_disk(&player).all().len(), MOST_TEAMS);
    assert!(!player.reads("Early Birds"));
    player.choose("Page 2 of 2");
    assert!(player.reads("Early Birds"));
}

#[test]
fn the_screen_leaves_nothing_behind() {
    let mut player = with_a_new_team(KEYBOARD);
    let mut visit = || {
        player.tap(KEYBOARD.down);
        go_right_and_press(&mut player, 2);
        (0..3).for_each(|_| player.back());
        // It has no random battle behind it.
        player.choose("Tic-tac-toe");
        player.wait(200);
        let world = player.app.world_mut();
        let entities = world.query_filtered::<Entity, Without<IsResource>>().iter(world).count();
        let meshes = world.resource::<Assets<Mesh>>().len();
        player.back();
        player.choose_each(&["Worms", "Your teams", "Wrigglers"]);
        (entities, meshes)
    };
    assert_eq!(visit(), visit());
}

#[test]
#[ignore = "slow"]
fn a_win_goes_on_the_teams_record_unless_the_match_was_taken_over() {
    let win = Record { won: 1, kills: 1, ..default() };
    for (origin, record) in [(Origin::Played, win), (Origin::TakenOver { turn: 0 }, default())] {
        let mut player = with_a_new_team(KEYBOARD);
        let folder = DataFolder::at(player.home.path());
        OwnTeams::update(&folder, &mut Vec::new(), |it| it.rename("Wrigglers", "Red")).unwrap();
        // Any change reads the file again.
        player.click("Gruff");

        let stage = Stage::plain().stocked_with(&["uppercut"]).blue_is(Level::Rookie);
        let game = stage.worm(RED, 20.0).worm(BLUE, 21.0).health(1).into_match();
        let replay = Replay::beginning(&game, origin);
        let recorder = Recorder::create(player.home.path(), ["staged".to_owned()], &replay);
        player.app.insert_resource(NextMatch::Resume(Box::new(replay), recorder));
        player.app.world_mut().commands().set_state(WormsScreen::MATCH);
        player.wait(60);
        player.tap(Physical::Key(KeyCode::Space));
        player.wait_to_read("Red wins!");
        player.wait(60);
        assert_eq!(on_disk(&player).all()[0].record, record);
    }
}

#[test]
fn a_space_is_typed_though_shift_is_down() {
    let mut player = with_a_new_team(KEYBOARD);
    player.set(Physical::Key(KeyCode::ShiftLeft), true);
    type_in(&mut player, "Wrigglers", &[KeyCode::KeyA, KeyCode::Space, KeyCode::KeyB]);
    assert_eq!(on_disk(&player).first_team().name, "a b");
}
