//! Choosing a weapon: the picker's grid, and the hotkeys of its rows.

use std::sync::Arc;

use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use shell::camera::MainCamera;
use shell::input::Bindings;
use worms_game::driving::next_match::NextMatch;
use worms_sim::{MatchSetup, Player, Rules};

use super::test_player::{GAMEPAD, KEYBOARD, MenuButtons, Physical, TestPlayer};
use super::worms::player_of;

const PICKER: Physical = Physical::Key(KeyCode::KeyE);
const CLICK: Physical = Physical::Mouse(MouseButton::Left);
const ROW_1: Physical = Physical::Key(KeyCode::Digit1);
const ROW_2: Physical = Physical::Key(KeyCode::Digit2);
const ROW_3: Physical = Physical::Key(KeyCode::Digit3);

/// Three rows: `w0 w1 w2`, then `w3 w4 w5` of which only the last can be used, then an empty `w6`.
const SEVEN: [&str; 7] = ["", "ammo = 2", "", "ammo = 0", "delay = 3", "", "ammo = 0"];

impl TestPlayer {
    /// Steers to a weapon in the open picker, and takes it.
    pub(crate) fn pick_weapon(&mut self, name: &str) {
        self.wait(2);
        let (cell, place) = self.cell(name);
        let is_elsewhere = |player: &Self, axis: usize| {
            let world = player.app.world();
            let focus = world.resource::<InputFocus>().get().unwrap();
            focus != cell && (area_of(world, focus).center() - place.center())[axis].abs() > 10.0
        };
        for (axis, button) in [(1, self.buttons.down), (0, self.buttons.right)] {
            for _ in 0..10 {
                if is_elsewhere(self, axis) {
                    self.tap(button);
                }
            }
        }
        assert_eq!(self.app.world().resource::<InputFocus>().get(), Some(cell), "{name}");
        self.tap(self.buttons.confirm);
        self.wait(2);
    }

    pub(crate) fn point_at_weapon(&mut self, name: &str) {
        self.wait(15);
        let (_, place) = self.cell(name);
        self.move_pointer(place.center());
    }

    fn cell(&mut self, weapon: &str) -> (Entity, Rect) {
        let world = self.app.world_mut();
        let mut cells = world.query_filtered::<(Entity, &Name), With<Node>>();
        let (cell, _) = cells.iter(world).find(|(_, name)| name.as_str() == weapon).unwrap();
        (cell, area_of(world, cell))
    }

    fn in_hand(&mut self) -> String {
        self.wait(3);
        self.game().weapon_in_hand().name.clone()
    }

    fn is_picking(&mut self) -> bool {
        self.wait(3);
        self.reads("Skip this turn…")
    }

    /// Around the grid and all that is under it.
    fn picker_panel(&mut self) -> Rect {
        self.wait(15);
        let (cell, _) = self.cell("w0");
        let world = self.app.world();
        let parent = |entity| world.get::<ChildOf>(entity).unwrap().parent();
        area_of(world, parent(parent(parent(cell))))
    }

    fn worm_on_screen(&mut self) -> Vec2 {
        let worm = self.game().active_worm().unwrap().position.extend(0.0);
        let world = self.app.world_mut();
        let mut cameras = world.query_filtered::<(&Camera, &GlobalTransform), With<MainCamera>>();
        let (camera, place) = cameras.single(world).unwrap();
        camera.world_to_viewport(place, worm).unwrap()
    }

    fn resize_window(&mut self, size: Vec2) {
        let world = self.app.world_mut();
        let (window, mut frame) = world.query::<(Entity, &mut Window)>().single_mut(world).unwrap();
        frame.resolution.set(size.x, size.y);
        world.write_message(bevy::window::WindowResized { window, width: size.x, height: size.y });
        self.wait(5);
    }
}

/// In the window's pixels.
fn area_of(world: &World, node: Entity) -> Rect {
    let centre = world.get::<UiGlobalTransform>(node).unwrap().translation;
    Rect::from_center_size(centre, world.get::<ComputedNode>(node).unwrap().size())
}

/// A match with a weapon for each of `terms`, named `w0`, `w1` and so on.
fn armed_with(terms: &[&str], buttons: MenuButtons) -> TestPlayer {
    let weapon = |(index, terms): (usize, &&str)| {
        format!(
            "[[weapon]]\nname = 'w{index}'\nlook = 'grenade'\nsummary = 'About w{index}.'\n{terms}\n\
             speed = 20\nspawns.flying = {{}}\nspawns.fused = {{}}\n"
        )
    };
    let weapons = String::from_iter(terms.iter().enumerate().map(weapon));
    let rules = Arc::new(Rules::from_toml(&format!("name = 'test'\n{weapons}")).unwrap());
    let setup = MatchSetup { rules, ..MatchSetup::new(3, [Player::Human; 2]) };
    let mut player = player_of(NextMatch::New(setup), buttons);
    player.wait(40);
    player
}

