//! For a spectator: the whole map in a corner, with every worm and what the camera shows.
//! A very long map is only a thin strip in the whole-map view, so there this spans the screen.

use bevy::prelude::*;
use shell::theme;
use shell::widgets::set_shown;
use worms_sim::{MatchSetup, WormId};
use worms_view::camera::{CameraMode, Picture};
use worms_view::on_screen::{MatchOnScreen, Viewer};
use worms_view::projection::Projector;
use worms_view::{ViewSet, team_colour, visible_if};

use super::BlocksLabels;
use crate::land_sketch::sketch_land;

/// In interface pixels. A very long map is drawn higher than it is.
const WIDTH: f32 = 220.0;
const HEIGHTS: [f32; 2] = [44.0, 80.0];
const SPREAD_HEIGHT: f32 = 150.0;
const SPREAD_MARGIN: f32 = 22.0;
const DOT: f32 = 7.0;
const CROWDED_DOT: f32 = 5.0;
const CROWD: usize = 40;
/// By how much a dot grows for the worm whose turn it is, and on a map that spans the screen.
const ACTIVE_DOT_SCALE: f32 = 1.6;
const SPREAD_DOT_SCALE: f32 = 2.0;
/// In metres.
const VERY_LONG_MAP: f32 = 240.0;

pub(super) fn plugin(app: &mut App) {
    let draw = (draw_land, move_dots, outline_picture).run_if(is_shown);
    app.add_systems(
        Update,
        (show, move_to_its_place, spawn_dots, draw).chain().in_set(ViewSet::Hud),
    );
}

#[derive(Component, Default)]
struct Minimap {
    /// In interface pixels.
    size: Vec2,
    place: Place,
    /// The number of edits, the height of the water and the size at which it was last drawn.
    drawn: Option<(usize, f32, Vec2)>,
}

impl Minimap {
    fn pixel_of(&self, point: Vec2, map: Vec2) -> Vec2 {
        (vec2(point.x, map.y - point.y) / map * self.size).round()
    }
}

/// A node that can hold the minimap.
#[derive(Component, Clone, Copy, Default, PartialEq)]
enum Place {
    #[default]
    Corner,
    Spread,
}

#[derive(Component)]
struct Frame;

#[derive(Component)]
struct Dot(WormId);

#[derive(Component)]
struct PictureOutline;

pub(super) fn spawn_room_to_spread(hud: &mut ChildSpawnerCommands) {
    let row = Node { display: Display::None, justify_content: JustifyContent::Center, ..default() };
    hud.spawn((Place::Spread, row));
}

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
    let frame = (Frame, BlocksLabels, rim, BackgroundColor(theme::PLATE), children![map]);
    hud.spawn((Place::Corner, Node::default(), children![frame]));
}

fn is_shown(frames: Query<&Node, With<Frame>>) -> bool {
    frames.iter().any(|frame| frame.display != Display::None)
}

fn show(
    game: MatchOnScreen,
    (viewer, mode): (Viewer, Res<CameraMode>),
    projector: Projector,
    mut minimap: Single<&mut Minimap>,
    mut frame: Single<&mut Node, With<Frame>>,
) {
    let (map, is_whole_map) = (game.terrain().size(), *mode == CameraMode::WholeMap);
    let is_spread = is_whole_map && map.x > VERY_LONG_MAP;
    set_shown(&mut frame, is_spread || (viewer.may_direct() && !is_whole_map));
    (minimap.place, minimap.size) = if is_spread {
        let width = (projector.canvas().x - 2.0 * SPREAD_MARGIN).max(WIDTH);
        (Place::Spread, vec2(width.round(), SPREAD_HEIGHT))
    } else {
        (Place::Corner, vec2(WIDTH, (WIDTH * map.y / map.x).clamp(HEIGHTS[0], HEIGHTS[1]).round()))
    };
}

fn move_to_its_place(
    mut commands: Commands,
    minimap: Single<&Minimap>,
    frame: Single<(Entity, &ChildOf), With<Frame>>,
    mut places: Query<(Entity, &Place, &mut Node)>,
) {
    let (frame, parent) = *frame;
    for (holder, place, mut node) in &mut places {
        set_shown(&mut node, *place == minimap.place);
        if *place == minimap.place && parent.parent() != holder {
            commands.entity(frame).insert(ChildOf(holder));
        }
    }
}

fn draw_land(
    game: MatchOnScreen,
    mut images: ResMut<Assets<Image>>,
    minimap: Single<(&mut Minimap, &mut ImageNode, &mut Node)>,
) {
    let (mut minimap, mut picture, mut node) = minimap.into_inner();
    let (terrain, water) = (game.terrain(), game.water());
    let state = (terrain.edits().len(), water, minimap.size);
    if minimap.drawn.replace(state) == Some(state) {
        return;
    }
    let (map, size) = (terrain.size(), minimap.size);
    let is_ground = |pixel: UVec2| {
        let share = (pixel.as_vec2() + 0.5) / size;
        terrain.distance(vec2(share.x, 1.0 - share.y) * map) < 0.0
    };
    let sea = minimap.pixel_of(Vec2::Y * water, map).y as u32;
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

fn move_dots(
    game: MatchOnScreen,
    minimap: Single<&Minimap>,
    mut dots: Query<(&Dot, &mut UiTransform, &mut Visibility)>,
) {
    let places =
        std::collections::HashMap::<_, _>::from_iter(game.worms().map(|it| (it.id, it.position)));
    for (Dot(worm), mut transform, mut visibility) in &mut dots {
        visibility.set_if_neq(visible_if(places.contains_key(worm)));
        let Some(&place) = places.get(worm) else { continue };
        let corner =
            minimap.pixel_of(place, game.terrain().size()) - (dot_size(game.setup()) / 2.0).floor();
        let scale = Vec2::splat(if *worm == game.active() { ACTIVE_DOT_SCALE } else { 1.0 })
            * if minimap.place == Place::Spread { SPREAD_DOT_SCALE } else { 1.0 };
        let translation = Val2::px(corner.x, corner.y);
        transform.set_if_neq(UiTransform { translation, scale, ..default() });
    }
}

fn outline_picture(
    game: MatchOnScreen,
    picture: Res<Picture>,
    minimap: Single<&Minimap>,
    mut outline: Single<&mut Node, With<PictureOutline>>,
) {
    let [from, to] = [picture.area().min, picture.area().max]
        .map(|it| minimap.pixel_of(it, game.terrain().size()));
    let area = Rect::from_corners(from, to);
    let [left, top, width, height] = [area.min.x, area.min.y, area.width(), area.height()].map(px);
    let moved = Node { left, top, width, height, ..outline.clone() };
    outline.set_if_neq(moved);
}
