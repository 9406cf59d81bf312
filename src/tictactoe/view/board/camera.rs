//! Fits the board into the room that the interface leaves it.

use bevy::light::CascadeShadowConfig;
use bevy::prelude::*;
use shell::camera::{MainCamera, Sun, shadows_within};

use super::orbit::FIELD_OF_VIEW;
use super::{Board, Orbit};
use crate::ViewSet;

/// Shadows are drawn only this far before and behind the board, which keeps them sharp.
const SHADOW_DEPTH: f32 = 7.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(borrow_stage).add_observer(return_stage);

    app.add_systems(Update, frame_board.in_set(ViewSet::Frame));
}

/// An empty interface node that takes the room left in its row. The board is shown there.
#[derive(Component)]
#[require(Node { flex_grow: 1.0, align_self: AlignSelf::Stretch, ..default() })]
pub struct BoardArea;

/// The camera's lens and the sun's shadows as they were, to be put back when the board goes.
#[derive(Component)]
struct Borrowed(Projection, CascadeShadowConfig);

fn borrow_stage(
    added: On<Add, Board>,
    mut commands: Commands,
    mut lens: Single<&mut Projection, With<MainCamera>>,
    shadows: Single<&CascadeShadowConfig, With<Sun>>,
) {
    let long = PerspectiveProjection { fov: FIELD_OF_VIEW, near: 1.0, ..default() };
    let usual = std::mem::replace(&mut **lens, long.into());
    commands.entity(added.entity).insert(Borrowed(usual, shadows.clone()));
}

fn return_stage(
    removed: On<Remove, Borrowed>,
    borrowed: Query<&Borrowed>,
    mut lens: Single<&mut Projection, With<MainCamera>>,
    mut shadows: Single<&mut CascadeShadowConfig, With<Sun>>,
) -> Result {
    let Borrowed(usual_lens, usual_shadows) = borrowed.get(removed.entity)?;
    (**lens, **shadows) = (usual_lens.clone(), usual_shadows.clone());
    Ok(())
}

fn frame_board(
    board: Single<(&Board, &Orbit)>,
    area: Single<(&ComputedNode, &UiGlobalTransform), With<BoardArea>>,
    window: Single<&Window>,
    mut camera: Single<&mut Transform, With<MainCamera>>,
    mut shadows: Single<&mut CascadeShadowConfig, With<Sun>>,
) {
    let ((board, orbit), (node, place)) = (*board, *area);
    let pixels = window.physical_size().as_vec2();
    if node.is_empty() || pixels.min_element() == 0.0 {
        return;
    }
    let centre = (2.0 * place.translation / pixels - 1.0) * Vec2::new(1.0, -1.0);
    let area = Rect::from_center_half_size(centre, node.size() / pixels);
    if camera.set_if_neq(orbit.camera(board.variant(), area, pixels.x / pixels.y)) {
        let distance = camera.translation.length();
        **shadows = shadows_within(distance + SHADOW_DEPTH);
        shadows.minimum_distance = (distance - SHADOW_DEPTH).max(0.0);
    }
}
