//! Short messages that slide in at the corner of the window.

use std::collections::VecDeque;
use std::io::Write;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::theme::{self, Layer, TextSize};
use super::typography::text;
use crate::storage::printable;

const NEWS_SECONDS: f32 = 4.5;
const PROBLEM_SECONDS: f32 = 9.0;
const SLIDE_SECONDS: f32 = 0.3;
const WIDTH: f32 = 330.0;
const MOST_AT_ONCE: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Toast>();
    app.add_systems(Startup, spawn_list);
    app.add_systems(Update, (show_toasts, slide_toasts).chain());
}

#[derive(Message, Clone, Debug)]
pub(crate) struct Toast {
    title: String,
    body: String,
    is_problem: bool,
}

impl Toast {
    pub(crate) fn news(title: impl Into<String>, body: impl Into<String>) -> Self {
        Self { title: title.into(), body: body.into(), is_problem: false }
    }

    /// Stays longer, and goes to standard error as well.
    pub(crate) fn problem(title: impl Into<String>, cause: impl ToString) -> Self {
        Self { title: title.into(), body: printable(&cause.to_string()), is_problem: true }
    }
}

#[derive(Component)]
struct ToastList;

#[derive(Component)]
struct Shown(Timer);

fn spawn_list(mut commands: Commands) {
    let corner = Node {
        position_type: PositionType::Absolute,
        right: theme::MARGIN,
        top: px(76),
        width: px(WIDTH),
        ..theme::column()
    };
    commands.spawn((ToastList, corner, Layer::Toast.z()));
}

fn show_toasts(
    mut commands: Commands,
    mut toasts: MessageReader<Toast>,
    mut waiting: Local<VecDeque<Toast>>,
    list: Single<Entity, With<ToastList>>,
    shown: Query<(), With<Shown>>,
) {
    for toast in toasts.read() {
        debug!("toast: {}", toast.title);
        if toast.is_problem {
            let _no_terminal = writeln!(std::io::stderr(), "{}: {}", toast.title, toast.body);
        }
        waiting.push_back(toast.clone());
    }
    let room = MOST_AT_ONCE.saturating_sub(shown.count()).min(waiting.len());
    for toast in waiting.drain(..room) {
        let (seconds, accent) = match toast.is_problem {
            true => (PROBLEM_SECONDS, theme::CORAL),
            false => (NEWS_SECONDS, theme::GOLD),
        };
        commands.spawn((
            Shown(Timer::from_seconds(seconds, TimerMode::Once)),
            ChildOf(*list),
            Node {
                padding: UiRect::axes(px(14), px(10)),
                border: UiRect::all(px(3)),
                border_radius: theme::CONTROL_CORNERS,
                row_gap: px(2),
                ..theme::column()
            },
            BackgroundColor(theme::CREAM),
            BorderColor::all(accent),
            children![
                text(toast.title, TextSize::Body, theme::INK),
                (
                    text(toast.body, TextSize::Small, theme::FADED_INK),
                    TextLayout::linebreak(LineBreak::WordOrCharacter),
                    Node { max_width: px(WIDTH - 34.0), ..default() },
                ),
            ],
        ));
    }
}

fn slide_toasts(
    mut commands: Commands,
    time: Res<Time<Real>>,
    mut toasts: Query<(Entity, &mut Shown, &mut UiTransform)>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for (entity, mut shown, mut transform) in &mut toasts {
        redraw.write(RequestRedraw);
        // The frame that wakes the game has the whole sleep as its delta.
        shown.0.tick(time.delta().min(Duration::from_secs_f32(SLIDE_SECONDS)));
        let from_edge = shown.0.elapsed_secs().min(shown.0.remaining_secs()) / SLIDE_SECONDS;
        let hidden = 1.0 - EaseFunction::CubicOut.sample_clamped(from_edge);
        transform.translation = Val2::px(hidden * WIDTH * 1.1, 0.0);
        if shown.0.is_finished() {
            commands.entity(entity).despawn();
        }
    }
}
