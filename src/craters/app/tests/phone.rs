//! Every screen on a phone: whatever can be pressed is large enough, and can be reached.

use bevy::input::touch::TouchPhase::{Canceled, Ended, Moved, Started};
use bevy::prelude::*;
use bevy::ui_widgets::Button;
use shell::input::TouchKey;
use shell::screens::{Overlay, Screen};
use worms_sim::Scheme;
use worms_sim::scenario::{BLUE, RED, Stage};

use super::test_player::{KEYBOARD, TestPlayer};
use super::tools::{field, holding};

const ON_ITS_SIDE: Vec2 = Vec2::new(844.0, 390.0);
const UPRIGHT: Vec2 = Vec2::new(390.0, 844.0);
/// In points. Layout rounds to whole pixels.
const FINGERTIP: f32 = 44.0;
const ROUNDING: f32 = 1.01;

/// A part of the interface, and where it is in the window.
struct Part {
    name: String,
    area: Rect,
    is_target: bool,
    scrolls: bool,
}

impl TestPlayer {
    fn with_phone(size: Vec2) -> Self {
        let mut player = Self::at_menu(KEYBOARD);
        player.take_up_phone(size);
        player
    }

    fn at_board(name: &str, size: Vec2) -> Self {
        let mut player = Self::with_phone(size);
        player.reach_and_tap("Tic-tac-toe", size);
        for _ in 0..5 {
            if !player.texts().iter().any(|text| text.starts_with(name)) {
                player.reach_and_tap("Board", size);
            }
        }
        player.reach_and_tap("Play", size);
        player
    }

    /// What the flat grid's squares read: each one's name, or its piece.
    fn squares(&mut self) -> Vec<String> {
        let names = self.parts().into_iter().filter(|part| part.is_target).map(|part| part.name);
        names.filter(|name| name.len() <= 2).collect()
    }

    fn take_up_phone(&mut self, size: Vec2) {
        self.turn_phone(size);
        [Started, Canceled].into_iter().for_each(|phase| self.touch(9, phase, Vec2::ONE));
        self.wait(3);
    }

    fn hold_corner_key(&mut self) {
        let keys = self.parts().into_iter().filter(|part| part.is_target);
        let lowest =
            keys.map(|key| key.area.center()).max_by_key(|at| (at.y as i32 / 20, at.x as i32));
        for (phase, frames) in [(Started, 20), (Ended, 5)] {
            self.touch(1, phase, lowest.unwrap());
            self.wait(frames);
        }
    }

    fn turn_phone(&mut self, size: Vec2) {
        self.resize(size);
        self.wait(5);
    }

    fn parts(&mut self) -> Vec<Part> {
        let world = self.app.world_mut();
        let (mut parents, mut children) = (world.query::<&ChildOf>(), world.query::<&Children>());
        let mut nodes =
            world.query::<(Entity, &ComputedNode, &UiGlobalTransform, &InheritedVisibility)>();
        let (parents, children) = (parents.query(world), children.query(world));
        let showing = nodes.iter(world).filter(|(_, node, _, seen)| seen.get() && !node.is_empty());
        let parts = showing.filter_map(|(entity, node, place, _)| {
            let part = world.entity(entity);
            let is_target = part.contains::<Button>() || part.contains::<TouchKey>();
            let scrolls =
                |it| world.get::<Node>(it).is_some_and(|it| it.overflow.y == OverflowAxis::Scroll);
            let mut family = [entity].into_iter().chain(children.iter_descendants(entity));
            let name = family.find_map(|it| world.get::<Text>(it)).map(|text| text.0.clone());
            let scrolls = parents.iter_ancestors(entity).any(scrolls);
            (is_target || (scrolls && part.contains::<Text>())).then(|| Part {
                name: name.unwrap_or_default(),
                area: Rect::from_center_size(place.translation, node.size()),
                is_target,
                scrolls,
            })
        });
        parts.collect()
    }

    fn faults(&mut self, size: Vec2) -> Vec<String> {
        self.wait(15);
        let window = Rect::from_corners(Vec2::ZERO, size).inflate(ROUNDING);
        let fault = |Part { name, area, is_target, scrolls }: Part| {
            let is_small = is_target && area.size().min_element() < FINGERTIP - ROUNDING;
            let is_inside = |corner: Vec2| window.contains(corner * vec2(1.0, f32::from(!scrolls)));
            let is_sound = !is_small && is_inside(area.min) && is_inside(area.max);
            (!is_sound).then(|| format!("{name:?} at {area:?}"))
        };
        self.parts().into_iter().filter_map(fault).collect()
    }