#[test]
fn keys_and_a_gamepad_steer_through_the_grid() {
    for (buttons, opener) in [(KEYBOARD, PICKER), (GAMEPAD, Physical::Pad(GamepadButton::North))] {
        let mut player = armed_with(&SEVEN, buttons);
        player.tap(opener);
        player.wait(2);
        let (down, right) = (buttons.down, buttons.right);
        for (button, words) in [
            (right, "2 left"),
            (down, "Unlocks in 3 rounds"),
            (down, "About w6."),
            (down, "Skip this turn"),
            (down, "About w0."),
            (down, "None in stock"),
        ] {
            player.tap(button);
            assert!(player.reads(words), "{words}: {:?}", player.texts());
        }
        player.pick_weapon("w5");
        assert_eq!(player.in_hand(), "w5");
        assert!(!player.is_picking());
    }
}

#[test]
fn an_empty_or_locked_weapon_is_described_but_cannot_be_taken() {
    let mut player = armed_with(&SEVEN, KEYBOARD);
    player.tap(PICKER);
    for name in ["w3", "w4"] {
        player.point_at_weapon(name);
        player.tap(CLICK);
        player.tap(KEYBOARD.confirm);
        assert!(player.is_picking() && player.reads(&format!("About {name}.")));
    }
    player.back();
    assert_eq!(player.in_hand(), "w0");
}

#[test]
fn a_click_outside_closes_the_picker_and_neither_aims_nor_fires() {
    let mut player = armed_with(&SEVEN, KEYBOARD);
    let aim = player.game().active_worm().unwrap().aim;
    player.tap(PICKER);
    player.point_at("About w0.");
    player.tap(CLICK);
    assert!(player.is_picking(), "a click on the panel is not outside it");
    player.move_pointer(vec2(640.0, 150.0));
    player.hold(CLICK, 30);
    assert!(!player.is_picking());
    assert_eq!((player.game().active_worm().unwrap().aim, player.game().shots_fired()), (aim, 0));
}

#[test]
#[ignore = "slow"]
fn any_arsenal_fits_a_small_window_and_leaves_the_worm_in_sight() {
    for count in [1, 6, 25, 41, 64] {
        let mut player = armed_with(&vec![""; count], KEYBOARD);
        player.tap(PICKER);
        for size in [vec2(1280.0, 720.0), vec2(800.0, 600.0)] {
            player.resize_window(size);
            let panel = player.picker_panel();
            assert_eq!(Rect::from_corners(Vec2::ZERO, size).intersect(panel), panel, "{count}");
            assert!(!panel.inflate(20.0).contains(player.worm_on_screen()), "{count} at {size}");
            for (_, cell) in (0..count).map(|index| player.cell(&format!("w{index}"))) {
                assert!(panel.intersect(cell) == cell && cell.width() >= 26.0, "{count}: {cell:?}");
            }
        }
        let last = format!("w{}", count - 1);
        player.pick_weapon(&last);
        assert_eq!(player.in_hand(), last);
    }
}

#[test]
fn the_picker_takes_the_other_side_when_the_worm_is_at_the_right() {
    let mut player = armed_with(&SEVEN, KEYBOARD);
    for _ in 0..100 {
        if player.worm_on_screen().x < 900.0 {
            player.hold(Physical::Key(KeyCode::KeyJ), 2);
        }
    }
    player.tap(PICKER);
    assert!(player.picker_panel().max.x < 640.0, "the worm is at {}", player.worm_on_screen());
}

#[test]
fn a_hotkey_goes_round_the_usable_weapons_of_its_row() {
    let mut player = armed_with(&SEVEN, KEYBOARD);
    let steps = [(ROW_1, "w1"), (ROW_1, "w2"), (ROW_1, "w0"), (ROW_2, "w5"), (ROW_2, "w5")];
    for (key, weapon) in steps.into_iter().chain([(ROW_3, "w5"), (ROW_1, "w0")]) {
        player.tap(key);
        assert_eq!(player.in_hand(), weapon);
        assert!(!player.is_picking());
    }
}

#[test]
fn no_press_of_a_hotkey_is_lost_however_quick() {
    for frames_between in [0, 1] {
        let mut player = armed_with(&SEVEN, KEYBOARD);
        for _ in 0..2 {
            [true, false].into_iter().for_each(|down| player.set(ROW_1, down));
            player.wait(frames_between);
        }
        assert_eq!(player.in_hand(), "w2");
    }
}

#[test]
fn a_hotkey_does_nothing_to_a_shot_that_is_being_charged() {
    let mut player = armed_with(&SEVEN, KEYBOARD);
    player.set(Physical::Key(KeyCode::Space), true);
    player.wait(5);
    player.tap(ROW_2);
    assert_eq!(player.in_hand(), "w0");
}

#[test]
fn in_the_picker_a_rebound_hotkey_is_shown_and_moves_the_focus() {
    let mut player = armed_with(&SEVEN, KEYBOARD);
    let mut bindings = player.app.world_mut().resource_mut::<Bindings>();
    let second_row = bindings.actions().find(|action| action.name == "weapon_row_2").unwrap();
    bindings.set(second_row, vec![KeyCode::KeyV]);
    player.tap(PICKER);
    assert!(player.is_picking() && player.texts().contains(&"V".to_owned()));
    player.tap(Physical::Key(KeyCode::KeyV));
    assert!(player.is_picking() && player.reads("About w5."));
    player.tap(KEYBOARD.confirm);
    assert_eq!(player.in_hand(), "w5");
}
