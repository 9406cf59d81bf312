//! The seven-segment turn clock. Its colour tells a turn from a retreat.

use bevy::prelude::*;
use shell::theme;
use shell::theme::TextSize;
use shell::typography::{set_text, text};
use shell::widgets::{plate, set_shown};
use worms_sim::{Phase, Ticks};
use worms_view::ViewSet;
use worms_view::on_screen::MatchOnScreen;

use super::BlocksLabels;

/// For each digit, a bit for each lit segment, in the order of [`SEGMENTS`].
const DIGITS: [u8; 10] = [0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F];
/// Between turns.
const DASH: u8 = 0x40;
/// Left, top, width and height: clockwise from the top, and then the middle.
const SEGMENTS: [[u8; 4]; 7] = [
    [5, 0, 18, 6],
    [22, 4, 6, 19],
    [22, 25, 6, 19],
    [5, 42, 18, 6],
    [0, 25, 6, 19],
    [0, 4, 6, 19],
    [5, 21, 18, 6],
];
const URGENT_SECONDS: u32 = 5;
const ROUNDS_OF_WARNING: u32 = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (light_segments, caption_clock).in_set(ViewSet::Hud));
}

#[derive(Component)]
struct Segment {
    /// 1, 10 or 100.
    place: u32,
    bit: u8,
}

/// The digit that only the longest turns need.
#[derive(Component)]
struct Hundreds;

#[derive(Component)]
struct ClockCaption;

pub(super) fn spawn(hud: &mut ChildSpawnerCommands) {
    let layout = Node {
        min_width: px(96),
        align_items: AlignItems::Center,
        row_gap: px(4),
        ..theme::column()
    };
    let digits = Node { column_gap: px(6), margin: UiRect::top(px(3)), ..default() };
    hud.spawn((
        plate(layout),
        BlocksLabels,
        children![
            (digits, children![(Hundreds, digit(100)), digit(10), digit(1)]),
            (ClockCaption, text("", TextSize::Tiny, theme::FADED_CREAM)),
        ],
    ));
}

fn digit(place: u32) -> impl Bundle {
    let segment = move |(bit, area): (u8, [u8; 4])| {
        let [left, top, width, height] = area.map(|pixels| px(f32::from(pixels)));
        let (position_type, border_radius) = (PositionType::Absolute, BorderRadius::MAX);
        let bar = Node { position_type, left, top, width, height, border_radius, ..default() };
        (Segment { place, bit }, bar)
    };
    let segments = SpawnIter((0..).zip(SEGMENTS).map(segment));
    (Node { width: px(28), height: px(48), ..default() }, Children::spawn(segments))
}

fn light_segments(
    game: MatchOnScreen,
    mut segments: Query<(&Segment, &mut BackgroundColor)>,
    mut hundreds: Single<&mut Node, With<Hundreds>>,
) {
    let seconds = game.clock().map(|left| left.0.div_ceil(Ticks::PER_SECOND));
    let is_retreat = matches!(game.phase(), Phase::Retreat { .. });
    let colour = match seconds {
        None => theme::FADED_CREAM,
        _ if is_retreat => theme::ICE,
        Some(..=URGENT_SECONDS) => theme::CORAL,
        _ => theme::GOLD,
    };
    for (&Segment { place, bit }, mut background) in &mut segments {
        let is_lit = lit_segments(seconds, place) >> bit & 1 == 1;
        background.set_if_neq(BackgroundColor(if is_lit { colour } else { Color::NONE }));
    }
    // It keeps its room all match, or the touch keys beside it would move.
    set_shown(&mut hundreds, game.setup().turn_time >= 100);
}

fn lit_segments(seconds: Option<u32>, place: u32) -> u8 {
    match (seconds, place) {
        (None | Some(..100), 100) => 0,
        (None, _) => DASH,
        (Some(seconds), _) => DIGITS[(seconds / place % 10) as usize],
    }
}

fn caption_clock(game: MatchOnScreen, mut caption: Single<&mut Text, With<ClockCaption>>) {
    let words = match game.rounds_to_sudden_death() {
        _ if matches!(game.phase(), Phase::Retreat { .. }) => "Retreat!".into(),
        0 => "Flooding".into(),
        rounds @ ..=ROUNDS_OF_WARNING => format!("Flood in {rounds}"),
        // A mission counts only the player's own.
        _ if let Some(attempt) = game.session().attempt() => {
            format!("Turn {}", attempt.turns().max(1))
        }
        _ => format!("Turn {}", game.turn() + 1),
    };
    set_text(&mut caption, words);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hundreds_are_dark_under_a_hundred_seconds_and_between_turns() {
        let face = |seconds| [100, 10, 1].map(|place| lit_segments(seconds, place));
        assert_eq!(face(Some(100)), [DIGITS[1], DIGITS[0], DIGITS[0]]);
        assert_eq!(face(Some(99)), [0, DIGITS[9], DIGITS[9]]);
        assert_eq!(face(None), [0, DASH, DASH]);
    }
}