    /// Scrolls to it, if it must.
    fn reach_and_tap(&mut self, words: &str, size: Vec2) {
        for _ in 0..20 {
            self.wait(15);
            let named = self
                .parts()
                .into_iter()
                .filter(|part| part.is_target && part.name.starts_with(words));
            let part = named.max_by_key(|part| part.name == words);
            let Some(Part { area, scrolls, .. }) = part else {
                panic!("there is no {words:?}: {:?}", self.texts());
            };
            if !scrolls || area.center().y < size.y - 25.0 {
                return self.tap_finger_at(area.center());
            }
            self.swipe(vec2(area.center().x, size.y - 60.0), Vec2::Y * -120.0);
        }
        panic!("{words:?} cannot be scrolled to");
    }

    fn swipe(&mut self, from: Vec2, by: Vec2) {
        for (phase, share) in [(Started, 0.0), (Moved, 0.5), (Moved, 1.0), (Ended, 1.0)] {
            self.touch(1, phase, from + by * share);
            self.wait(1);
        }
    }
}

/// Each route starts from the main menu.
fn assert_fits(size: Vec2, routes: &[&[&str]]) {
    let mut faults = Vec::new();
    for route in routes {
        let mut player = TestPlayer::with_phone(size);
        faults.extend(player.faults(size));
        for step in *route {
            player.reach_and_tap(step, size);
            faults.extend(player.faults(size).iter().map(|fault| format!("after {step}: {fault}")));
        }
    }
    assert!(faults.is_empty(), "at {size}:\n{}", faults.join("\n"));
}

#[test]
#[ignore = "slow"]
fn tic_tac_toe_and_the_shared_screens_fit_either_way_up() {
    let routes: [&[&str]; 5] = [
        &["Settings", "Back", "Achievements", "▶", "▶", "Back"],
        &["Tic-tac-toe", "Puzzles", "Play", "Menu", "Rules and controls"],
        &["Tic-tac-toe", "Train the learner", "Forget all"],
        &["Tic-tac-toe", "Play", "Hint", "Menu", "Main menu"],
        &["Tic-tac-toe", "Board", "Board", "Board", "Play", "Close up"],
    ];
    for size in [ON_ITS_SIDE, UPRIGHT] {
        assert_fits(size, &routes);
    }
}

