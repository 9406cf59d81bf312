use std::path::PathBuf;

use bevy::prelude::*;
use shell::profile::Profile;
use shell::saved::Saved;
use shell::screens::Overlay;
use table::{ClockPolicy, Seat, Table};
use worms_game::driving::next_match::NextMatch;
use worms_game::driving::session::{Feed, Session};
use worms_game::replay::{Origin, Recorder, Replay};
use worms_screens::continue_match;
use worms_sim::scenario::{BLUE, RED, Stage};
use worms_sim::{Controls, Event, Level, MatchSetup, Player, WeaponId};
use worms_view::on_screen::put_on_screen;

use super::test_player::{GAMEPAD, KEYBOARD, MenuButtons, Physical, TestPlayer};
use crate::start::Start;

const VETERAN: Player = Player::Ai(Level::Veteran);

pub(super) fn player_of(next_match: NextMatch, buttons: MenuButtons) -> TestPlayer {
    TestPlayer::new(Start::Worms(Box::new(next_match)), buttons)
}

pub(super) fn hot_seat(buttons: MenuButtons) -> TestPlayer {
    let mut player = player_of(NextMatch::New(MatchSetup::new(3, [Player::Human; 2])), buttons);
    player.wait(40);
    player
}

fn short_royale() -> MatchSetup {
    MatchSetup { worms_per_team: 2, ..MatchSetup::new(5, [VETERAN; 2]) }
}

fn recordings(player: &TestPlayer) -> Vec<PathBuf> {
    let files = std::fs::read_dir(player.home.path().join("replays")).unwrap();
    let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    paths.sort();
    paths
}

/// Waits for the first turn to end, and plays it back from the file.
fn first_turn(player: &mut TestPlayer) -> Vec<Event> {
    player.wait_to_read("Turn 2");
    let replay = Replay::load(&recordings(player)[0]).unwrap();
    let mut game = replay.match_at(0);
    let play = |controls| {
        game.tick(controls);
        game.events().to_vec()
    };
    replay.controls(0).iter().flat_map(play).collect()
}

fn shot_in(events: &[Event]) -> Option<(WeaponId, Vec2)> {
    events.iter().find_map(|event| match *event {
        Event::Shot { weapon, velocity, .. } => Some((weapon, velocity)),
        _ => None,
    })
}

#[test]
#[ignore = "slow"]
fn the_view_and_its_frame_rate_change_nothing_in_a_match() {
    let mut unseen = Session::new(short_royale());
    while !unseen.is_finished() {
        unseen.tick_unattended();
    }
    for (frame_rate, speed_ups) in [(60.0, 0), (10.0, 4)] {
        let mut player = player_of(NextMatch::New(short_royale()), KEYBOARD);
        player.set_frame_rate(frame_rate);
        (0..speed_ups).for_each(|_| player.tap(Physical::Key(KeyCode::ArrowUp)));
        player.wait_to_read("Match 2 starts in");
        let replay = Replay::load(&recordings(&player)[0]).unwrap();
        assert_eq!(replay.hash(), unseen.hash());
    }
}

#[test]
#[ignore = "slow"]
fn the_next_royale_starts_by_itself() {
    let mut player = player_of(NextMatch::New(short_royale()), GAMEPAD);
    player.set_frame_rate(10.0);
    (0..4).for_each(|_| player.tap(Physical::Pad(GamepadButton::DPadUp)));
    player.wait_to_read("Match 2 starts in");
    player.wait_to_read("Match 3 starts in");
    assert_eq!(recordings(&player).len(), 2);
}

#[test]
fn a_gamepad_alone_picks_a_weapon_and_fires_it() {
    let mut player = hot_seat(GAMEPAD);
    player.tap(Physical::Pad(GamepadButton::North));
    player.pick_weapon("cluster_bomb");
    player.wait(10);
    player.hold(Physical::Pad(GamepadButton::RightTrigger2), 30);
    let events = first_turn(&mut player);
    assert_eq!(
        shot_in(&events).unwrap().0,
        player.game().rules().weapon_named("cluster_bomb").unwrap()
    );
    let jumped = events.iter().any(|event| matches!(event, Event::Jumped { .. }));
    assert!(!jumped, "the button that chose the weapon also jumps");
}

