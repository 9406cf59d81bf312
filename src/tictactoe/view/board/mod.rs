//! A board on its island. Spawn a [`Board`], and everything else follows its position and its
//! [`Emphasis`]; the camera keeps it inside the interface node that is the [`BoardArea`].

mod beams;
mod camera;
mod emphasis;
mod ghost;
mod glyphs;
mod island;
mod layout;
mod orbit;
mod palette;
mod parts;
mod pieces;
mod sky;
mod small_boards;
mod tiles;
mod tints;
mod trays;

use bevy::prelude::*;
pub use camera::BoardArea;
pub(super) use emphasis::{Emphasis, Highlight};
pub(super) use layout::{Layout, Target};
pub(super) use orbit::Orbit;
pub use palette::side_colour;
pub(super) use pieces::Silent;
use shell::canvas::{ByTouch, Canvas};
use shell::input::MenuAction;
use shell::screens::Screen;
use shell::theme;
use shell::theme::{Layer, TextSize};
use shell::typography::text;
use shell::widgets::{Hint, HintLine, Menu, panel};
use tictactoe_game::rules::Position;
pub(super) use tiles::Refused;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(tints::plugin).init_resource::<parts::BoardParts>();
    app.add_plugins((sky::plugin, island::plugin, tiles::plugin, pieces::plugin, trays::plugin));
    app.add_plugins((
        ghost::plugin,
        beams::plugin,
        small_boards::plugin,
        orbit::plugin,
        camera::plugin,
    ));
}

/// The position on show. For another variant, spawn another board.
#[derive(Component, Deref, PartialEq)]
#[require(Transform, Visibility, Emphasis, Orbit)]
pub(super) struct Board(pub(super) Position);

impl Board {
    /// Shows `position` beside a menu: on the board that is there, if that is of the right kind.
    pub(super) fn preview(position: Position, screen: Screen) -> impl FnOnce(&mut World) {
        move |world| {
            if let Ok((entity, mut board)) = world.query::<(Entity, &mut Self)>().single_mut(world)
            {
                if board.variant() == position.variant() {
                    board.set_if_neq(Self(position));
                    return;
                }
                world.despawn(entity);
            }
            world.spawn((Self(position), Silent, DespawnOnExit(screen)));
        }
    }
}

/// A [`Menu`] of one titled panel, with the board on its right and its keys below.
pub(super) fn spawn_beside_board<'a>(
    commands: &'a mut Commands,
    title: &str,
    width: f32,
    fill: impl FnOnce(&mut ChildSpawnerCommands),
) -> EntityCommands<'a> {
    let mut root = commands.spawn((Menu, theme::full_screen(), Layer::Hud.z()));
    root.with_children(|root| {
        let row = Node { width: percent(100), max_width: px(1140), flex_grow: 1.0, ..theme::row() };
        root.spawn((row, ByTouch::any(fit_screen))).with_children(|row| {
            row.spawn(panel(width)).with_children(|panel| {
                let centred = Node { align_self: AlignSelf::Center, ..default() };
                let spared = ByTouch::low(|title, _| title.display = Display::None);
                panel.spawn((text(title, TextSize::Heading, theme::INK), centred, spared));
                fill(panel);
            });
            row.spawn(BoardArea);
        });
        root.spawn(HintLine(vec![
            Hint::new(&[MenuAction::UP, MenuAction::DOWN], "Move"),
            Hint::new(&[MenuAction::LEFT, MenuAction::RIGHT], "Change"),
            Hint::new(&[MenuAction::CONFIRM], "Choose"),
            Hint::new(&[MenuAction::BACK], "Back"),
        ]));
    });
    root
}

/// Upright, the board goes above the panel.
fn fit_screen(row: &mut Node, canvas: Canvas) {
    (row.flex_basis, row.min_height) = (px(0), px(0));
    if canvas.is_upright() {
        row.flex_direction = FlexDirection::ColumnReverse;
    }
}

/// Moves `value` part of the way to `target`, and all the way once it is near. Returns whether it
/// had to move, so that a board at rest asks for no more frames.
fn ease(value: &mut Vec4, target: Vec4, time: &Time) -> bool {
    /// The share of the way left shrinks by e this many times a second.
    const RATE: f32 = 14.0;
    const NEAR: f32 = 0.004;
    let moves = *value != target;
    value.smooth_nudge(&target, RATE, time.delta_secs());
    if value.abs_diff_eq(target, NEAR) {
        *value = target;
    }
    moves
}
