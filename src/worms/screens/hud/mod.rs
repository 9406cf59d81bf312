//! Everything written over a match.

mod banner;
mod bubbles;
mod clock;
mod edge_arrows;
mod endgame;
mod enemy_arrows;
mod feed;
mod gauges;
mod goal;
mod keys;
mod label_layout;
mod labels;
mod lesson_list;
mod lessons;
mod mind;
mod minimap;
mod misfit;
mod numbers;
mod players_keys;
mod power;
mod prompt;
mod standings;
mod timeline;

pub(super) use banner::verdict;
use bevy::prelude::*;
pub use bubbles::Emote;
pub(super) use gauges::WeaponPressed;
use shell::saved::Saved;
use shell::screens::RoomSlot;
use shell::theme;
use shell::theme::{Layer, area_of};
pub(super) use standings::ranking;
use worms_game::career::league::League;
use worms_view::models::Portraits;
use worms_view::on_screen::MatchOnScreen;
use worms_view::{EnterMatchSet, ViewSet, WormsScreen, visible_if};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(WormsScreen::MATCH), spawn_hud.in_set(EnterMatchSet::Hud));
    app.add_systems(Update, hide_when_covered.in_set(ViewSet::Hud));
    app.add_plugins((standings::plugin, banner::plugin, feed::plugin, mind::plugin));
    app.add_plugins((clock::plugin, gauges::plugin, keys::plugin, timeline::plugin));
    app.add_plugins((labels::plugin, numbers::plugin, lessons::plugin, bubbles::plugin));
    app.add_plugins((power::plugin, edge_arrows::plugin, enemy_arrows::plugin, minimap::plugin));
    app.add_plugins((endgame::plugin, misfit::plugin, goal::plugin, prompt::plugin));
}

/// The root of the HUD, and of the labels over the worms.
#[derive(Component)]
struct Hud;

/// The HUD hides while an entity has this.
#[derive(Component)]
pub(super) struct CoversHud;

/// Worm labels and edge arrows keep out from under a node with this.
#[derive(Component)]
struct BlocksLabels;

fn spawn_hud(
    mut commands: Commands,
    game: MatchOnScreen,
    league: Res<Saved<League>>,
    mut portraits: Portraits,
) {
    let screen = Node { align_items: AlignItems::Stretch, ..theme::full_screen() };
    let root = (Hud, DespawnOnExit(WormsScreen::MATCH), screen, Layer::Hud.z());
    commands.spawn(root).with_children(|hud| {
        standings::spawn(hud, &game, league.backed_in(game.setup()), &mut portraits);
        minimap::spawn_room_to_spread(hud);
        let middle = Node { flex_grow: 1.0, column_gap: theme::GAP, ..default() };
        hud.spawn(middle).with_children(|row| spawn_middle(row, &game));
        let bottom = Node { align_items: AlignItems::End, ..theme::row() };
        hud.spawn(bottom).with_children(|bottom| spawn_bottom(bottom, &game));
    });
}

fn spawn_middle(row: &mut ChildSpawnerCommands, game: &MatchOnScreen) {
    row.spawn(stack(AlignItems::Start))
        .with_children(|left| goal::spawn(left, game))
        .with_children(|left| spawn_room_corner(left, game))
        .with_children(endgame::spawn)
        .with_children(feed::spawn_kills);
    row.spawn(stack(AlignItems::Center))
        .with_children(prompt::spawn)
        .with_children(banner::spawn)
        .with_children(lessons::spawn);
    row.spawn(stack(AlignItems::End))
        .with_children(keys::spawn_side)
        .with_children(minimap::spawn)
        .with_children(mind::spawn);
}

fn spawn_room_corner(column: &mut ChildSpawnerCommands, game: &MatchOnScreen) {
    if game.session().table().is_online() {
        let layout = Node {
            align_items: AlignItems::Start,
            max_width: percent(100),
            row_gap: px(3),
            ..theme::column()
        };
        column.spawn((RoomSlot::Buttons, theme::row(), BlocksLabels));
        column.spawn((RoomSlot::Corner, layout, BlocksLabels));
    }
}

fn spawn_bottom(row: &mut ChildSpawnerCommands, game: &MatchOnScreen) {
    clock::spawn(row);
    row.spawn(stack(AlignItems::Center)).with_children(|centre| {
        feed::spawn_commentary(centre);
        timeline::spawn(centre, game);
        keys::spawn(centre);
    });
    let corner = Node { row_gap: px(6), flex_shrink: 0.0, ..theme::column() };
    row.spawn(corner).with_children(power::spawn).with_children(|it| gauges::spawn(it, game));
}

fn stack(align_items: AlignItems) -> Node {
    Node { align_items, row_gap: px(6), ..theme::equal_column() }
}

fn hide_when_covered(
    covers: Query<(), With<CoversHud>>,
    mut roots: Query<&mut Visibility, With<Hud>>,
) {
    for mut visibility in &mut roots {
        visibility.set_if_neq(visible_if(covers.is_empty()));
    }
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

/// Touches a node only if it must, since any change lays the interface out again.
fn set_fill(node: &mut Mut<Node>, share: f32) {
    let width = percent((share.clamp(0.0, 1.0) * 200.0).ceil() / 2.0);
    node.reborrow().map_unchanged(|node| &mut node.width).set_if_neq(width);
}
