use std::path::PathBuf;

use bevy::prelude::*;

use super::couch::{Couch, GAMEPAD, Input, KEYBOARD, Scheme};
use crate::shell::screens::Overlay;
use crate::start::Start;
use crate::worms::next_match::NextMatch;
use crate::worms::replay::{Origin, Replay};
use crate::worms::session::Session;
use crate::worms::sim::{Controls, Event, Level, Player, Settings};

const VETERAN: Player = Player::Ai(Level::Veteran);

fn couch_for(programme: NextMatch, scheme: Scheme) -> Couch {
    Couch::new(Start::Worms(Box::new(programme)), scheme)
}

fn hot_seat(scheme: Scheme) -> Couch {
    let mut couch = couch_for(NextMatch::New(Settings::new(3, [Player::Human; 2])), scheme);
    couch.wait(40);
    couch
}

fn short_royale() -> Settings {
    Settings { worms_per_team: 2, ..Settings::new(5, [VETERAN; 2]) }
}

fn recordings(couch: &Couch) -> Vec<PathBuf> {
    let files = std::fs::read_dir(couch.home.path().join("replays")).unwrap();
    let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    paths.sort();
    paths
}

/// Waits for the first turn to end, and plays it back from the file.
fn first_turn(couch: &mut Couch) -> Vec<Event> {
    couch.wait_to_read("Turn 2");
    let replay = Replay::load(&recordings(couch)[0]).unwrap();
    let mut game = replay.match_at(0);
    let play = |controls| {
        game.tick(controls);
        game.events().to_vec()
    };
    replay.controls(0).iter().flat_map(play).collect()
}

fn shot_in(events: &[Event]) -> Option<(&'static str, Vec2)> {
    events.iter().find_map(|event| match *event {
        Event::Shot { weapon, velocity, .. } => Some((weapon.spec().name.as_str(), velocity)),
        _ => None,
    })
}

#[test]
fn the_view_and_its_frame_rate_change_nothing_in_a_match() {
    let mut unseen = Session::new(short_royale());
    while !unseen.is_finished() {
        unseen.tick(Controls::NONE);
    }
    for (frame_rate, speed_ups) in [(60.0, 0), (10.0, 4)] {
        let mut couch = couch_for(NextMatch::New(short_royale()), KEYBOARD);
        couch.set_frame_rate(frame_rate);
        (0..speed_ups).for_each(|_| couch.tap(Input::Key(KeyCode::ArrowUp)));
        couch.wait_to_read("Match 2 starts in");
        let replay = Replay::load(&recordings(&couch)[0]).unwrap();
        assert_eq!(replay.snapshot(replay.turns()).hash(), unseen.game().opening().hash());
    }
}

#[test]
fn the_next_royale_starts_by_itself() {
    let mut couch = couch_for(NextMatch::New(short_royale()), GAMEPAD);
    couch.set_frame_rate(10.0);
    (0..4).for_each(|_| couch.tap(Input::Pad(GamepadButton::DPadUp)));
    couch.wait_to_read("Match 2 starts in");
    couch.wait_to_read("Match 3 starts in");
    assert_eq!(recordings(&couch).len(), 2);
}

#[test]
fn a_gamepad_alone_picks_a_weapon_and_fires_it() {
    let mut couch = hot_seat(GAMEPAD);
    couch.tap(Input::Pad(GamepadButton::North));
    couch.choose("Cluster bomb");
    couch.wait(10);
    couch.hold(Input::Pad(GamepadButton::RightTrigger2), 30);
    let events = first_turn(&mut couch);
    assert_eq!(shot_in(&events).unwrap().0, "cluster_bomb");
    let jumped = events.iter().any(|event| matches!(event, Event::Jumped { .. }));
    assert!(!jumped, "the button that chose the weapon also jumps");
}

#[test]
fn a_held_mouse_button_fires_toward_the_pointer_and_a_click_does_not() {
    for (corner, side) in [(vec2(20.0, 150.0), -1.0), (vec2(1260.0, 150.0), 1.0)] {
        let mut couch = hot_seat(KEYBOARD);
        couch.move_pointer(vec2(1280.0 - corner.x, 500.0));
        couch.tap(Input::Mouse(MouseButton::Left));
        couch.wait(40);
        couch.move_pointer(corner);
        couch.hold(Input::Mouse(MouseButton::Left), 50);
        let (_, velocity) = shot_in(&first_turn(&mut couch)).unwrap();
        assert!(velocity.x * side > 5.0 && velocity.y > 0.0, "{velocity}");
    }
}

#[test]
fn losing_focus_pauses_a_persons_turn_and_lets_go_of_the_keys() {
    let mut couch = hot_seat(KEYBOARD);
    couch.set_focus(true);
    couch.set(Input::Key(KeyCode::ArrowUp), true);
    couch.wait(2);
    couch.set_focus(false);
    assert_eq!(couch.overlay(), Overlay::Pause);

    couch.set_focus(true);
    couch.choose("Resume");
    couch.wait(60);
    couch.hold(Input::Key(KeyCode::Space), 20);
    let (_, velocity) = shot_in(&first_turn(&mut couch)).unwrap();
    assert!(velocity.x.abs() > velocity.y, "the crosshair went on rising: {velocity}");
}

#[test]
fn a_window_that_has_yet_to_get_the_focus_does_not_open_paused() {
    let mut couch = hot_seat(KEYBOARD);
    couch.set_focus(false);
    assert_eq!(couch.overlay(), Overlay::None);
}

#[test]
fn continue_goes_on_from_the_last_turns_start() {
    let mut couch = hot_seat(KEYBOARD);
    couch.tap(Input::Key(KeyCode::KeyX));
    couch.wait_to_read("Turn 2");
    couch.pause();
    couch.choose("Main menu");
    couch.choose("Continue");
    assert!(couch.reads("Turn 2"));
    assert_eq!(recordings(&couch).len(), 1);
}

#[test]
fn a_replay_is_sought_and_taken_over_in_a_new_file() {
    let mut couch = couch_for(NextMatch::New(short_royale()), KEYBOARD);
    couch.set_frame_rate(10.0);
    couch.wait_to_read("Turn 4");
    couch.pause();
    couch.choose("Main menu");
    let original = recordings(&couch).remove(0);
    let bytes = std::fs::read(&original).unwrap();

    couch.choose_each(&["Replays", "Royale", "Watch"]);
    for key in [KeyCode::ArrowRight, KeyCode::ArrowRight, KeyCode::ArrowLeft] {
        couch.tap(Input::Key(key));
    }
    couch.pause();
    couch.choose("Take over from here");
    couch.wait_to_read("Your turn, ◆ Blue");
    let branch = Replay::load(&recordings(&couch)[0]).unwrap();
    assert_eq!(branch.origin(), Origin::TakenOver { turn: 1 });
    assert_eq!(std::fs::read(&original).unwrap(), bytes);
}

#[test]
fn the_first_match_teaches_one_control_after_another() {
    let mut couch = hot_seat(KEYBOARD);
    // The same keys in a menu teach nothing.
    couch.pause();
    couch.tap(Input::Key(KeyCode::ArrowDown));
    couch.back();

    for (lesson, key) in
        [("Walk, and face", KeyCode::ArrowLeft), ("Move the crosshair", KeyCode::ArrowUp)]
    {
        assert!(couch.reads(lesson));
        couch.tap(Input::Key(key));
        couch.wait(3);
        assert!(!couch.reads(lesson));
    }
    assert!(couch.reads("Hold for power"));
}
