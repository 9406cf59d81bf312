//! A player with a keyboard, a mouse and a gamepad, who knows only what is written on the screen.

use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{WindowEvent, WindowFocused};

use crate::app::{add_game, engine};
use crate::shell::screens::{Overlay, Screen};
use crate::shell::seeds::Seeds;
use crate::shell::widgets::Focus;
use crate::start::Start;
use crate::storage::DataFolder;
use crate::worms::view::umpire;

#[derive(Clone, Copy, Debug)]
pub enum Input {
    Key(KeyCode),
    Pad(GamepadButton),
    Mouse(MouseButton),
}

/// One device's way round the menus.
#[derive(Clone, Copy)]
pub struct Scheme {
    pub down: Input,
    pub right: Input,
    pub confirm: Input,
    pub back: Input,
    pub pause: Input,
    pub help: Input,
}

pub const KEYBOARD: Scheme = Scheme {
    down: Input::Key(KeyCode::ArrowDown),
    right: Input::Key(KeyCode::ArrowRight),
    confirm: Input::Key(KeyCode::Enter),
    back: Input::Key(KeyCode::Escape),
    pause: Input::Key(KeyCode::Escape),
    help: Input::Key(KeyCode::F1),
};

pub const GAMEPAD: Scheme = Scheme {
    down: Input::Pad(GamepadButton::DPadDown),
    right: Input::Pad(GamepadButton::DPadRight),
    confirm: Input::Pad(GamepadButton::South),
    back: Input::Pad(GamepadButton::East),
    pause: Input::Pad(GamepadButton::Start),
    help: Input::Pad(GamepadButton::Select),
};

pub struct Couch {
    pub app: App,
    pub scheme: Scheme,
    pub home: tempfile::TempDir,
    window: Entity,
    gamepad: Entity,
}

impl Couch {
    pub fn new(start: Start, scheme: Scheme) -> Self {
        Self::seeded(0, start, scheme)
    }

