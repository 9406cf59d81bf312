//! Where the player is: one screen, and perhaps an overlay on top of it.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::theme::{self, Layer};

const CURTAIN_SECONDS: f32 = 0.35;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Overlay>().init_resource::<Overlays>();
    app.add_systems(Update, (raise_curtain, lift_curtain).chain());
    app.add_systems(PostUpdate, show_top_overlay.run_if(resource_changed::<Overlays>));
    app.add_systems(Last, close_overlays.run_if(on_message::<StateTransitionEvent<Screen>>));
}

#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Screen {
    Splash,
    Menu,
    TicTacToeSetup,
    TicTacToe,
    Training,
    WormsSetup,
    Worms,
    Replays,
    Achievements,
}

impl Screen {
    pub(super) fn can_pause(self) -> bool {
        matches!(self, Self::TicTacToe | Self::Worms)
    }
}

/// Game time stands still under every overlay. Change it through [`Overlays`].
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Overlay {
    #[default]
    None,
    Pause,
    Help,
    Settings,
    Bindings,
}

/// The open overlays, so that closing one returns to the one that opened it.
#[derive(Resource, Default)]
pub(crate) struct Overlays(Vec<Overlay>);

impl Overlays {
    pub(crate) fn open(&mut self, overlay: Overlay) {
        if !self.0.contains(&overlay) {
            self.0.push(overlay);
        }
    }

    pub(super) fn close(&mut self) {
        self.0.pop();
    }
}

/// An observer that goes to `screen`. Going to the present screen starts it afresh.
pub(crate) fn go_to<E: EntityEvent>(screen: Screen) -> impl Fn(On<E>, ResMut<NextState<Screen>>) {
    move |_, mut next| next.set(screen)
}

/// An observer that opens `overlay`.
pub(crate) fn open<E: EntityEvent>(overlay: Overlay) -> impl Fn(On<E>, ResMut<Overlays>) {
    move |_, mut overlays| overlays.open(overlay)
}

pub(crate) fn close_overlay<E: EntityEvent>(_: On<E>, mut overlays: ResMut<Overlays>) {
    overlays.close();
}

fn show_top_overlay(
    overlays: Res<Overlays>,
    mut next: ResMut<NextState<Overlay>>,
    mut time: ResMut<Time<Virtual>>,
) {
    let top = overlays.0.last().copied().unwrap_or_default();
    debug!("overlay: {top:?}");
    NextState::set_if_neq(&mut next, top);
    if top == Overlay::None { time.unpause() } else { time.pause() }
}

fn close_overlays(mut overlays: ResMut<Overlays>) {
    overlays.0.clear();
}

/// Covers a new screen for a moment, so that nothing pops in.
#[derive(Component)]
struct Curtain(Timer);

fn raise_curtain(mut commands: Commands, mut changes: MessageReader<StateTransitionEvent<Screen>>) {
    if let Some(screen) = changes.read().last().and_then(|change| change.entered) {
        debug!("screen: {screen:?}");
        commands.spawn((
            Curtain(Timer::from_seconds(CURTAIN_SECONDS, TimerMode::Once)),
            theme::full_screen(),
            BackgroundColor(theme::NIGHT),
            Layer::Curtain.z(),
        ));
    }
}

fn lift_curtain(
    mut commands: Commands,
    time: Res<Time<Real>>,
    mut curtains: Query<(Entity, &mut Curtain, &mut BackgroundColor)>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for (entity, mut curtain, mut colour) in &mut curtains {
        redraw.write(RequestRedraw);
        colour.0.set_alpha(curtain.0.fraction_remaining());
        if curtain.0.tick(time.delta()).is_finished() {
            commands.entity(entity).despawn();
        }
    }
}
