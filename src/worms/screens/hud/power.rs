//! The power of a person's shot, with a mark at the power that this worm last used.

use bevy::prelude::*;
use shell::canvas::Canvas;
use shell::theme;
use shell::theme::TextSize;
use shell::typography::{one_line, set_text};
use shell::widgets::{plate, set_shown};
use worms_sim::{Charge, Usage};
use worms_view::ViewSet;
use worms_view::camera::CameraMode;
use worms_view::last_shots::LastShots;
use worms_view::on_screen::{MatchOnScreen, Viewer};

use super::{BlocksLabels, set_fill};

/// In interface pixels.
const BAR_HEIGHT: f32 = 20.0;
const MARK_WIDTH: f32 = 4.0;
const MARK_OVERHANG: f32 = 3.0;
const TRACK: Color = Color::srgba(1.0, 1.0, 1.0, 0.07);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (move_parts, show_figures).in_set(ViewSet::Hud));
}

#[derive(Component)]
enum Part {
    Plate,
    Fill,
    Mark,
}

#[derive(Component)]
enum Figure {
    Now,
    Last,
}

pub(super) fn spawn(hud: &mut ChildSpawnerCommands) {
    let figures = (
        Node { justify_content: JustifyContent::SpaceBetween, ..theme::row() },
        children![
            (Figure::Now, one_line("", TextSize::Small, theme::CREAM)),
            (Figure::Last, one_line("", TextSize::Small, theme::FADED_CREAM)),
        ],
    );
    let layout = Node { display: Display::None, row_gap: px(6), ..theme::column() };
    hud.spawn((Part::Plate, plate(layout), BlocksLabels, children![figures, track()]));
}

fn track() -> impl Bundle {
    let border_radius = BorderRadius::all(px(6));
    let upright = |at: f32, width: f32, overhang: f32| Node {
        position_type: PositionType::Absolute,
        left: percent(at),
        top: px(-overhang),
        bottom: px(-overhang),
        width: px(width),
        margin: UiRect::left(px(-width / 2.0)),
        border_radius,
        ..default()
    };
    let quarter = |at| (upright(at, 2.0, 0.0), BackgroundColor(theme::PLATE));
    let mark = (
        (Part::Mark, upright(0.0, MARK_WIDTH, MARK_OVERHANG), BackgroundColor(theme::CREAM)),
        Outline::new(px(1), px(0), theme::NIGHT),
    );
    (
        (Node { height: px(BAR_HEIGHT), border_radius, ..default() }, BackgroundColor(TRACK)),
        children![
            (Part::Fill, Node { border_radius, ..default() }, BackgroundColor(theme::GOLD)),
            quarter(25.0),
            quarter(50.0),
            quarter(75.0),
            mark,
        ],
    )
}

fn move_parts(
    (game, viewer, shots): (MatchOnScreen, Viewer, Res<LastShots>),
    (mode, canvas): (Res<CameraMode>, Res<Canvas>),
    mut parts: Query<(&Part, &mut Node, &mut BackgroundColor)>,
) {
    let would_hide_land =
        (*mode == CameraMode::WholeMap || canvas.is_low()) && game.charge().is_none();
    let is_wanted = (viewer.plays(game.active().team()) || game.session().is_solutions_turn())
        && game.outcome().is_none()
        && !would_hide_land
        && game.weapon_in_hand().usage == Usage::Charged;
    let power = game.charge().map_or(0.0, Charge::fraction);
    let last = shots.of(game.active()).map(|shot| shot.charge.fraction());
    for (part, mut node, mut colour) in &mut parts {
        match part {
            Part::Plate => set_shown(&mut node, is_wanted),
            Part::Fill => {
                set_fill(&mut node, power);
                colour.set_if_neq(BackgroundColor(theme::GOLD.mix(&theme::CORAL, power)));
            }
            Part::Mark => {
                set_shown(&mut node, last.is_some());
                let left = percent(last.unwrap_or_default() * 100.0);
                node.map_unchanged(|node| &mut node.left).set_if_neq(left);
            }
        }
    }
}

fn show_figures(
    game: MatchOnScreen,
    shots: Res<LastShots>,
    mut figures: Query<(&Figure, &mut Text)>,
) {
    let reading = |name: &str, charge: Charge| format!("{name} {:.0}%", charge.fraction() * 100.0);
    for (figure, mut text) in &mut figures {
        let words = match figure {
            Figure::Now => game.charge().map_or("Power".into(), |now| reading("Power", now)),
            Figure::Last => {
                let last = shots.of(game.active());
                last.map(|shot| reading("last", shot.charge)).unwrap_or_default()
            }
        };
        set_text(&mut text, words);
    }
}