    pub fn seeded(seed: u64, start: Start, scheme: Scheme) -> Self {
        let home = tempfile::tempdir().unwrap();
        let no_renderer = WgpuSettings { backends: None, ..default() };
        let mut app = App::new();
        app.add_plugins(
            engine::plugins()
                .set(RenderPlugin { render_creation: no_renderer.into(), ..default() })
                .disable::<bevy::winit::WinitPlugin>()
                .disable::<bevy::gilrs::GilrsPlugin>()
                .disable::<bevy::log::LogPlugin>(),
        );
        add_game(&mut app, DataFolder::at(home.path()), Seeds::new(seed), start);
        app.add_plugins(umpire::plugin);
        app.finish();
        app.cleanup();

        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
        let gamepad = world.spawn_empty().id();
        let connection =
            GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None };
        world.write_message(GamepadConnectionEvent::new(gamepad, connection));
        let mut couch = Self { app, scheme, home, window, gamepad };
        couch.set_frame_rate(30.0);
        couch.wait(3);
        couch
    }

    pub fn at_menu(scheme: Scheme) -> Self {
        let mut couch = Self::new(Start::Splash, scheme);
        couch.tap(scheme.confirm);
        assert_eq!(couch.screen(), Screen::Menu);
        couch
    }

    pub fn set_frame_rate(&mut self, frames_a_second: f64) {
        let frame = Duration::from_secs_f64(1.0 / frames_a_second);
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(frame));
    }

    pub fn wait(&mut self, frames: usize) {
        (0..frames).for_each(|_| self.app.update());
    }

    /// Runs frames until `words` are on the screen.
    pub fn wait_to_read(&mut self, words: &str) {
        let seen = (0..20_000).any(|_| {
            self.wait(1);
            self.reads(words)
        });
        assert!(seen, "{words:?} never came: {:?}", self.texts());
    }

    pub fn set(&mut self, input: Input, down: bool) {
        let (window, world) = (self.window, self.app.world_mut());
        let state = if down { ButtonState::Pressed } else { ButtonState::Released };
        match input {
            Input::Key(key_code) => {
                let letter = format!("{key_code:?}").strip_prefix("Key").map(str::to_lowercase);
                let logical_key = match (key_code, &letter) {
                    (KeyCode::Enter, _) => Key::Enter,
                    (KeyCode::Escape, _) => Key::Escape,
                    (_, Some(letter)) => Key::Character(letter.into()),
                    _ => Key::Unidentified(NativeKey::Unidentified),
                };
                let text = letter.map(Into::into);
                world.write_message(KeyboardInput {
                    key_code,
                    logical_key,
                    state,
                    text,
                    repeat: false,
                    window,
                });
            }
            Input::Pad(button) => {
                let change = RawGamepadButtonChangedEvent::new(self.gamepad, button, down.into());
                world.write_message(RawGamepadEvent::Button(change));
            }
            Input::Mouse(button) => {
                let event = MouseButtonInput { button, state, window };
                world.write_message(event);
                world.write_message(WindowEvent::MouseButtonInput(event));
            }
        }
    }

    pub fn move_pointer(&mut self, position: Vec2) {
        let (window, world) = (self.window, self.app.world_mut());
        world.get_mut::<Window>(window).unwrap().set_cursor_position(Some(position));
        world.write_message(WindowEvent::CursorMoved(CursorMoved {
            window,
            position,
            delta: None,
        }));
    }

    pub fn set_focus(&mut self, focused: bool) {
        self.app.world_mut().write_message(WindowFocused { window: self.window, focused });
        self.wait(2);
    }

    pub fn hold(&mut self, input: Input, frames: usize) {
        self.set(input, true);
        self.wait(frames);
        self.set(input, false);
        self.wait(1);
    }

    pub fn tap(&mut self, input: Input) {
        self.hold(input, 1);
    }

    /// Moves down the menu to the control with this label.
    pub fn focus_on(&mut self, label: &str) {
        self.wait(2);
        for _ in 0..40 {
            if self.focused_texts().iter().any(|text| text.contains(label)) {
                return;
            }
            self.tap(self.scheme.down);
        }
        panic!("no way to {label:?} on {:?}: {:?}", self.screen(), self.texts());
    }

    pub fn choose(&mut self, label: &str) {
        self.focus_on(label);
        self.tap(self.scheme.confirm);
        self.wait(2);
    }

    pub fn choose_each(&mut self, labels: &[&str]) {
        labels.iter().for_each(|label| self.choose(label));
    }

    pub fn back(&mut self) {
        self.tap(self.scheme.back);
        self.wait(2);
    }

    pub fn pause(&mut self) {
        self.tap(self.scheme.pause);
        assert_eq!(self.overlay(), Overlay::Pause);
    }

    fn focused_texts(&mut self) -> Vec<String> {
        let world = self.app.world_mut();
        let Some(control) = world.resource::<Focus>().control() else { return vec![] };
        let mut children = world.query::<&Children>();
        let parts = children.query(world);
        parts
            .iter_descendants(control)
            .filter_map(|part| Some(world.get::<Text>(part)?.0.clone()))
            .collect()
    }

    /// Every text that is showing.
    pub fn texts(&mut self) -> Vec<String> {
        let world = self.app.world_mut();
        let mut texts = world.query::<(&Text, &InheritedVisibility, &ComputedNode)>();
        let showing =
            texts.iter(world).filter(|(_, visible, node)| visible.get() && !node.is_empty());
        showing.map(|(text, ..)| text.0.clone()).collect()
    }

    pub fn reads(&mut self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    pub fn screen(&self) -> Screen {
        *self.app.world().resource::<State<Screen>>().get()
    }

    pub fn overlay(&self) -> Overlay {
        *self.app.world().resource::<State<Overlay>>().get()
    }
}
