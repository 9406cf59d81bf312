//! Cards that hold controls, and plates that hold text over a game.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::menu::{Dismissed, Menu};
use super::scrolling::Scrolls;
use crate::canvas::{ByTouch, Canvas};
use crate::screens::{Overlay, close_overlay};
use crate::settings::Settings;
use crate::theme;
use crate::theme::{Layer, TextSize};
use crate::typography::text;

const RISE_SECONDS: f32 = 0.22;
const RISE_PIXELS: f32 = 26.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, raise_panels);
}

/// How far a panel has come into place, from 0 to 1.
#[derive(Component)]
struct Rising(f32);

/// A cream card that lays its children out in a column.
pub fn panel(width: f32) -> impl Bundle {
    (
        Node {
            width: px(width),
            padding: UiRect::axes(px(20), px(16)),
            border: UiRect::bottom(px(6)),
            border_radius: theme::PANEL_CORNERS,
            ..theme::column()
        },
        BackgroundColor(theme::CREAM),
        BorderColor::all(theme::TAN),
        Pickable::default(),
        (Rising(0.0), Scrolls, ByTouch::any(fit_screen)),
    )
}

fn fit_screen(panel: &mut Node, canvas: Canvas) {
    (panel.max_width, panel.max_height) = (percent(100), percent(100));
    panel.overflow = Overflow::scroll_y();
    panel.overflow_clip_margin = OverflowClipMargin::padding_box();
    if canvas.is_low() {
        (panel.padding, panel.row_gap) = (UiRect::axes(px(20), px(10)), px(5));
    }
}

/// A dark backing for text over a game, laid out as `layout` says.
pub fn plate(layout: Node) -> impl Bundle {
    let padding = UiRect::axes(px(12), px(8));
    (
        Node { padding, border_radius: theme::CONTROL_CORNERS, ..layout },
        BackgroundColor(theme::PLATE),
    )
}

/// A [`Menu`] of one titled panel in the middle of a dimmed window. Give it a `DespawnOnExit`, and
/// observe [`Dismissed`].
pub fn spawn_dialog<'a>(
    commands: &'a mut Commands,
    title: &str,
    width: f32,
    fill: impl FnOnce(&mut ChildSpawnerCommands),
) -> EntityCommands<'a> {
    let mut root = commands.spawn((
        Menu,
        theme::full_screen(),
        BackgroundColor(theme::SCRIM),
        Pickable::default(),
        Layer::Menu.z(),
    ));
    root.with_children(|root| {
        root.spawn(panel(width)).with_children(|panel| {
            let centred = Node { align_self: AlignSelf::Center, ..default() };
            panel.spawn((text(title, TextSize::Heading, theme::INK), centred));
            fill(panel);
        });
    });
    root
}

/// A dialog that lives as long as `overlay`, and closes it when dismissed.
pub(crate) fn spawn_overlay(
    commands: &mut Commands,
    overlay: Overlay,
    title: &str,
    width: f32,
    fill: impl FnOnce(&mut ChildSpawnerCommands),
) {
    spawn_dialog(commands, title, width, fill)
        .insert((DespawnOnExit(overlay), Layer::Overlay.z()))
        .observe(close_overlay::<Dismissed>);
}

fn raise_panels(
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    mut panels: Query<(&mut Rising, &mut UiTransform)>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for (mut rising, mut transform) in panels.iter_mut().filter(|(rising, _)| rising.0 < 1.0) {
        rising.0 += if settings.reduced_motion { 1.0 } else { time.delta_secs() / RISE_SECONDS };
        let left = 1.0 - EaseFunction::BackOut.sample_clamped(rising.0);
        transform.translation = Val2::px(0.0, left * RISE_PIXELS);
        redraw.write(RequestRedraw);
    }
}
