//! The first thing on screen: the title drops in, tile by tile.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use crate::shell::input::Presses;
use crate::shell::screens::Screen;
use crate::shell::theme::{self, Layer, TextSize};
use crate::shell::typography::{drop_shadow, text};

const SPLASH_SECONDS: f32 = 1.9;
const DROP_SECONDS: f32 = 0.6;
const SECONDS_BETWEEN_DROPS: f32 = 0.14;
const DROP_PIXELS: f32 = 90.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::SPLASH), spawn_splash);
    app.add_systems(Update, (drop_tiles, leave_splash).chain().run_if(in_state(Screen::SPLASH)));
}

#[derive(Component)]
struct Splash(Timer);

/// Its place in the order of dropping.
#[derive(Component)]
struct LogoTile(u8);

/// The name of the game, on two lines.
pub(super) fn title() -> impl Bundle {
    let word = |words, colour| (text(words, TextSize::Title, colour), drop_shadow(4.0));
    (
        Node {
            align_items: AlignItems::Center,
            flex_direction: FlexDirection::Column,
            ..default()
        },
        children![
            word("Noughts", theme::CREAM),
            (word("& Craters", theme::GOLD), Node { margin: UiRect::top(px(-14)), ..default() })
        ],
    )
}

fn spawn_splash(mut commands: Commands) {
    let tile = |order, glyph, colour| {
        let square = Node {
            width: px(92),
            height: px(92),
            border: UiRect::bottom(px(7)),
            border_radius: theme::PANEL_CORNERS,
            justify_content: JustifyContent::Center,
            ..theme::row()
        };
        let face = (BackgroundColor(theme::CREAM), BorderColor::all(theme::TAN));
        (LogoTile(order), square, face, children![text(glyph, TextSize::Title, colour)])
    };
    commands.spawn((
        Splash(Timer::from_seconds(SPLASH_SECONDS, TimerMode::Once)),
        DespawnOnExit(Screen::SPLASH),
        theme::full_screen(),
        Layer::Menu.z(),
        children![
            (
                theme::row(),
                children![
                    tile(0, "O", theme::TEAL),
                    tile(1, "✗", theme::CORAL),
                    tile(2, "☀", theme::DEEP_GOLD)
                ]
            ),
            title(),
        ],
    ));
}

fn drop_tiles(
    time: Res<Time>,
    mut splash: Single<&mut Splash>,
    mut tiles: Query<(&LogoTile, &mut UiTransform)>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    redraw.write(RequestRedraw);
    let elapsed = splash.0.tick(time.delta()).elapsed_secs();
    for (tile, mut transform) in &mut tiles {
        let progress = (elapsed - f32::from(tile.0) * SECONDS_BETWEEN_DROPS) / DROP_SECONDS;
        let fallen = EaseFunction::BounceOut.sample_clamped(progress);
        transform.translation = Val2::px(0.0, (fallen - 1.0) * DROP_PIXELS);
        transform.scale = Vec2::splat(EaseFunction::CubicOut.sample_clamped(progress * 3.0));
    }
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
