//! Where the player is: one screen, and perhaps an overlay on top of it.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use table::ClockPolicy;

use super::ShellSet;
use super::theme::{self, Layer};

const FADE_SECONDS: f32 = 0.35;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Overlay>().init_resource::<Overlays>().init_resource::<ClockOnScreen>();
    app.add_systems(Update, (start_fade, fade_in).chain());
    // Before the states change, so that the game plays no frame under an overlay that was asked for.
    let has_changed = resource_changed::<Overlays>;
    app.add_systems(PreUpdate, show_top_overlay.run_if(has_changed).in_set(ShellSet::Overlays));
    app.add_systems(Last, close_overlays.run_if(on_message::<StateTransitionEvent<Screen>>));
}

/// Each game declares constants for screens of its own.
#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Screen {
    name: &'static str,
    pub(super) can_pause: bool,
    pub(super) is_wide: bool,
}

impl Screen {
    pub const SPLASH: Self = Self::menu("Splash");
    pub const MENU: Self = Self::menu("Menu");
    pub const ACHIEVEMENTS: Self = Self::menu("Achievements");
    pub const FRIENDS: Self = Self::menu("Friends");
    pub const LOBBY: Self = Self::menu("Lobby");

    pub const fn menu(name: &'static str) -> Self {
        Self { name, can_pause: false, is_wide: false }
    }

    /// One that the pause menu can open over.
    pub const fn game(name: &'static str) -> Self {
        Self { name, can_pause: true, is_wide: false }
    }

    /// One for which a phone must be on its side.
    pub const fn wide(self) -> Self {
        Self { is_wide: true, ..self }
    }
}

/// The policy of the session on screen. A game sets it as its screen opens.
#[derive(Resource, Default, Deref)]
pub struct ClockOnScreen(pub ClockPolicy);

/// Game time stands still under every overlay, if [`ClockOnScreen`] lets it. Change it through [`Overlays`].
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Overlay {
    #[default]
    None,
    Pause,
    Help,
    Settings,
    Bindings,
    Turning,
}

/// The open overlays, so that closing one returns to the one that opened it.
#[derive(Resource, Default)]
pub struct Overlays(Vec<Overlay>);

impl Overlays {
    pub fn open(&mut self, overlay: Overlay) {
        if !self.0.contains(&overlay) {
            self.0.push(overlay);
        }
    }

    pub(super) fn close(&mut self) {
        self.0.pop();
    }

    pub(super) fn top(&self) -> Overlay {
        self.0.last().copied().unwrap_or_default()
    }
}

/// An observer that goes to `screen`. Going to the present screen starts it afresh.
pub fn go_to<E: EntityEvent>(screen: Screen) -> impl Fn(On<E>, ResMut<NextState<Screen>>) {
    move |_, mut next| next.set(screen)
}

/// An observer that opens `overlay`.
pub fn open<E: EntityEvent>(overlay: Overlay) -> impl Fn(On<E>, ResMut<Overlays>) {
    move |_, mut overlays| overlays.open(overlay)
}

pub fn close_overlay<E: EntityEvent>(_: On<E>, mut overlays: ResMut<Overlays>) {
    overlays.close();
}

fn show_top_overlay(
    (overlays, clock): (Res<Overlays>, Res<ClockOnScreen>),
    mut next: ResMut<NextState<Overlay>>,
    mut time: ResMut<Time<Virtual>>,
    mut game_time: ResMut<Time>,
) {
    let top = overlays.top();
    debug!("overlay: {top:?}");
    NextState::set_if_neq(&mut next, top);
    if top == Overlay::None || !clock.waits_for_viewer() {
        time.unpause();
    } else {
        time.pause();
        // This frame's time was counted before the pause.
        time.advance_by(Duration::ZERO);
        *game_time = time.as_generic();
    }
}

fn close_overlays(mut overlays: ResMut<Overlays>) {
    overlays.0.clear();
}

/// Covers a new screen for a moment, so that nothing pops in.
#[derive(Component)]
struct Fade(Timer);

fn start_fade(mut commands: Commands, mut changes: MessageReader<StateTransitionEvent<Screen>>) {
    if let Some(screen) = changes.read().last().and_then(|change| change.entered) {
        debug!("screen: {}", screen.name);
        commands.spawn((
            Fade(Timer::from_seconds(FADE_SECONDS, TimerMode::Once)),
            theme::full_screen(),
            BackgroundColor(theme::NIGHT),
            Layer::Fade.z(),
        ));
    }
}

fn fade_in(
    mut commands: Commands,
    time: Res<Time<Real>>,
    mut fades: Query<(Entity, &mut Fade, &mut BackgroundColor)>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for (entity, mut fade, mut colour) in &mut fades {
        redraw.write(RequestRedraw);
        colour.0.set_alpha(fade.0.fraction_remaining());
        if fade.0.tick(time.delta()).is_finished() {
            commands.entity(entity).despawn();
        }
    }
}

/// A node that a game leaves empty on the screen of an online game, for the room to fill.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomSlot {
    /// A column for the chat, offers, and who is away. It grows and shrinks.
    Corner,
    /// For one or two, which stay as they are.
    Buttons,
    /// The ways on from a result.
    Result,
    /// A text, for the time that this side has left.
    Clock(usize),
}
