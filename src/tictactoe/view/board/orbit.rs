//! How the player has turned, zoomed and opened a board, and where that puts the eye.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use tictactoe_game::rules::Variant;

use super::{Layout, ease};
use crate::ViewSet;

/// A long lens, so that the top and bottom layers of a cube are seen from nearly the same angle.
pub(super) const FIELD_OF_VIEW: f32 = 0.17;
/// Yaw and pitch in radians, before the player turns anything.
const FLAT_VIEW: Vec2 = Vec2::new(0.0, 0.95);
const ULTIMATE_VIEW: Vec2 = Vec2::new(0.0, 0.98);
/// The lower the view, the closer the layers can lie, and so the larger they can be.
const CUBE_VIEW: Vec2 = Vec2::new(0.2, 0.32);
/// In a cube pieces lean toward the eye by this many radians, to be read from that low.
const LEAN: f32 = 0.3;
const PITCH_LIMITS: (f32, f32) = (-0.2, 0.95);
const ZOOM_LIMITS: (f32, f32) = (0.7, 2.2);
/// Room around the board, which also covers what perspective adds to its near side.
const BREATHING_ROOM: f32 = 0.94;
const ULTIMATE_BREATHING_ROOM: f32 = 1.03;
const FLAT_BREATHING_ROOM: f32 = 1.2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, ease_orbit.in_set(ViewSet::Animate));
}

/// Both hold (yaw, pitch, zoom, spread), so they ease as one.
#[derive(Component)]
pub(crate) struct Orbit {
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
    pub(crate) fn turn(&mut self, radians: Vec2) {
        self.wanted.x += radians.x;
        self.wanted.y = (self.wanted.y + radians.y).clamp(PITCH_LIMITS.0, PITCH_LIMITS.1);
    }

    pub(crate) fn zoom(&mut self, factor: f32) {
        self.wanted.z = (self.wanted.z * factor).clamp(ZOOM_LIMITS.0, ZOOM_LIMITS.1);
    }

    pub(crate) fn toggle_spread(&mut self) {
        self.wanted.w = 1.0 - self.wanted.w;
    }

    pub(crate) fn is_spread(&self) -> bool {
        self.wanted.w > 0.5
    }

    /// How a piece lies on its tile.
    pub(super) fn pose_of_pieces(&self, variant: Variant) -> Transform {
        if variant.geometry().is_flat() {
            return Transform::IDENTITY;
        }
        let rotation = Quat::from_euler(EulerRot::YXZ, CUBE_VIEW.x + self.now.x, LEAN, 0.0);
        Transform::from_xyz(0.0, 0.15 * LEAN.sin(), 0.0).with_rotation(rotation)
    }

    pub(crate) fn layout(&self, variant: Variant) -> Layout {
        Layout { variant, spread: self.now.w }
    }

    /// The step in (column, row) that looks most like `step` (right, nearer) from where the
    /// camera is.
    pub(crate) fn as_seen(&self, step: IVec2) -> IVec2 {
        let quarter_turns = ((CUBE_VIEW.x + self.wanted.x) / FRAC_PI_2).round();
        Vec2::from_angle(-quarter_turns * FRAC_PI_2).rotate(step.as_vec2()).round().as_ivec2()
    }

    /// `area` is in the window's own terms: from -1 to 1 each way, with y up.
    pub(super) fn camera(&self, variant: Variant, area: Rect, aspect: f32) -> Transform {
        let (view, room) = match variant {
            Variant::Classic | Variant::Numerical => (FLAT_VIEW, FLAT_BREATHING_ROOM),
            Variant::Cube | Variant::Qubic => (CUBE_VIEW, BREATHING_ROOM),
            Variant::Ultimate => (ULTIMATE_VIEW, ULTIMATE_BREATHING_ROOM),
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

#[cfg(test)]
mod tests {
    use tictactoe_game::rules::Position;

    use super::super::Target;
    use super::*;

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
