//! The first thing on screen: the logo drops in.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use shell::input::Presses;
use shell::pictures::Pictures;
use shell::screens::Screen;
use shell::theme;
use shell::theme::Layer;

use super::logo::logo;

const SPLASH_SECONDS: f32 = 1.9;
const DROP_SECONDS: f32 = 0.6;
const LOGO_WIDTH: f32 = 600.0;
const DROP_PIXELS: f32 = 90.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::SPLASH), spawn_splash);
    app.add_systems(Update, (drop_logo, leave_splash).chain().run_if(in_state(Screen::SPLASH)));
}

#[derive(Component)]
struct Splash(Timer);

#[derive(Component)]
struct Dropping;

fn spawn_splash(mut commands: Commands, pictures: Res<Pictures>) {
    commands.spawn((
        Splash(Timer::from_seconds(SPLASH_SECONDS, TimerMode::Once)),
        DespawnOnExit(Screen::SPLASH),
        theme::full_screen(),
        BackgroundColor(theme::TEAL),
        Layer::Menu.z(),
        children![(Dropping, logo(&pictures, LOGO_WIDTH))],
    ));
}

fn drop_logo(
    time: Res<Time>,
    mut splash: Single<&mut Splash>,
    mut logo: Single<&mut UiTransform, With<Dropping>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    redraw.write(RequestRedraw);
    let progress = splash.0.tick(time.delta()).elapsed_secs() / DROP_SECONDS;
    let fallen = EaseFunction::BounceOut.sample_clamped(progress);
    logo.translation = Val2::px(0.0, (fallen - 1.0) * DROP_PIXELS);
    logo.scale = Vec2::splat(EaseFunction::CubicOut.sample_clamped(progress * 3.0));
}

fn leave_splash(
    splash: Single<&Splash>,
    presses: Res<Presses>,
    mut next: ResMut<NextState<Screen>>,
) {
    if splash.0.is_finished() || presses.any_fresh() {
        next.set(Screen::MENU);
    }
}
