//! Menus whose controls stand in rows and columns.

use bevy::prelude::*;

/// On a [`Menu`](super::Menu): its controls, row by row. Up and down then keep to a column, instead
/// of going in reading order.
#[derive(Component)]
pub struct ControlGrid(pub Vec<Vec<Entity>>);

impl ControlGrid {
    pub(super) fn contains(&self, control: Entity) -> bool {
        self.0.iter().any(|row| row.contains(&control))
    }

    /// Round and round both ways, with y down. `None` if `from` is not in the grid.
    pub(super) fn step(&self, from: Entity, by: IVec2) -> Option<Entity> {
        let wrap = |index: usize, by: i32, count: usize| {
            (index as i32 + by).rem_euclid(count as i32) as usize
        };
        let row = self.0.iter().position(|row| row.contains(&from))?;
        let column = self.0[row].iter().position(|&control| control == from)?;
        let row = &self.0[wrap(row, by.y, self.0.len())];
        Some(row[wrap(column.min(row.len() - 1), by.x, row.len())])
    }
}
