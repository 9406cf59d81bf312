//! One weapon's place in the grid: its icon, and how many there are or how long it is locked.

use bevy::prelude::*;
use shell::theme;
use shell::theme::TextSize;
use shell::typography::one_line;
use shell::widgets::{AutoFocus, Unavailable, Widgets};
use worms_sim::{Ammo, Match, WeaponId};
use worms_view::models::Icons;

/// Multiplies the icon of a weapon that the team has none of, which leaves a faint shadow.
const OUT_OF_STOCK: Color = Color::srgba(0.3, 0.24, 0.2, 0.2);
const LOCKED: Color = Color::srgba(0.9, 0.88, 0.86, 0.55);
/// In interface pixels.
const ICON_MARGIN: f32 = 4.0;

#[derive(Component)]
pub(super) struct Cell(pub(super) WeaponId);

pub(super) fn spawn_cell<'a>(
    row: &'a mut ChildSpawnerCommands,
    game: &Match,
    icons: &Icons,
    weapon: WeaponId,
    side: f32,
) -> EntityCommands<'a> {
    let mut cell = row.blank_button();
    cell.insert((Cell(weapon), Name::new(game.weapon(weapon).name.clone())));
    cell.entry::<Node>().and_modify(move |mut node| {
        (node.width, node.height, node.min_height) = (px(side), px(side), px(side));
        node.padding = UiRect::ZERO;
    });
    cell.insert_if(Unavailable, || !game.can_use(weapon));
    if weapon == game.selection().weapon {
        cell.insert((AutoFocus, Outline::new(px(2), px(0), theme::DEEP_GOLD)));
    }

    let (ammo, wait) = (game.inventory().ammo(weapon), game.rounds_until_unlocked(weapon));
    let shade = match (ammo, wait) {
        (Ammo::Rounds(0), _) => OUT_OF_STOCK,
        (_, 1..) => LOCKED,
        _ => Color::WHITE,
    };
    let icon = ImageNode::new(icons.of(game.weapon(weapon)).clone()).with_color(shade);
    let icon_side = px(side - 2.0 * ICON_MARGIN);
    cell.with_child((icon, Node { width: icon_side, height: icon_side, ..default() }));
    match (ammo, wait) {
        (Ammo::Rounds(0), _) | (Ammo::Unlimited, 0) => {}
        (_, 1..) => {
            _ = cell.with_child((badge(theme::FADED_INK), children![padlock(), figure(wait)]))
        }
        (Ammo::Rounds(rounds), 0) => {
            cell.with_child((badge(theme::INK), children![figure(rounds.into())]));
        }
    }
    cell
}

fn badge(colour: Color) -> impl Bundle {
    let node = Node {
        position_type: PositionType::Absolute,
        right: px(1),
        bottom: px(-2),
        min_width: px(17),
        height: px(17),
        padding: UiRect::horizontal(px(4)),
        column_gap: px(3),
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::MAX,
        ..theme::row()
    };
    (node, BackgroundColor(colour))
}

fn figure(number: u32) -> impl Bundle {
    one_line(number.to_string(), TextSize::Tiny, theme::CREAM)
}

/// Drawn, since the font has none.
fn padlock() -> impl Bundle {
    let shackle = Node {
        width: px(7),
        height: px(5),
        border: UiRect::all(px(1.5)).with_bottom(px(0)),
        border_radius: BorderRadius::top(px(4)),
        ..default()
    };
    let body =
        Node { width: px(9), height: px(6), border_radius: BorderRadius::all(px(1)), ..default() };
    (
        Node { align_items: AlignItems::Center, row_gap: px(0), ..theme::column() },
        children![(shackle, BorderColor::all(theme::CREAM)), (body, BackgroundColor(theme::CREAM))],
    )
}
