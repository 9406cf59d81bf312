//! Fits the board into the room that the interface leaves it, and lets a cube be turned and opened.

use std::f32::consts::FRAC_PI_2;

use bevy::light::CascadeShadowConfig;
use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::{Board, Layout, ease};
use crate::shell::stage::{MainCamera, Sun, shadows_within};
use crate::tictactoe::rules::Variant;
use crate::tictactoe::view::ViewSet;

/// A long lens, so that the top and bottom layers of a cube are seen from nearly the same angle.
pub(super) const FIELD_OF_VIEW: f32 = 0.17;
/// Yaw and pitch in radians, before the player turns anything.
const FLAT_VIEW: Vec2 = Vec2::new(0.0, 0.95);
const CUBE_VIEW: Vec2 = Vec2::new(0.22, 0.46);
const PITCH_LIMITS: (f32, f32) = (-0.3, 0.85);
const ZOOM_LIMITS: (f32, f32) = (0.7, 2.2);
/// Room around the board, which also covers what perspective adds to its near side.
const BREATHING_ROOM: f32 = 0.99;
const FLAT_BREATHING_ROOM: f32 = 1.2;
/// Shadows are drawn only this far before and behind the board, which keeps them sharp.
const SHADOW_DEPTH: f32 = 7.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(borrow_stage).add_observer(return_stage);
    app.add_systems(Update, ease_orbit.in_set(ViewSet::Animate));
    app.add_systems(Update, frame_board.in_set(ViewSet::Frame));
}

/// An empty interface node that takes the room left in its row. The board is shown there.
#[derive(Component)]
#[require(Node { flex_grow: 1.0, align_self: AlignSelf::Stretch, ..default() })]
pub(in crate::tictactoe::view) struct BoardArea;

/// How the player has turned a board. Both hold (yaw, pitch, zoom, spread), so they ease as one.
#[derive(Component)]
pub(in crate::tictactoe::view) struct Orbit {
    now: Vec4,
    wanted: Vec4,
}

impl Default for Orbit {
    /// A new board swings a little into place, and opens.
    fn default() -> Self {
        Self { now: Vec4::new(0.2, 0.0, 0.94, 0.5), wanted: Vec4::new(0.0, 0.0, 1.0, 1.0) }
    }
}

impl Orbit {
    pub(in crate::tictactoe::view) fn turn(&mut self, radians: Vec2) {
        self.wanted.x += radians.x;
        self.wanted.y = (self.wanted.y + radians.y).clamp(PITCH_LIMITS.0, PITCH_LIMITS.1);
    }

    pub(in crate::tictactoe::view) fn zoom(&mut self, factor: f32) {
        self.wanted.z = (self.wanted.z * factor).clamp(ZOOM_LIMITS.0, ZOOM_LIMITS.1);
    }

    pub(in crate::tictactoe::view) fn toggle_spread(&mut self) {
        self.wanted.w = 1.0 - self.wanted.w;
    }

    pub(in crate::tictactoe::view) fn layout(&self, variant: Variant) -> Layout {
        Layout { variant, spread: self.now.w }
    }

    /// The step in (column, row) that looks most like `step` (right, nearer) from where the camera is.
    pub(in crate::tictactoe::view) fn as_seen(&self, step: IVec2) -> IVec2 {
        let quarter_turns = ((CUBE_VIEW.x + self.wanted.x) / FRAC_PI_2).round();
        Vec2::from_angle(-quarter_turns * FRAC_PI_2).rotate(step.as_vec2()).round().as_ivec2()
    }

    /// `area` is in the window's own terms: from -1 to 1 each way, with y up.
    pub(super) fn camera(&self, variant: Variant, area: Rect, aspect: f32) -> Transform {
        let (view, room) = match variant.geometry().is_flat() {
            true => (FLAT_VIEW, FLAT_BREATHING_ROOM),
            false => (CUBE_VIEW, BREATHING_ROOM),
        };
        let facing = |yaw: f32| Quat::from_euler(EulerRot::YXZ, yaw, -view.y - self.now.y, 0.0);
        let [low, high] = self.layout(variant).bounds();
        // Measured at the usual yaw, so that the board does not swell and shrink as it turns.
        let half_seen = Mat3::from_quat(facing(view.x).inverse()).abs() * (high - low) / 2.0;
        let half_window = Vec2::new(aspect, 1.0) * (FIELD_OF_VIEW / 2.0).tan();
        let fitting = (half_seen.truncate() / (area.half_size() * half_window)).max_element();
        let distance = fitting * room / self.now.z;

        let rotation = facing(view.x + self.now.x);
        let offset = (-area.center() * half_window * distance).extend(distance);
        Transform::from_translation(low.midpoint(high) + rotation * offset).with_rotation(rotation)
    }
}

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

fn ease_orbit(
    time: Res<Time>,
    mut orbit: Single<&mut Orbit>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let mut now = orbit.now;
    if ease(&mut now, orbit.wanted, &time) {
        orbit.now = now;
        redraw.write(RequestRedraw);
    }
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

#[cfg(test)]
mod tests {
    use super::super::Target;
    use super::*;
    use crate::tictactoe::rules::Position;

    #[test]
    fn from_the_opening_view_every_cell_can_be_clicked_anywhere_near_its_middle() {
        let mut orbit = Orbit::default();
        orbit.now = orbit.wanted;
        for variant in Variant::ALL {
            let area = Rect::new(-0.5, -0.85, 0.7, 0.95);
            let (eye, layout) = (orbit.camera(variant, area, 16.0 / 9.0), orbit.layout(variant));
            for target in variant.geometry().cells.iter().map(Target::Cell) {
                for aside in [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z] {
                    let sight = layout.centre(target) + 0.4 * aside - eye.translation;
                    let ray = Ray3d::new(eye.translation, Dir3::new(sight).unwrap());
                    assert_eq!(layout.pick(&Position::empty(variant), ray), Some(target));
                }
            }
        }
    }

    #[test]
    fn the_right_key_goes_right_on_screen_however_the_cube_is_turned() {
        let mut orbit = Orbit::default();
        for _ in 0..20 {
            orbit.turn(Vec2::X * 0.5);
            orbit.now = orbit.wanted;
            let eye = orbit.camera(Variant::Cube, Rect::new(-1.0, -1.0, 1.0, 1.0), 1.0);
            let step = orbit.as_seen(IVec2::X).as_vec2();
            assert!(Vec3::new(step.x, 0.0, step.y).dot(*eye.right()) > 0.7);
        }
    }
}
