//! A player with a keyboard, a mouse and a gamepad, who knows only what is written on the screen.

use std::net::Ipv4Addr;
use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{WindowEvent, WindowFocused, WindowResized};
use shell::screens::{Overlay, Screen};
use shell::seeds::Seeds;
use store::DataFolder;
use worms_sim::Match;
use worms_view::CurrentSession;

use super::refereeing;
use crate::app::{add_game, desktop, rooms};
use crate::start::Start;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Physical {
    Key(KeyCode),
    Pad(GamepadButton),
    Mouse(MouseButton),
}

/// One device's way round the menus.
#[derive(Clone, Copy)]
pub(crate) struct MenuButtons {
    pub down: Physical,
    pub right: Physical,
    pub confirm: Physical,
    pub back: Physical,
    pub pause: Physical,
    pub help: Physical,
}

pub(crate) const KEYBOARD: MenuButtons = MenuButtons {
    down: Physical::Key(KeyCode::ArrowDown),
    right: Physical::Key(KeyCode::ArrowRight),
    confirm: Physical::Key(KeyCode::Enter),
    back: Physical::Key(KeyCode::Escape),
    pause: Physical::Key(KeyCode::Escape),
    help: Physical::Key(KeyCode::F1),
};

pub(crate) const GAMEPAD: MenuButtons = MenuButtons {
    down: Physical::Pad(GamepadButton::DPadDown),
    right: Physical::Pad(GamepadButton::DPadRight),
    confirm: Physical::Pad(GamepadButton::South),
    back: Physical::Pad(GamepadButton::East),
    pause: Physical::Pad(GamepadButton::Start),
    help: Physical::Pad(GamepadButton::Select),
};

pub(crate) struct TestPlayer {
    pub app: App,
    pub buttons: MenuButtons,
    pub home: tempfile::TempDir,
    window: Entity,
    gamepad: Entity,
}

impl TestPlayer {
    pub(crate) fn new(start: Start, buttons: MenuButtons) -> Self {
        Self::seeded(0, start, buttons)
    }

