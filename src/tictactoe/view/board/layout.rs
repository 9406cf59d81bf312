//! Where each cell and each unused number lies. A cell is one unit wide; the lowest are at y = 0.

use bevy::prelude::*;
use tictactoe_game::rules::{Cell, Piece, Position, Side, Variant};

/// The height between layers when closed up into a true cube.
const CLOSED_GAP: f32 = 1.0;
/// The height between spread layers, for each cell of their width: none then hides another.
const SPREAD_GAP_PER_CELL: f32 = 0.44;
/// Between the small boards of `ultimate`.
const GUTTER: f32 = 0.3;
/// How far the trays of `numerical` lie from the middle of the board.
pub(super) const TRAY_DISTANCE: f32 = 2.42;
pub(super) const TRAY_HEIGHT: f32 = -0.22;
pub(super) const TRAY_SLOT_WIDTH: f32 = 0.68;

/// Something on the board that can be pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Cell(Cell),
    Tray(Piece),
}

#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub(super) variant: Variant,
    /// From 0, closed up, to 1.
    pub(super) spread: f32,
}

impl Layout {
    pub(crate) fn centre(self, target: Target) -> Vec3 {
        let shape = self.variant.geometry();
        match target {
            Target::Cell(cell) => {
                let [column, row, layer] = shape.coordinates(cell);
                let gutter = if self.variant == Variant::Ultimate { GUTTER } else { 0.0 };
                let across = |index: usize| {
                    index as f32 - (shape.width - 1) as f32 / 2.0
                        + gutter * ((index / 3) as f32 - 1.0)
                };
                Vec3::new(across(column), self.layer_height(layer), across(row))
            }
            Target::Tray(piece) => {
                let slot = (f32::from(piece.number().unwrap_or_default()) - 5.0) / 2.0;
                Vec3::new(slot * TRAY_SLOT_WIDTH, TRAY_HEIGHT, tray_depth(piece.side()))
            }
        }
    }

    /// Layer 0 is the top one.
    pub(super) fn layer_height(self, layer: usize) -> f32 {
        let shape = self.variant.geometry();
        let gap = CLOSED_GAP.lerp(SPREAD_GAP_PER_CELL * shape.width as f32, self.spread);
        (shape.layers - 1 - layer) as f32 * gap
    }

    /// The nearest cell or unused number that `ray` passes through.
    pub(crate) fn pick(self, position: &Position, ray: Ray3d) -> Option<Target> {
        let cells = self.variant.geometry().cells.iter().map(|cell| (Target::Cell(cell), 1.0));
        let hands = Side::BOTH.into_iter().flat_map(|side| position.hand(side));
        let numbers = hands.filter(|piece| piece.number().is_some());
        let hit = |(target, width): (Target, f32)| {
            let centre = self.centre(target);
            let distance = ray.intersect_plane(centre, InfinitePlane3d::new(Vec3::Y))?;
            let miss = (ray.get_point(distance) - centre).abs();
            (miss.x <= width / 2.0 && miss.z <= 0.5).then_some((target, distance))
        };
        let targets = cells.chain(numbers.map(|piece| (Target::Tray(piece), TRAY_SLOT_WIDTH)));
        targets.filter_map(hit).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(target, _)| target)
    }

    /// Opposite corners of all that must stay in view.
    pub(super) fn bounds(self) -> [Vec3; 2] {
        let half = width_of(self.variant) / 2.0
            + if self.variant == Variant::Ultimate { 0.55 } else { 0.35 };
        let depth = if self.variant == Variant::Numerical { TRAY_DISTANCE + 0.5 } else { half };
        // A cube needs all the height there is, so the foot of its plinth may be cut off.
        let (foot, headroom) =
            if self.variant.geometry().is_flat() { (-0.55, 0.3) } else { (-0.2, 0.2) };
        [Vec3::new(-half, foot, -depth), Vec3::new(half, self.layer_height(0) + headroom, depth)]
    }
}

pub(super) fn width_of(variant: Variant) -> f32 {
    variant.geometry().width as f32 + if variant == Variant::Ultimate { 2.0 * GUTTER } else { 0.0 }
}

/// The first player's tray is the near one.
pub(super) fn tray_depth(side: Side) -> f32 {
    [TRAY_DISTANCE, -TRAY_DISTANCE][side]
}
