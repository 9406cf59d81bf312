//! Short messages that pop up where they hide no button.

use std::collections::VecDeque;
use std::io::Write;
use std::time::Duration;

use bevy::prelude::*;
use bevy::ui_widgets::Button;
use bevy::window::RequestRedraw;
use store::printable;

use super::theme::{self, Layer, TextSize, area_of};
use super::typography::text;

const NEWS_SECONDS: f32 = 4.5;
const PROBLEM_SECONDS: f32 = 9.0;
const POP_SECONDS: f32 = 0.2;
/// All in interface pixels. The usual top is under a match's team cards.
const WIDTH: f32 = 330.0;
const USUAL_TOP: f32 = 76.0;
const EDGE: f32 = 6.0;
const SEARCH_STEP: usize = 4;
const MOST_AT_ONCE: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Toast>();
    app.add_systems(Update, (show_toasts, place_toasts, pop_toasts).chain());
}

#[derive(Message, Clone, Debug)]
pub struct Toast {
    title: String,
    body: String,
    is_problem: bool,
}

impl Toast {
    pub fn news(title: impl Into<String>, body: impl Into<String>) -> Self {
        Self { title: title.into(), body: body.into(), is_problem: false }
    }

    /// Stays longer, and goes to standard error as well.
    pub fn problem(title: impl Into<String>, cause: impl ToString) -> Self {
        Self { title: title.into(), body: printable(&cause.to_string()), is_problem: true }
    }
}

#[derive(Component)]
struct Shown {
    timer: Timer,
    /// Known once it has been laid out.
    area: Option<Rect>,
}

fn show_toasts(
    mut commands: Commands,
    mut toasts: MessageReader<Toast>,
    mut waiting: Local<VecDeque<Toast>>,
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
            Shown { timer: Timer::from_seconds(seconds, TimerMode::Once), area: None },
            Layer::Toast.z(),
            Node {
                position_type: PositionType::Absolute,
                width: px(WIDTH),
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

fn place_toasts(
    (window, scale): (Single<&Window>, Res<UiScale>),
    buttons: Query<((&ComputedNode, &UiGlobalTransform), &InheritedVisibility), With<Button>>,
    mut toasts: Query<(&mut Shown, &ComputedNode, &mut Node)>,
) {
    let canvas = window.size() / scale.0;
    let seen = buttons.iter().filter(|(_, visibility)| visibility.get());
    let buttons = Vec::from_iter(seen.map(|(layout, _)| area_of(layout)));
    let mut oldest_first = Vec::from_iter(toasts.iter_mut().filter(|(_, it, _)| !it.is_empty()));
    oldest_first.sort_by_key(|(shown, ..)| std::cmp::Reverse(shown.timer.elapsed()));
    let mut taken = buttons;
    for (mut shown, computed, mut node) in oldest_first {
        let size = computed.size() * computed.inverse_scale_factor();
        let area = clearest_place(size, shown.area, canvas, &taken);
        if shown.area.replace(area) != Some(area) {
            (node.left, node.top) = (px(area.min.x), px(area.min.y));
        }
        taken.push(area.inflate(EDGE));
    }
}

/// Where it is if that is clear. Or else the first clear place on the right, the left or the middle.
fn clearest_place(size: Vec2, now: Option<Rect>, canvas: Vec2, taken: &[Rect]) -> Rect {
    let last = (canvas - size - EDGE).max(Vec2::splat(EDGE));
    let from_the_top = (EDGE as usize..=last.y as usize).step_by(SEARCH_STEP).map(|top| top as f32);
    let lower = from_the_top.clone().filter(|&top| top >= USUAL_TOP);
    let tops = lower.chain(from_the_top.filter(|&top| top < USUAL_TOP));
    let column = |left: f32| tops.clone().map(move |top| vec2(left, top));
    let stays = now.map(|area| area.min).filter(|corner| corner.cmple(last).all());
    let corners =
        stays.into_iter().chain([last.x, EDGE, last.x / 2.0].into_iter().flat_map(column));
    let hidden = |area: &Rect| {
        let overlaps = taken.iter().map(|other| other.intersect(*area).size().element_product());
        overlaps.sum::<f32>() as u32
    };
    let places = corners.map(|corner| Rect::from_corners(corner, corner + size));
    places.min_by_key(hidden).unwrap_or_default()
}

fn pop_toasts(
    mut commands: Commands,
    time: Res<Time<Real>>,
    mut toasts: Query<(Entity, &mut Shown, &mut UiTransform)>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for (entity, mut shown, mut transform) in &mut toasts {
        redraw.write(RequestRedraw);
        // The frame that wakes the game has the whole sleep as its delta.
        shown.timer.tick(time.delta().min(Duration::from_secs_f32(1.5 * POP_SECONDS)));
        let from_end = shown.timer.elapsed_secs().min(shown.timer.remaining_secs());
        let size = EaseFunction::CubicOut.sample_clamped(from_end / POP_SECONDS);
        transform.scale = Vec2::splat(if shown.area.is_some() { size.max(0.01) } else { 0.01 });
        if shown.timer.is_finished() {
            commands.entity(entity).despawn();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_toast_keeps_off_the_buttons_and_stays_put_while_it_can() {
        let (size, canvas) = (vec2(WIDTH, 60.0), theme::SMALLEST_CANVAS);
        let usual = clearest_place(size, None, canvas, &[]);
        assert_eq!(usual.max.x, canvas.x - EDGE);
        let buttons = [Rect::new(20.0, 70.0, 880.0, 590.0)];
        let moved = clearest_place(size, Some(usual), canvas, &buttons);
        assert!(moved.intersect(buttons[0]).is_empty(), "{moved:?}");
        assert_eq!(clearest_place(size, Some(moved), canvas, &[]), moved);
    }
}