#[test]
#[ignore = "slow"]
fn the_lobby_and_the_chat_fit_either_way_up() {
    for (size, game) in
        [ON_ITS_SIDE, UPRIGHT].into_iter().flat_map(|size| [(size, "Worms"), (size, "Tic-tac-toe")])
    {
        let mut player = TestPlayer::with_phone(size);
        for (step, next) in
            [("Play a friend", "Your games"), (game, "Copy the link"), ("Chat", "Nice one!")]
        {
            player.reach_and_tap(step, size);
            player.wait_to_read(next);
            assert_eq!(player.faults(size), [""; 0], "after {step}, at {size}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn each_large_board_has_a_flat_grid_of_one_part_that_fits() {
    for (board, squares) in [("Cube", 9), ("Qubic", 16), ("Ultimate", 9)] {
        for size in [ON_ITS_SIDE, UPRIGHT] {
            let mut player = TestPlayer::at_board(board, size);
            assert_eq!(player.faults(size), [""; 0], "{board} at {size}");
            assert_eq!(player.squares().len(), squares, "{board} at {size}");
        }
    }
}

#[test]
fn the_flat_grid_plays_on_the_layer_that_it_shows() {
    let mut player = TestPlayer::at_board("Qubic", UPRIGHT);
    ["▼", "A1"].iter().for_each(|step| player.reach_and_tap(step, UPRIGHT));
    assert!(player.reads("Layer 3") && player.squares().contains(&"X".to_owned()));
    ["▲", "▲"].iter().for_each(|step| player.reach_and_tap(step, UPRIGHT));
    let sky = vec2(UPRIGHT.x - 5.0, 260.0);
    player.tap_finger_at(sky);
    assert!(player.reads("Layer 1") && !player.squares().contains(&"X".to_owned()));
}

#[test]
fn the_flat_grid_follows_to_the_small_board_that_must_be_played() {
    let mut player = TestPlayer::at_board("Ultimate", ON_ITS_SIDE);
    player.reach_and_tap("D4", ON_ITS_SIDE);
    player.wait_to_read("That sends you to the golden board");
    let free = player.squares().into_iter().find(|square| square.len() == 2).unwrap();
    let before = player.squares();
    player.reach_and_tap(&free, ON_ITS_SIDE);
    assert_ne!(player.squares(), before, "{free} was refused");
}

#[test]
#[ignore = "slow"]
fn worms_fits_a_phone_on_its_side() {
    let routes: [&[&str]; 5] = [
        &["Worms", "Campaign", "1", "Start"],
        &["Worms", "Custom match", "Change the rules", "Weapons", "Tools"],
        &["Worms", "Custom match", "Start the match", "Weapons", "Skip this turn"],
        &["Worms", "Your teams", "New team"],
        &["Battle royale", "Start the royale", "Menu", "Main menu", "Replays"],
    ];
    assert_fits(ON_ITS_SIDE, &routes);
}

#[test]
#[ignore = "slow"]
fn every_weapon_has_keys_that_fit_and_is_used_by_the_one_under_the_right_thumb() {
    let rules = Scheme::Standard.rules();
    for name in rules.weapon_ids().map(|id| &rules.weapon(id).name) {
        let stage =
            Stage::plain().stocked_with(&[name, "bazooka"]).worm(RED, 20.0).worm(BLUE, 45.0);
        let roofed = stage.rock(Rect::new(10.0, 20.0, 70.0, 22.0)).move_below(RED, 15.0);
        let mut player = holding(name, roofed, KEYBOARD);
        player.take_up_phone(ON_ITS_SIDE);
        player.wait(45);
        let place = player.red() + vec2(3.0, 2.5);
        let place = player.on_window(place);
        player.tap_finger_at(place);
        // A homing missile is marked first.
        for _ in 0..2 {
            if player.game().uses() == 0 && player.game().turn() == 0 {
                assert_eq!(player.faults(ON_ITS_SIDE), [""; 0], "{name}");
                if name == "parachute" {
                    player.reach_and_tap("Jump", ON_ITS_SIDE);
                }
                player.hold_corner_key();
            }
        }
        assert!(player.game().uses() > 0 || player.game().turn() > 0, "{name}");
    }
}

#[test]
fn the_keys_that_walk_stay_where_they_are_for_the_retreat() {
    let mut player = holding("dynamite", field(), KEYBOARD);
    player.take_up_phone(ON_ITS_SIDE);
    let before = player.area_of("←");
    player.hold_corner_key();
    player.wait_to_read("Retreat!");
    assert_eq!(player.area_of("←"), before);
}

#[test]
fn a_swipe_scrolls_a_tall_panel_and_presses_nothing() {
    let mut player = TestPlayer::with_phone(ON_ITS_SIDE);
    player.reach_and_tap("Worms", ON_ITS_SIDE);
    let (screen, before) = (player.screen(), player.area_of("Campaign").center());
    player.swipe(before, Vec2::Y * -40.0);
    player.wait(3);
    assert_eq!(player.screen(), screen);
    assert!((before.y - 40.0 - player.area_of("Campaign").center().y).abs() < 2.0);
}

#[test]
fn a_match_waits_while_the_phone_is_upright() {
    let mut player = TestPlayer::with_phone(ON_ITS_SIDE);
    ["Worms", "Quick match"].iter().for_each(|step| player.reach_and_tap(step, ON_ITS_SIDE));
    player.wait_to_read("Jump");
    player.turn_phone(UPRIGHT);
    let clock = player.game().clock();
    player.wait(60);
    assert!(player.reads("Turn your screen"));
    assert_eq!(player.game().clock(), clock);
    player.turn_phone(ON_ITS_SIDE);
    assert_eq!(player.overlay(), Overlay::None);
    player.turn_phone(UPRIGHT);
    player.reach_and_tap("Main menu", UPRIGHT);
    assert_eq!((player.screen(), player.overlay()), (Screen::MENU, Overlay::None));
}
