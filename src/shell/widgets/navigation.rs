//! Moves the focus among a menu's controls, in a list or a grid, by keys, gamepad or pointer.

use bevy::input_focus::directional_navigation::{AutoNavigationConfig, FocusableArea};
use bevy::input_focus::navigator::find_best_candidate;
use bevy::input_focus::tab_navigation::{NavAction, TabNavigation};
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::math::CompassOctant;
use bevy::prelude::*;
use bevy::text::EditableText;

use super::chooser::{Chooser, StepChooser};
use super::menu::TopMenu;
use crate::ShellSet;
use crate::audio::{CommonSound, PlaySound};
use crate::input::{Actions, MenuAction};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(focus_under_pointer);
    let move_in_list = (move_up_or_down, move_sideways).chain().run_if(not(is_focus_in_grid));
    app.add_systems(PreUpdate, (move_in_list, move_in_grid).chain().in_set(ShellSet::Navigate));
}

fn is_focus_in_grid(focus: Res<InputFocus>, grids: Query<&ControlGrid>) -> bool {
    focus.get().is_some_and(|control| grids.iter().any(|grid| grid.contains(control)))
}

fn move_in_grid(
    actions: Actions,
    grids: Query<&ControlGrid>,
    mut focus: ResMut<InputFocus>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let sideways = actions.step(MenuAction::LEFT, MenuAction::RIGHT);
    let by = ivec2(sideways, actions.step(MenuAction::UP, MenuAction::DOWN));
    let Some(current) = focus.get() else { return };
    let next = grids.iter().find_map(|grid| grid.step(current, by));
    if let Some(next) = next.filter(|&next| next != current) {
        focus.set(next, FocusCause::Navigated);
        sounds.write(CommonSound::MENU_MOVE.into());
    }
}

/// In reading order, round and round, so that every control is reached even where left and right
/// are taken by choosers.
fn move_up_or_down(
    actions: Actions,
    navigation: TabNavigation,
    mut focus: ResMut<InputFocus>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let way = match actions.step(MenuAction::UP, MenuAction::DOWN) {
        1 => NavAction::Next,
        -1 => NavAction::Previous,
        _ => return,
    };
    if let Ok(next) = navigation.navigate(&focus, way) {
        focus.set(next, FocusCause::Navigated);
        sounds.write(CommonSound::MENU_MOVE.into());
    }
}

/// Bevy's own navigator would also reach the controls of the menus beneath, so it is given ours.
fn move_sideways(
    mut commands: Commands,
    actions: Actions,
    top: TopMenu,
    controls: Query<(&ComputedNode, &UiGlobalTransform, Has<Chooser>)>,
    mut focus: ResMut<InputFocus>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let by = actions.step(MenuAction::LEFT, MenuAction::RIGHT);
    let Some(current) = focus.get().filter(|_| by != 0) else { return };
    if controls.get(current).is_ok_and(|(.., is_chooser)| is_chooser) {
        return commands.trigger(StepChooser { entity: current, by: by as isize });
    }
    let area = |entity| {
        let (node, place, _) = controls.get(entity).ok()?;
        Some(FocusableArea { entity, position: place.translation, size: node.size() })
    };
    let areas: Vec<_> = top.controls().filter_map(area).collect();
    let heading = if by < 0 { CompassOctant::West } else { CompassOctant::East };
    let in_the_same_row = AutoNavigationConfig { min_alignment_factor: 0.5, ..default() };
    let next = area(current)
        .and_then(|from| find_best_candidate(&from, heading, &areas, &in_the_same_row));
    if let Some(next) = next {
        focus.set(next, FocusCause::Navigated);
        sounds.write(CommonSound::MENU_MOVE.into());
    }
}

/// Only a moving pointer takes the focus, so that a resting one does not fight the keyboard. From
/// a text that is being typed, only a click does.
fn focus_under_pointer(
    motion: On<Pointer<Move>>,
    top: TopMenu,
    editors: Query<(), With<EditableText>>,
    mut focus: ResMut<InputFocus>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let stays = focus.get().is_some_and(|now| now == motion.entity || editors.contains(now));
    if !stays && top.controls().any(|control| control == motion.entity) {
        focus.set(motion.entity, FocusCause::Navigated);
        sounds.write(CommonSound::MENU_MOVE.into());
    }
}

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
