//! For a spectator: the whole map in a corner, with every worm and what the camera shows.

use bevy::prelude::*;

use super::BlocksLabels;
use crate::shell::theme;
use crate::shell::widgets::set_shown;
use crate::worms::sim::{MatchSetup, WormId};
use crate::worms::view::camera::{CameraMode, Picture};
use crate::worms::view::land_sketch::sketch_land;
use crate::worms::view::on_screen::{MatchOnScreen, Viewer};
use crate::worms::view::{ViewSet, team_colour, visible_if};

/// In interface pixels. A very long map is drawn higher than it is.
const WIDTH: f32 = 220.0;
const HEIGHTS: [f32; 2] = [44.0, 80.0];
const DOT: f32 = 7.0;
const CROWDED_DOT: f32 = 5.0;
const CROWD: usize = 40;

pub(super) fn plugin(app: &mut App) {
    let draw = (draw_land, move_dots, outline_picture).run_if(is_shown);
    app.add_systems(Update, (show, spawn_dots, draw).chain().in_set(ViewSet::Hud));
}

#[derive(Component, Default)]
struct Minimap {
    /// The number of edits and the height of the water that it shows.
    drawn: Option<(usize, f32)>,
}

#[derive(Component)]
struct Frame;

#[derive(Component)]
struct Dot(WormId);

#[derive(Component)]
struct PictureOutline;

pub(super) fn spawn(hud: &mut ChildSpawnerCommands) {
    let rim = Node {
        display: Display::None,
        padding: UiRect::all(px(4)),
        border_radius: BorderRadius::all(px(7)),
        ..default()
    };
    let outline =
        Node { position_type: PositionType::Absolute, border: UiRect::all(px(1)), ..default() };
    let map = (
        (Minimap::default(), ImageNode::default().with_mode(NodeImageMode::Stretch)),
        Node { overflow: Overflow::clip(), ..default() },
        children![(PictureOutline, outline, BorderColor::all(theme::NIGHT))],
    );
    hud.spawn((Frame, BlocksLabels, rim, BackgroundColor(theme::PLATE), children![map]));
}

fn is_shown(frames: Query<&Node, With<Frame>>) -> bool {
    frames.iter().any(|frame| frame.display != Display::None)
}

fn show(viewer: Viewer, mode: Res<CameraMode>, mut frame: Single<&mut Node, With<Frame>>) {
    set_shown(&mut frame, viewer.may_direct() && *mode != CameraMode::WholeMap);
}

fn size_of(map: Vec2) -> Vec2 {
    vec2(WIDTH, (WIDTH * map.y / map.x).clamp(HEIGHTS[0], HEIGHTS[1]).round())
}

fn on_minimap(point: Vec2, map: Vec2) -> Vec2 {
    (vec2(point.x, map.y - point.y) / map * size_of(map)).round()
}

fn draw_land(
    game: MatchOnScreen,
    mut images: ResMut<Assets<Image>>,
    minimap: Single<(&mut Minimap, &mut ImageNode, &mut Node)>,
) {
    let (mut minimap, mut picture, mut node) = minimap.into_inner();
    let (terrain, water) = (game.terrain(), game.water());
    let state = (terrain.edits().len(), water);
    if minimap.drawn.replace(state) == Some(state) {
        return;
    }
    let (map, size) = (terrain.size(), size_of(terrain.size()));
    let is_ground = |pixel: UVec2| {
        let share = (pixel.as_vec2() + 0.5) / size;
        terrain.distance(vec2(share.x, 1.0 - share.y) * map) < 0.0
    };
    let sea = on_minimap(Vec2::Y * water, map).y as u32;
    picture.image = images.add(sketch_land(size.as_uvec2(), game.setup().theme(), sea, is_ground));
    (node.width, node.height) = (px(size.x), px(size.y));
}

fn dot_size(setup: &MatchSetup) -> f32 {
    if setup.worm_count() > CROWD { CROWDED_DOT } else { DOT }
}

fn spawn_dots(
    mut commands: Commands,
    game: MatchOnScreen,
    minimap: Single<Entity, Added<Minimap>>,
) {
    let (setup, side) = (game.setup(), px(dot_size(game.setup())));
    let round = Node {
        position_type: PositionType::Absolute,
        width: side,
        height: side,
        border: UiRect::all(px(1)),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    for team in setup.team_ids() {
        for place in 0..setup.worms_per_team {
            let paint = (BackgroundColor(team_colour(team)), BorderColor::all(theme::NIGHT));
            commands.spawn((
                Dot(WormId::new(team, place)),
                round.clone(),
                paint,
                ChildOf(*minimap),
            ));
        }
    }
}

fn move_dots(game: MatchOnScreen, mut dots: Query<(&Dot, &mut UiTransform, &mut Visibility)>) {
    let places =
        std::collections::HashMap::<_, _>::from_iter(game.worms().map(|it| (it.id, it.position)));
    for (Dot(worm), mut transform, mut visibility) in &mut dots {
        visibility.set_if_neq(visible_if(places.contains_key(worm)));
        let Some(&place) = places.get(worm) else { continue };
        let corner =
            on_minimap(place, game.terrain().size()) - (dot_size(game.setup()) / 2.0).floor();
        let scale = Vec2::splat(if *worm == game.active() { 1.6 } else { 1.0 });
        let translation = Val2::px(corner.x, corner.y);
        transform.set_if_neq(UiTransform { translation, scale, ..default() });
    }
}

fn outline_picture(
    game: MatchOnScreen,
    picture: Res<Picture>,
    mut outline: Single<&mut Node, With<PictureOutline>>,
) {
    let [from, to] =
        [picture.area().min, picture.area().max].map(|it| on_minimap(it, game.terrain().size()));
    let area = Rect::from_corners(from, to);
    let [left, top, width, height] = [area.min.x, area.min.y, area.width(), area.height()].map(px);
    let moved = Node { left, top, width, height, ..outline.clone() };
    outline.set_if_neq(moved);
}
