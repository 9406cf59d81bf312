//! The weapon picker: a grid of icons beside the worm. The clock waits, if the table's policy lets it.

mod cell;
mod details;
mod dock;
mod hotkeys;
mod rows;

use bevy::prelude::*;
use bevy::ui_widgets::Button;
use cell::{Cell, spawn_cell};
use shell::audio::{CommonSound, PlaySound};
use shell::canvas::ByTouch;
use shell::input::just_pressed;
use shell::theme;
use shell::theme::Layer;
use shell::widgets::{
    Activate, ClosedBy, ControlGrid, Dismissed, Menu, Widgets, no_menu_open, panel,
};
use worms_sim::Match;
use worms_view::actions::WormAction;
use worms_view::models::Icons;
use worms_view::on_screen::{MatchOnScreen, MenuChoice, Viewer};
use worms_view::{ViewSet, WormsScreen};

use super::skip::ask_whether_to_skip;
use crate::hud::WeaponPressed;

/// All in interface pixels. The panel takes less than half of the narrowest canvas, so that a worm
/// in the middle is clear of it.
const PANEL_WIDTH: f32 = 376.0;
const GRID_WIDTH: f32 = 306.0;
const CELL_GAP: f32 = 4.0;
const LARGEST_CELL: f32 = 84.0;

pub(super) fn plugin(app: &mut App) {
    let is_asked_for = just_pressed(WormAction::PICK_WEAPON).or_eager(on_message::<WeaponPressed>);
    let open = open_picker.run_if(is_asked_for).run_if(no_menu_open);
    app.add_systems(Update, open.in_set(ViewSet::Input));
    app.add_plugins((details::plugin, dock::plugin, hotkeys::plugin));
}

#[derive(Component)]
struct Picker;

fn may_change_weapon(game: &Match) -> bool {
    game.shots_fired() == 0 && game.charge().is_none()
}

fn open_picker(mut commands: Commands, game: MatchOnScreen, viewer: Viewer, icons: Icons) {
    if !viewer.is_in_control() {
        return;
    }
    if !may_change_weapon(&game) {
        commands.write_message(PlaySound::from(CommonSound::REFUSE));
        return;
    }
    let mut controls = Vec::new();
    let mut root = commands.spawn((
        Picker,
        Menu,
        ClosedBy(WormAction::PICK_WEAPON),
        DespawnOnExit(WormsScreen::MATCH),
        Node { align_items: dock::USUAL_SIDE, ..theme::full_screen() },
        Layer::Menu.z(),
    ));
    root.with_children(|root| {
        let outside = Node { left: px(0), top: px(0), ..theme::full_screen() };
        root.spawn((outside, Button, Pickable::default())).observe(close::<Activate>);
        root.spawn(panel(PANEL_WIDTH)).with_children(|panel| {
            controls = spawn_grid(panel, &game, &icons);
            details::spawn(panel);
            controls.push(spawn_ways_out(panel));
        });
    });
    root.insert(ControlGrid(controls)).observe(close::<Dismissed>);
}

/// Returns the cells, row by row.
fn spawn_grid(panel: &mut ChildSpawnerCommands, game: &Match, icons: &Icons) -> Vec<Vec<Entity>> {
    let rows = rows::of(game.rules());
    let columns = rows[0].len() as f32;
    let side = ((GRID_WIDTH + CELL_GAP) / columns - CELL_GAP).floor().min(LARGEST_CELL);
    let grid = Node { align_self: AlignSelf::Center, row_gap: px(CELL_GAP), ..theme::column() };
    let mut cells = vec![Vec::new(); rows.len()];
    panel.spawn(grid).with_children(|grid| {
        for (index, weapons) in rows.iter().enumerate() {
            let wraps = ByTouch::any(|row, _| row.flex_wrap = FlexWrap::Wrap);
            grid.spawn((Node { column_gap: px(CELL_GAP), ..theme::row() }, wraps)).with_children(
                |row| {
                    hotkeys::spawn_label(row, index);
                    for &weapon in weapons {
                        let mut cell = spawn_cell(row, game, icons, weapon, side);
                        if game.can_use(weapon) {
                            cell.observe(choose).observe(close::<Activate>);
                        }
                        cells[index].push(cell.id());
                    }
                },
            );
        }
    });
    cells
}

fn spawn_ways_out(panel: &mut ChildSpawnerCommands) -> Vec<Entity> {
    let ask = |_: On<Activate>, mut commands: Commands| ask_whether_to_skip(&mut commands);
    let halves = Node { column_gap: px(6), ..theme::halves() };
    let mut buttons = Vec::new();
    panel.spawn(halves).with_children(|row| {
        buttons.push(row.button("Skip this turn…").observe(close::<Activate>).observe(ask).id());
        buttons.push(row.button("Close").observe(close::<Activate>).id());
    });
    buttons
}

fn choose(event: On<Activate>, cells: Query<&Cell>, mut choices: MessageWriter<MenuChoice>) {
    choices.write_batch(cells.get(event.entity).ok().map(|cell| MenuChoice::Weapon(cell.0)));
}

fn close<E: EntityEvent>(_: On<E>, mut commands: Commands, picker: Single<Entity, With<Picker>>) {
    commands.entity(*picker).despawn();
}
