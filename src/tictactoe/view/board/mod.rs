//! A board on its island. Spawn a [`Board`], and everything else follows its position and its
//! [`Emphasis`]; the camera keeps it inside the interface node that is the [`BoardArea`].

mod beams;
mod camera;
mod ghost;
mod glyphs;
mod island;
mod kit;
mod layout;
mod model;
mod orbit;
mod paint;
mod palette;
mod pieces;
mod sky;
mod tiles;
mod trays;

use bevy::prelude::*;
#[cfg(test)]
pub(crate) use paint::Paint;

use crate::shell::input::Action;
use crate::shell::theme::{self, Layer, TextSize};
use crate::shell::widgets::{Hint, HintLine, Menu, panel, text};
use crate::tictactoe::rules::{Cell, Move, Piece, Position};
pub(super) use camera::BoardArea;
pub(super) use layout::{Layout, Target};
pub(super) use orbit::Orbit;
pub(super) use palette::side_colour;
pub(super) use pieces::Silent;
pub(super) use tiles::Refused;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(paint::plugin).init_resource::<kit::Kit>();
    app.add_plugins((sky::plugin, island::plugin, tiles::plugin, pieces::plugin, trays::plugin));
    app.add_plugins((ghost::plugin, beams::plugin, orbit::plugin, camera::plugin));
}

/// The position on show. For another variant, spawn another board.
#[derive(Component, Deref, PartialEq)]
#[require(Transform, Visibility, Emphasis, Orbit)]
pub(super) struct Board(pub(super) Position);

/// What a board draws the eye to.
#[derive(Component, Default, PartialEq)]
pub(super) struct Emphasis {
    pub(super) pointed: Option<Cell>,
    /// The piece about to be played: raised in its tray, and a ghost on the pointed cell.
    pub(super) in_hand: Option<Piece>,
    pub(super) last_played: Option<Cell>,
    pub(super) hinted: Option<Move>,
    pub(super) blamed: Option<Cell>,
}

/// A [`Menu`] of one titled panel, with the board on its right and its keys below.
pub(super) fn spawn_beside_board<'a>(
    commands: &'a mut Commands,
    title: &str,
    width: f32,
    fill: impl FnOnce(&mut ChildSpawnerCommands),
) -> EntityCommands<'a> {
    let mut root = commands.spawn((Menu::default(), theme::full_screen(), Layer::Hud.z()));
    root.with_children(|root| {
        let row = Node { width: percent(100), max_width: px(1140), flex_grow: 1.0, ..theme::row() };
        root.spawn(row).with_children(|row| {
            row.spawn(panel(width)).with_children(|panel| {
                let centred = Node { align_self: AlignSelf::Center, ..default() };
                panel.spawn((text(title, TextSize::Heading, theme::INK), centred));
                fill(panel);
            });
            row.spawn(BoardArea);
        });
        root.spawn(HintLine(vec![
            Hint::new(&[Action::Up, Action::Down], "Move"),
            Hint::new(&[Action::Left, Action::Right], "Change"),
            Hint::new(&[Action::Confirm], "Choose"),
            Hint::new(&[Action::Back], "Back"),
        ]));
    });
    root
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
