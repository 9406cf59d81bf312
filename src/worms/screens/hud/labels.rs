//! A name and a health bar over each worm.

use std::collections::HashMap;

use bevy::prelude::*;
use shell::theme;
use shell::theme::{Layer, TextSize};
use shell::typography::{one_line, set_text};
use shell::widgets::set_shown;
use worms_sim::{Gear, Health, Match, Placed, Worm, WormId};
use worms_view::camera::{CameraMode, Picture};
use worms_view::on_screen::{MatchOnScreen, Mover, Smoothing};
use worms_view::projection::Projector;
use worms_view::{
    EnterMatchSet, ViewSet, WormsScreen, team_colour, team_emblem, team_ink, visible_if,
};

use super::label_layout::{
    Form, LabelPlace, LabelRequest, SMALL_LABEL, SPACING, USUAL_LABEL, arrange,
};
use super::{BlocksLabels, Hud, area_of, bar, set_fill};

/// From a worm's centre to the foot of its label, in metres.
pub(super) const CLEARANCE: f32 = 1.7;
/// And this much more for a worm under a parachute.
const CANOPY_HEIGHT: f32 = 1.7;
/// To the top of one that a crowd has put under its worm.
const CLEARANCE_BELOW: f32 = 0.7;
/// In a picture higher than this, in metres, a label may go under its worm.
const WIDE_PICTURE: f32 = 38.0;
/// With more worms than this in a wide picture, names would hide the land, and only the worm whose
/// turn it is has one. The viewer who has chosen a part of the map gets more.
const MOST_NAMED: usize = 16;
const MOST_NAMED_ON_REQUEST: usize = 40;
/// A label is laid out once its worm is this near the picture, as a share of its height, to be
/// measured in time even when the camera races.
const APPROACH: f32 = 0.5;
/// The active worm's label bobs, at this many radians a second.
const BOBBING_RATE: f32 = 5.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(WormsScreen::MATCH), spawn_labels.in_set(EnterMatchSet::Hud));
    app.add_systems(
        Update,
        (show_health, outline_active_worm, plan_labels, move_labels).chain().in_set(ViewSet::Hud),
    );
}

#[derive(Component)]
struct WormLabel {
    worm: WormId,
    form: Form,
}

/// A worm, and the health at which its bar is full.
#[derive(Component, Clone, Copy)]
struct HealthOf(WormId, Health);

/// The worms in or near the picture, and the place found for each one's label.
#[derive(Component, Default)]
struct LabelPlaces(HashMap<WormId, Option<LabelPlace>>);

fn spawn_labels(mut commands: Commands, game: MatchOnScreen) {
    let root = (Hud, LabelPlaces::default(), Node::default(), Layer::WorldLabels.z());
    let mut root = commands.spawn((root, DespawnOnExit(WormsScreen::MATCH)));
    let setup = game.setup();
    for team in setup.team_ids() {
        for worm in (0..setup.worms_per_team).map(|place| WormId::new(team, place)) {
            let name = format!("{} {}", team_emblem(team), setup.worm_name(worm));
            // A mission may start a worm with more than the usual.
            let start = game.worm(worm).map_or(0, |worm| worm.health.0);
            let health = HealthOf(worm, Health(start.max(game.rules().health.0)));
            root.with_child(full_label(health, name)).with_child(small_label(health));
        }
    }
}

fn full_label(health @ HealthOf(worm, _): HealthOf, name: String) -> impl Bundle {
    let words = children![
        one_line(name, TextSize::Tiny, team_ink(worm.team())),
        (health, one_line("", TextSize::Tiny, theme::CREAM)),
    ];
    let padding = UiRect::new(px(6), px(6), px(2), px(4));
    (
        label(worm, Form::Full, Node { padding, row_gap: px(1), ..theme::column() }),
        children![
            (Node { column_gap: px(5), ..default() }, words),
            bar(4.0, team_colour(worm.team()), health),
        ],
    )
}

fn small_label(health @ HealthOf(worm, _): HealthOf) -> impl Bundle {
    let layout = Node { width: px(SMALL_LABEL.x), padding: UiRect::all(px(2)), ..default() };
    let gauge = bar(SMALL_LABEL.y - 4.0, team_colour(worm.team()), health);
    (label(worm, Form::Small, layout), children![gauge])
}

fn label(worm: WormId, form: Form, layout: Node) -> impl Bundle {
    let (position_type, border_radius) = (PositionType::Absolute, BorderRadius::all(px(6)));
    let layout = Node { position_type, border_radius, ..layout };
    let outline = Outline::new(px(2), px(0), Color::NONE);
    (WormLabel { worm, form }, layout, outline, BackgroundColor(theme::PLATE), Visibility::Hidden)
}