#[test]
fn a_held_mouse_button_fires_toward_the_pointer_and_a_click_does_not() {
    for (corner, side) in [(vec2(20.0, 150.0), -1.0), (vec2(1260.0, 150.0), 1.0)] {
        let mut player = hot_seat(KEYBOARD);
        player.move_pointer(vec2(1280.0 - corner.x, 500.0));
        player.tap(Physical::Mouse(MouseButton::Left));
        player.wait(40);
        player.move_pointer(corner);
        player.hold(Physical::Mouse(MouseButton::Left), 50);
        let (_, velocity) = shot_in(&first_turn(&mut player)).unwrap();
        assert!(velocity.x * side > 5.0 && velocity.y > 0.0, "{velocity}");
    }
}

#[test]
fn a_mouse_button_let_go_just_as_the_crosshair_arrives_fires_with_the_power_it_was_held_for() {
    let mut player = hot_seat(KEYBOARD);
    player.hold(Physical::Key(KeyCode::ArrowDown), 60);
    player.move_pointer(vec2(20.0, 150.0));
    player.set(Physical::Mouse(MouseButton::Left), true);
    while player.game().charge().is_none() {
        player.wait(1);
    }
    player.set(Physical::Mouse(MouseButton::Left), false);
    let (weapon, velocity) = shot_in(&first_turn(&mut player)).unwrap();
    assert!(velocity.length() > player.game().weapon(weapon).speed / 2.0, "{velocity}");
}

#[test]
fn losing_focus_pauses_a_persons_turn_and_lets_go_of_the_keys() {
    let mut player = hot_seat(KEYBOARD);
    player.set_focus(true);
    player.set(Physical::Key(KeyCode::ArrowUp), true);
    player.wait(2);
    player.set_focus(false);
    assert_eq!(player.overlay(), Overlay::Pause);

    player.set_focus(true);
    player.choose("Resume");
    player.wait(60);
    player.hold(Physical::Key(KeyCode::Space), 20);
    let (_, velocity) = shot_in(&first_turn(&mut player)).unwrap();
    assert!(velocity.x.abs() > velocity.y, "the crosshair went on rising: {velocity}");
}

#[test]
fn a_window_that_has_yet_to_get_the_focus_does_not_open_paused() {
    let mut player = hot_seat(KEYBOARD);
    player.set_focus(false);
    assert_eq!(player.overlay(), Overlay::None);
}

#[test]
fn continue_goes_on_from_the_very_tick() {
    let mut player = hot_seat(KEYBOARD);
    player.skip_turn();
    player.wait_to_read("Turn 2");
    player.hold(Physical::Key(KeyCode::ArrowLeft), 20);
    player.pause();
    let (left_at, worm) = (player.game().now(), player.game().active_worm().unwrap().position);
    player.choose("Main menu");
    player.set_frame_rate(1e6);
    player.choose("Continue");
    assert_eq!(
        (player.game().now(), player.game().active_worm().unwrap().position),
        (left_at, worm)
    );
    assert_eq!(recordings(&player).len(), 1);
}

#[test]
fn a_match_resumed_with_a_shot_in_flight_owes_nothing_to_the_last_shot_of_another() {
    let stage =
        Stage::plain().classic().blue_is(Level::Rookie).worm(RED, 20.0).worm(BLUE, 28.0).health(1);
    let mut session = Session::around(stage.into_match(), Origin::Played);
    let folder = tempfile::tempdir().unwrap();
    let beginning = Replay::beginning(session.game(), session.origin());
    session.record_to(Recorder::create(folder.path(), ["saved".to_owned()], &beginning));
    for (mut controls, ticks) in [(Controls::NONE, 1), (Controls::FIRE, 23), (Controls::NONE, 2)] {
        (0..ticks).for_each(|_| _ = session.tick(&mut controls));
    }
    session.save_turn_so_far();
    drop(session);

    let mut player =
        player_of(NextMatch::New(MatchSetup::new(3, [Player::Human, VETERAN])), KEYBOARD);
    player.tap(Physical::Key(KeyCode::KeyE));
    player.pick_weapon("bat");
    player.hold(Physical::Key(KeyCode::Space), 3);
    assert_eq!(player.game().shots_fired(), 1);
    continue_match(&folder.path().join("saved"), &mut player.app.world_mut().commands());
    player.app.world_mut().flush();
    player.wait_to_read("First blood");
}