    pub(crate) fn seeded(seed: u64, start: Start, buttons: MenuButtons) -> Self {
        let home = tempfile::tempdir().unwrap();
        let no_renderer = WgpuSettings { backends: None, ..default() };
        let mut app = App::new();
        app.add_plugins(
            desktop::plugins(no_renderer)
                .disable::<bevy::winit::WinitPlugin>()
                .disable::<bevy::gilrs::GilrsPlugin>()
                .disable::<bevy::log::LogPlugin>(),
        );
        add_game(&mut app, DataFolder::at(home.path()), Seeds::new(seed), start);
        app.add_plugins(refereeing::plugin);
        app.insert_resource(rooms::hosting(
            || Some(Ipv4Addr::LOCALHOST.into()),
            DataFolder::at(home.path()),
        ));
        app.finish();
        app.cleanup();

        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
        let gamepad = world.spawn_empty().id();
        let connection =
            GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None };
        world.write_message(GamepadConnectionEvent::new(gamepad, connection));
        let mut player = Self { app, buttons, home, window, gamepad };
        player.set_frame_rate(30.0);
        player.wait(3);
        player
    }

    pub(crate) fn at_menu(buttons: MenuButtons) -> Self {
        let mut player = Self::new(Start::Splash, buttons);
        player.tap(buttons.confirm);
        assert_eq!(player.screen(), Screen::MENU);
        player
    }

    pub(crate) fn set_frame_rate(&mut self, frames_a_second: f64) {
        let frame = Duration::from_secs_f64(1.0 / frames_a_second);
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(frame));
    }

    pub(crate) fn wait(&mut self, frames: usize) {
        (0..frames).for_each(|_| self.app.update());
    }

    /// Runs frames until `words` are on the screen.
    pub(crate) fn wait_to_read(&mut self, words: &str) {
        let seen = (0..20_000).any(|_| {
            self.wait(1);
            self.reads(words)
        });
        assert!(seen, "{words:?} never came: {:?}", self.texts());
    }

    pub(crate) fn set(&mut self, input: Physical, down: bool) {
        let (window, world) = (self.window, self.app.world_mut());
        let state = if down { ButtonState::Pressed } else { ButtonState::Released };
        match input {
            Physical::Key(key_code) => {
                let letter = format!("{key_code:?}").strip_prefix("Key").map(str::to_lowercase);
                let logical_key = match (key_code, &letter) {
                    (KeyCode::Enter, _) => Key::Enter,
                    (KeyCode::Escape, _) => Key::Escape,
                    (KeyCode::Space, _) => Key::Space,
                    (KeyCode::ShiftLeft, _) => Key::Shift,
                    (_, Some(letter)) => Key::Character(letter.into()),
                    _ => Key::Unidentified(NativeKey::Unidentified),
                };
                let text =
                    letter.or((key_code == KeyCode::Space).then(|| " ".into())).map(Into::into);
                world.write_message(KeyboardInput {
                    key_code,
                    logical_key,
                    state,
                    text,
                    repeat: false,
                    window,
                });
            }
            Physical::Pad(button) => {
                let change = RawGamepadButtonChangedEvent::new(self.gamepad, button, down.into());
                world.write_message(RawGamepadEvent::Button(change));
            }
            Physical::Mouse(button) => {
                let event = MouseButtonInput { button, state, window };
                world.write_message(event);
                world.write_message(WindowEvent::MouseButtonInput(event));
            }
        }
    }

    pub(crate) fn move_pointer(&mut self, position: Vec2) {
        let (window, world) = (self.window, self.app.world_mut());
        world.get_mut::<Window>(window).unwrap().set_cursor_position(Some(position));
        world.write_message(WindowEvent::CursorMoved(CursorMoved {
            window,
            position,
            delta: None,
        }));
    }

    /// Runs no frame.
    pub(crate) fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        let event = TouchInput { id, phase, position, window: self.window, force: None };
        self.app.world_mut().write_message(event);
        self.app.world_mut().write_message(WindowEvent::TouchInput(event));
    }

    pub(crate) fn resize(&mut self, size: Vec2) {
        let (window, world) = (self.window, self.app.world_mut());
        world.get_mut::<Window>(window).unwrap().resolution.set(size.x, size.y);
        world.write_message(WindowResized { window, width: size.x, height: size.y });
    }

    pub(crate) fn set_focus(&mut self, focused: bool) {
        self.app.world_mut().write_message(WindowFocused { window: self.window, focused });
        self.wait(2);
    }

    pub(crate) fn hold(&mut self, input: Physical, frames: usize) {
        self.set(input, true);
        self.wait(frames);
        self.set(input, false);
        self.wait(1);
    }

    pub(crate) fn tap(&mut self, input: Physical) {
        self.hold(input, 1);
    }

    /// Moves down the menu to the control with this label.
    pub(crate) fn focus_on(&mut self, label: &str) {
        self.wait(2);
        for _ in 0..40 {
            if self.focused_texts().iter().any(|text| text.contains(label)) {
                return;
            }
            self.tap(self.buttons.down);
        }
        panic!("no way to {label:?} on {:?}: {:?}", self.screen(), self.texts());
    }

    pub(crate) fn choose(&mut self, label: &str) {
        self.focus_on(label);
        self.tap(self.buttons.confirm);
        self.wait(2);
    }

    pub(crate) fn choose_each(&mut self, labels: &[&str]) {
        labels.iter().for_each(|label| self.choose(label));
    }

    /// Comes, presses and lets go within one frame, as a finger on a touch pad may.
    pub(crate) fn click(&mut self, words: &str) {
        self.point_at(words);
        [true, false]
            .into_iter()
            .for_each(|down| self.set(Physical::Mouse(MouseButton::Left), down));
        self.wait(3);
    }

    pub(crate) fn point_at(&mut self, words: &str) {
        self.wait(15);
        let position = self.area_of(words).center();
        self.move_pointer(position);
    }

    /// Of the highest on screen, if several say the same.
    pub(crate) fn area_of(&mut self, words: &str) -> Rect {
        let world = self.app.world_mut();
        let scale = world.resource::<UiScale>().0;
        let mut texts = world.query::<(&Text, &ComputedNode, &UiGlobalTransform)>();
        let matching =
            texts.iter(world).filter(|(text, node, _)| text.0 == words && !node.is_empty());
        let (_, node, place) =
            matching.min_by_key(|(.., place)| place.translation.y as i32).unwrap();
        let scale = node.inverse_scale_factor() * scale;
        Rect::from_center_size(place.translation * scale, node.size() * scale)
    }

    pub(crate) fn skip_turn(&mut self) {
        self.tap(Physical::Key(KeyCode::KeyX));
        self.choose("Skip it");
    }

    pub(crate) fn back(&mut self) {
        self.tap(self.buttons.back);
        self.wait(2);
    }

    pub(crate) fn pause(&mut self) {
        self.tap(self.buttons.pause);
        assert_eq!(self.overlay(), Overlay::Pause);
    }

    fn focused_texts(&mut self) -> Vec<String> {
        let world = self.app.world_mut();
        let Some(control) = world.resource::<InputFocus>().get() else { return vec![] };
        let mut children = world.query::<&Children>();
        let parts = children.query(world);
        parts
            .iter_descendants(control)
            .filter_map(|part| Some(world.get::<Text>(part)?.0.clone()))
            .collect()
    }

    /// Every text that is showing.
    pub(crate) fn texts(&mut self) -> Vec<String> {
        let world = self.app.world_mut();
        let mut texts = world.query::<(&Text, &InheritedVisibility, &ComputedNode)>();
        let showing =
            texts.iter(world).filter(|(_, visible, node)| visible.get() && !node.is_empty());
        showing.map(|(text, ..)| text.0.clone()).collect()
    }

    pub(crate) fn reads(&mut self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    pub(crate) fn game(&self) -> &Match {
        self.app.world().resource::<CurrentSession>().game()
    }

    pub(crate) fn screen(&self) -> Screen {
        *self.app.world().resource::<State<Screen>>().get()
    }

    pub(crate) fn overlay(&self) -> Overlay {
        *self.app.world().resource::<State<Overlay>>().get()
    }
}
