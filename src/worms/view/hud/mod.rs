//! Everything written over a match.

mod banner;
mod clock;
mod feed;
mod gauges;
mod keys;
mod labels;
mod lessons;
mod mind;
mod numbers;
mod standings;
mod timeline;

use bevy::prelude::*;

use super::Opening;
use super::show::Show;
use crate::shell::screens::Screen;
use crate::shell::theme::{self, Layer};
pub(super) use banner::verdict;
pub(super) use standings::ranking;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Worms), spawn_hud.in_set(Opening::Hud));
    app.add_plugins((
        standings::plugin,
        banner::plugin,
        feed::plugin,
        mind::plugin,
        lessons::plugin,
    ));
    app.add_plugins((clock::plugin, gauges::plugin, keys::plugin, timeline::plugin));
    app.add_plugins((labels::plugin, numbers::plugin));
}

/// The root of the HUD, and of the labels over the worms.
#[derive(Component)]
pub(super) struct Hud;

/// Worm labels keep out from under a node with this.
#[derive(Component)]
struct Solid;

fn spawn_hud(mut commands: Commands, show: Res<Show>) {
    let screen = Node { align_items: AlignItems::Stretch, ..theme::full_screen() };
    let stack = |align_items| Node { align_items, row_gap: px(6), ..theme::equal_column() };
    commands.spawn((Hud, DespawnOnExit(Screen::Worms), screen, Layer::Hud.z())).with_children(
        |hud| {
            standings::spawn(hud, &show);
            hud.spawn(Node { flex_grow: 1.0, column_gap: theme::GAP, ..default() }).with_children(
                |middle| {
                    middle.spawn(stack(AlignItems::Start)).with_children(feed::spawn_kills);
                    middle.spawn(stack(AlignItems::Center)).with_children(|centre| {
                        banner::spawn(centre);
                        lessons::spawn(centre);
                    });
                    middle.spawn(stack(AlignItems::End)).with_children(mind::spawn);
                },
            );
            hud.spawn(Node { align_items: AlignItems::End, ..theme::row() }).with_children(
                |bottom| {
                    clock::spawn(bottom);
                    bottom.spawn(stack(AlignItems::Center)).with_children(|centre| {
                        feed::spawn_commentary(centre);
                        timeline::spawn(centre, &show);
                        keys::spawn(centre);
                    });
                    gauges::spawn(bottom, &show);
                },
            );
        },
    );
}

/// A track with a fill, whose width in percent is the reading.
fn bar(height: f32, colour: Color, marker: impl Bundle) -> impl Bundle {
    let rounded = Node {
        width: percent(100),
        height: px(height),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    (
        rounded.clone(),
        BackgroundColor(theme::UNLIT),
        children![(marker, rounded, BackgroundColor(colour))],
    )
}

/// Each of these touches a node only if it must, since any change lays the interface out again.
fn set_fill(node: &mut Mut<Node>, share: f32) {
    let width = percent((share.clamp(0.0, 1.0) * 200.0).ceil() / 2.0);
    node.reborrow().map_unchanged(|node| &mut node.width).set_if_neq(width);
}

fn set_shown(node: &mut Mut<Node>, shown: bool) {
    let display = if shown { Display::Flex } else { Display::None };
    node.reborrow().map_unchanged(|node| &mut node.display).set_if_neq(display);
}
