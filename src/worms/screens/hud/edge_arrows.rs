//! Arrows at the edge of the window, each toward a place that is out of view, with its distance.

use bevy::prelude::*;
use shell::theme;
use shell::theme::{Layer, TextSize};
use shell::typography::{one_line, set_text};
use shell::widgets::set_shown;
use worms_view::on_screen::MatchOnScreen;
use worms_view::projection::Projector;
use worms_view::{ViewSet, WormsScreen};

use super::{BlocksLabels, Hud, area_of};

/// All in interface pixels.
const SIZE: Vec2 = Vec2::new(100.0, 30.0);
const HEAD: f32 = 24.0;
const MARGIN: f32 = 6.0;
const SPACING: f32 = 3.0;
/// About what a worm covers, which no arrow may hide.
const WORM_SIZE: Vec2 = Vec2::new(44.0, 50.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, place_arrows.in_set(ViewSet::Hud));
}

/// Spawn one with [`edge_arrow`], and keep its `target` up to date.
#[derive(Component)]
pub(super) struct EdgeArrow {
    /// In metres. There is no arrow while it is `None`, or in view.
    pub(super) target: Option<Vec2>,
    emblem: &'static str,
}

pub(super) fn edge_arrow(emblem: &'static str, colour: Color) -> impl Bundle {
    let pill = Node {
        display: Display::None,
        position_type: PositionType::Absolute,
        width: px(SIZE.x),
        height: px(SIZE.y),
        padding: UiRect::all(px((SIZE.y - HEAD) / 2.0)),
        border_radius: BorderRadius::MAX,
        column_gap: px(0),
        justify_content: JustifyContent::SpaceBetween,
        ..theme::row()
    };
    let disc = Node {
        width: px(HEAD),
        height: px(HEAD),
        flex_shrink: 0.0,
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::MAX,
        ..theme::row()
    };
    let head =
        (disc, BackgroundColor(colour), children![one_line("→", TextSize::Body, theme::NIGHT)]);
    let words = (
        one_line("", TextSize::Small, colour.mix(&theme::CREAM, 0.28)),
        Node { margin: UiRect::horizontal(px(7)), ..default() },
    );
    (
        (EdgeArrow { target: None, emblem }, pill, BackgroundColor(theme::PLATE)),
        (Hud, BlocksLabels, Layer::WorldLabels.z(), DespawnOnExit(WormsScreen::MATCH)),
        children![head, words],
    )
}

fn place_arrows(
    game: MatchOnScreen,
    projector: Projector,
    plates: Query<(&ComputedNode, &UiGlobalTransform), (With<BlocksLabels>, Without<EdgeArrow>)>,
    mut arrows: Query<(&EdgeArrow, &mut Node, &Children)>,
    mut parts: Query<(&mut UiTransform, Option<&mut Text>)>,
) {
    let canvas = Rect::from_corners(Vec2::ZERO, projector.canvas());
    let from = game.active_worm().map(|worm| worm.position);
    let metres_to = |arrow: &EdgeArrow| Some(arrow.target?.distance(from?).round() as u32);
    let mut arrows = Vec::from_iter(&mut arrows);
    arrows.sort_by_key(|(arrow, ..)| metres_to(arrow));

    let worms = game.worms().filter_map(|worm| projector.on_canvas(worm.position));
    let worms =
        worms.filter(|&at| canvas.contains(at)).map(|at| Rect::from_center_size(at, WORM_SIZE));
    let mut taken = Vec::from_iter(plates.iter().map(area_of).chain(worms));
    for (arrow, mut node, children) in arrows {
        let target = arrow.target.and_then(|target| projector.on_canvas(target));
        let target = target.filter(|&target| !canvas.contains(target));
        let found =
            target.and_then(|it| Some((it, find_room(it, canvas, &taken)?, metres_to(arrow)?)));
        set_shown(&mut node, found.is_some());
        let Some((target, area, metres)) = found else { continue };
        taken.push(area);

        let is_on_right = target.x > canvas.center().x;
        let flex_direction =
            if is_on_right { FlexDirection::RowReverse } else { FlexDirection::Row };
        let (left, top) = (px(area.min.x.round()), px(area.min.y.round()));
        node.set_if_neq(Node { left, top, flex_direction, ..node.clone() });
        if let Ok([(mut head, _), (_, Some(mut words))]) =
            parts.get_many_mut([children[0], children[1]])
        {
            let heading = Rot2::radians((target - area.center()).to_angle());
            head.set_if_neq(UiTransform::from_rotation(heading));
            set_text(&mut words, format!("{} {metres} m", arrow.emblem));
        }
    }
}

/// The place nearest to `target`, or else the shortest slide from there that clears `taken`.
fn find_room(target: Vec2, canvas: Rect, taken: &[Rect]) -> Option<Rect> {
    let reach = SIZE / 2.0 + MARGIN;
    let bounds = Rect { min: canvas.min + reach, max: canvas.max - reach };
    let best = target.min(bounds.max).max(bounds.min);
    let beside = |other: &Rect| {
        let (before, after) = (other.min - SIZE / 2.0 - SPACING, other.max + SIZE / 2.0 + SPACING);
        [best.with_y(before.y), best.with_y(after.y), best.with_x(before.x), best.with_x(after.x)]
    };
    let is_free = |&centre: &Vec2| {
        let area = Rect::from_center_size(centre, SIZE);
        bounds.contains(centre) && taken.iter().all(|other| other.intersect(area).is_empty())
    };
    let places = taken.iter().flat_map(beside).chain([best]).filter(is_free);
    let nearest = places.min_by(|a, b| a.distance(best).total_cmp(&b.distance(best)))?;
    Some(Rect::from_center_size(nearest, SIZE))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arrows_toward_one_corner_keep_clear_of_the_plate_there_and_of_each_other() {
        let canvas = Rect::new(0.0, 0.0, 900.0, 600.0);
        let mut taken = vec![Rect::new(658.0, 440.0, 888.0, 588.0)];
        for _ in 0..8 {
            let area = find_room(vec2(2000.0, 900.0), canvas, &taken).unwrap();
            assert_eq!(canvas.union(area), canvas);
            assert!(taken.iter().all(|other| other.intersect(area).is_empty()));
            assert!(canvas.max.x - area.max.x == MARGIN || canvas.max.y - area.max.y == MARGIN);
            taken.push(area);
        }
    }
}