#[test]
fn closing_the_window_saves_the_turn_so_far() {
    let mut player = hot_seat(KEYBOARD);
    player.app.world_mut().write_message(AppExit::Success);
    player.wait(1);
    let saved = Replay::load(&recordings(&player)[0]).unwrap();
    assert_eq!(Session::resume(&saved).game().now(), player.game().now());
}

#[test]
fn a_replay_is_sought_and_taken_over_in_a_new_file() {
    let mut player = player_of(NextMatch::New(short_royale()), KEYBOARD);
    player.set_frame_rate(10.0);
    player.wait_to_read("Turn 4");
    player.pause();
    player.choose("Main menu");
    let original = recordings(&player).remove(0);
    let bytes = std::fs::read(&original).unwrap();

    player.choose_each(&["Replays", "Royale", "Watch"]);
    for key in [KeyCode::ArrowRight, KeyCode::ArrowRight, KeyCode::ArrowLeft] {
        player.tap(Physical::Key(key));
    }
    player.pause();
    player.choose("Take over from here");
    player.wait_to_read("Your turn, ◆ Blue");
    let branch = Replay::load(&recordings(&player)[0]).unwrap();
    assert_eq!(branch.origin(), Origin::TakenOver { turn: 1 });
    assert_eq!(std::fs::read(&original).unwrap(), bytes);
}

#[test]
fn the_first_match_teaches_one_control_after_another() {
    let mut player = hot_seat(KEYBOARD);
    // The same keys in a menu teach nothing.
    player.pause();
    player.tap(Physical::Key(KeyCode::ArrowDown));
    player.back();

    for (lesson, key) in
        [("Walk, and face", KeyCode::ArrowLeft), ("Move the crosshair", KeyCode::ArrowUp)]
    {
        assert!(player.reads(lesson));
        player.tap(Physical::Key(key));
        player.wait(3);
        assert!(!player.reads(lesson));
    }
    assert!(player.reads("Hold for power"));
    player.tap(Physical::Key(KeyCode::KeyE));
    player.pick_weapon("grenade");
    assert!(player.app.world().resource::<Saved<Profile>>().knows("weapons"));
}

#[test]
fn under_a_live_clock_no_menu_and_no_other_window_stops_the_turn() {
    for (clock, runs) in [(ClockPolicy::Days, false), (ClockPolicy::Live, true)] {
        let setup = MatchSetup::new(1, [Player::Human; 2]);
        let mut player = TestPlayer::at_menu(KEYBOARD);
        player.open(NextMatch::New(setup.clone()));
        let table = Table::new([Seat::Local, Seat::Remote].map(Some), clock);
        let confirmed = Replay::beginning(Session::new(setup).game(), Origin::Played).into();
        let feed = Feed { confirmed, streamed: default(), is_paused: false };
        put_on_screen(player.app.world_mut(), Session::refereed(feed, table, 0), default());
        player.set_focus(true);
        let distractions: [fn(&mut TestPlayer); 3] = [
            |it| it.tap(Physical::Key(KeyCode::KeyE)),
            TestPlayer::pause,
            |it| it.set_focus(false),
        ];
        for (number, distract) in distractions.into_iter().enumerate() {
            player.wait(20);
            distract(&mut player);
            player.wait(3);
            let before = player.game().now();
            player.wait(10);
            assert_eq!(player.game().now() > before, runs, "{clock:?}, distraction {number}");
            player.back();
        }
    }
}