fn show_health(
    game: MatchOnScreen,
    mut readings: Query<(&HealthOf, &mut Node, Option<&mut Text>)>,
) {
    let healths: HashMap<_, _> = game.worms().map(|worm| (worm.id, worm.health)).collect();
    for (HealthOf(worm, full), mut node, text) in &mut readings {
        let Some(&Health(health)) = healths.get(worm) else { continue };
        match text {
            Some(mut text) => set_text(&mut text, health.to_string()),
            None => set_fill(&mut node, f32::from(health) / f32::from(full.0)),
        }
    }
}

/// The worm whose turn it is, while there is one.
fn playing(game: &Match) -> Option<WormId> {
    game.outcome().is_none().then(|| game.active())
}

fn outline_active_worm(game: MatchOnScreen, mut labels: Query<(&WormLabel, &mut Outline)>) {
    let playing = playing(&game);
    for (label, outline) in &mut labels {
        let colour = if playing == Some(label.worm) { theme::GOLD } else { Color::NONE };
        outline.map_unchanged(|outline| &mut outline.color).set_if_neq(colour);
    }
}

fn plan_labels(
    game: MatchOnScreen,
    smoothing: Res<Smoothing>,
    (picture, mode): (Res<Picture>, Res<CameraMode>),
    projector: Projector,
    solids: Query<(&ComputedNode, &UiGlobalTransform), With<BlocksLabels>>,
    labels: Query<(&WormLabel, &ComputedNode)>,
    mut plan: Single<&mut LabelPlaces>,
) {
    let picture = picture.area();
    let size_of = |node: &ComputedNode| node.size() * node.inverse_scale_factor();
    let measured =
        labels.iter().filter(|(label, node)| label.form == Form::Full && !node.is_empty());
    let sizes: HashMap<_, _> = measured.map(|(label, node)| (label.worm, size_of(node))).collect();

    let is_near =
        |worm: &Placed<Worm>| picture.inflate(APPROACH * picture.height()).contains(worm.position);
    let mut worms: Vec<_> = game.worms().filter(is_near).collect();
    worms.sort_by_key(|worm| (worm.id != game.active(), worm.id));
    let is_wide = picture.height() >= WIDE_PICTURE || *mode == CameraMode::WholeMap;
    let is_chosen = !matches!(*mode, CameraMode::Directed | CameraMode::WholeMap);
    let most_named = if is_chosen { MOST_NAMED_ON_REQUEST } else { MOST_NAMED };
    let is_crowded =
        worms.iter().filter(|worm| picture.contains(worm.position)).count() > most_named;
    let request = |worm: &Placed<Worm>| {
        let ride = game.ride().filter(|_| worm.id == game.active());
        let has_canopy = ride.is_some_and(|ride| matches!(ride.gear, Gear::Parachute(_)));
        let height = CLEARANCE + if has_canopy { CANOPY_HEIGHT } else { 0.0 };
        let centre = smoothing.position(Mover::Worm(worm.id), worm.position);
        let (above, below) = (centre + Vec2::Y * height, centre - Vec2::Y * CLEARANCE_BELOW);
        let is_named = match worm.id == game.active() {
            // A name would hide the bar that grows while a shot is charged, or the rope.
            true => {
                game.charge().is_none()
                    && !ride.is_some_and(|ride| matches!(ride.gear, Gear::Rope(_)))
            }
            false => !(is_wide && is_crowded),
        };
        LabelRequest {
            foot: projector.on_canvas(above).unwrap_or(Vec2::NEG_ONE),
            top_if_below: projector.on_canvas(below).filter(|_| is_wide && is_named),
            full_size: is_named.then(|| sizes.get(&worm.id).copied().unwrap_or(USUAL_LABEL)),
        }
    };
    let requests: Vec<_> = worms.iter().map(request).collect();
    let taken = solids.iter().map(area_of);
    let places =
        arrange(&requests, Rect::from_corners(Vec2::ZERO, projector.canvas()), taken.collect());
    plan.0 = worms.iter().map(|worm| worm.id).zip(places).collect();
}

fn move_labels(
    game: MatchOnScreen,
    plan: Single<&LabelPlaces>,
    mut labels: Query<(&WormLabel, &ComputedNode, &mut Node, &mut UiTransform, &mut Visibility)>,
) {
    let playing = playing(&game);
    let bob = Vec2::Y * (game.now().seconds() * BOBBING_RATE).sin() * SPACING;
    for (label, computed, mut node, mut transform, mut visibility) in &mut labels {
        let planned = plan.0.get(&label.worm).copied();
        set_shown(&mut node, planned.is_some());
        let place =
            planned.flatten().filter(|&(form, _)| form == label.form && !computed.is_empty());
        visibility.set_if_neq(visible_if(place.is_some()));
        if let Some((_, corner)) = place {
            let corner = if playing == Some(label.worm) { corner + bob } else { corner };
            // Whole pixels keep the letters sharp.
            let pixel = computed.inverse_scale_factor();
            let corner = (corner / pixel).round() * pixel;
            transform.set_if_neq(UiTransform::from_translation(Val2::px(corner.x, corner.y)));
        }
    }
}
