//! The weapon in hand, and the wind.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, Button};
use shell::canvas::ByTouch;
use shell::theme;
use shell::theme::TextSize;
use shell::typography::{capitalised, set_text, text};
use shell::widgets::plate;
use worms_sim::Ammo;
use worms_view::ViewSet;
use worms_view::models::Icons;
use worms_view::on_screen::MatchOnScreen;

use super::BlocksLabels;

/// Arrows on each side of the gauge.
const ARROWS: i8 = 5;
/// In m/s²: the least wind that lights them all, so that a breeze never looks like a gale.
const FULL_GAUGE: f32 = 3.0;
/// In interface pixels.
const ICON_SIDE: f32 = 42.0;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<WeaponPressed>();
    app.add_systems(Update, (show_weapon, show_icon, show_wind).in_set(ViewSet::Hud));
}

/// The plate that names the weapon in hand was clicked.
#[derive(Message)]
pub(crate) struct WeaponPressed;

#[derive(Component)]
enum WeaponText {
    Name,
    Details,
}

#[derive(Component)]
struct WeaponIcon;

/// Counted from the middle, and negative to the left.
#[derive(Component)]
struct Arrow(i8);

pub(super) fn spawn(hud: &mut ChildSpawnerCommands, game: &MatchOnScreen) {
    let layout =
        Node { width: px(230), align_items: AlignItems::Center, row_gap: px(2), ..theme::column() };
    let narrower = ByTouch::low(|plate, _| plate.width = px(190));
    let mut gauges =
        hud.spawn((plate(layout), narrower, BlocksLabels, Button, Pickable::default()));
    gauges.observe(|_: On<Activate>, mut presses: MessageWriter<WeaponPressed>| {
        presses.write(WeaponPressed);
    });
    gauges.with_child(weapon_gauge());
    if game.rules().strongest_wind > 0.0 {
        gauges.with_child(wind_gauge());
    }
}

fn weapon_gauge() -> impl Bundle {
    // An icon's dark outline needs something light behind it.
    let well = Node {
        padding: UiRect::all(px(2)),
        border_radius: theme::CONTROL_CORNERS,
        flex_shrink: 0.0,
        ..default()
    };
    let icon = Node { width: px(ICON_SIDE), height: px(ICON_SIDE), ..default() };
    let words = children![
        (WeaponText::Name, text("", TextSize::Body, theme::CREAM)),
        (WeaponText::Details, text("", TextSize::Tiny, theme::FADED_CREAM)),
    ];
    (
        Node { align_self: AlignSelf::Stretch, ..theme::row() },
        children![
            (
                well,
                BackgroundColor(theme::SAND),
                children![(WeaponIcon, ImageNode::default(), icon)]
            ),
            (Node { row_gap: px(2), ..theme::equal_column() }, words),
        ],
    )
}

fn wind_gauge() -> impl Bundle {
    let arrow = |place| {
        (Arrow(place), text(if place < 0 { "◀" } else { "▶" }, TextSize::Tiny, theme::UNLIT))
    };
    let word = text("wind", TextSize::Tiny, theme::FADED_CREAM);
    (
        Node { column_gap: px(0), margin: UiRect::top(px(5)), ..theme::row() },
        Children::spawn((
            SpawnIter((-ARROWS..0).map(arrow)),
            Spawn((word, Node { margin: UiRect::horizontal(px(4)), ..default() })),
            SpawnIter((1..=ARROWS).map(arrow)),
        )),
    )
}

fn show_weapon(game: MatchOnScreen, mut texts: Query<(&WeaponText, &mut Text)>) {
    let (selection, weapon) = (game.selection(), game.weapon_in_hand());
    let ammo = match game.inventory().ammo(selection.weapon) {
        Ammo::Unlimited => "unlimited".into(),
        Ammo::Rounds(rounds) => format!("{rounds} left"),
    };
    let details = if weapon.traits().has_chosen_fuse {
        format!("{ammo} · {} s fuse", selection.fuse_seconds)
    } else if weapon.shots > 1 {
        format!(
            "{ammo} · {} of {} shots",
            weapon.shots.saturating_sub(game.shots_fired()),
            weapon.shots
        )
    } else {
        ammo
    };
    for (part, mut text) in &mut texts {
        match part {
            WeaponText::Name => set_text(&mut text, capitalised(&weapon.label())),
            WeaponText::Details => set_text(&mut text, &details),
        }
    }
}

fn show_icon(
    game: MatchOnScreen,
    icons: Icons,
    mut icon: Single<&mut ImageNode, With<WeaponIcon>>,
) {
    let wanted = icons.of(game.weapon_in_hand());
    if icon.image != *wanted {
        icon.image = wanted.clone();
    }
}

fn show_wind(game: MatchOnScreen, mut arrows: Query<(&Arrow, &mut TextColor)>) {
    let strength = game.wind() / game.rules().strongest_wind.max(FULL_GAUGE) * f32::from(ARROWS);
    for (&Arrow(place), mut colour) in &mut arrows {
        let lit =
            (strength * f32::from(place.signum()) - f32::from(place.abs() - 1)).clamp(0.0, 1.0);
        colour.set_if_neq(TextColor(theme::ICE.with_alpha(0.04 + 0.96 * lit * lit)));
    }
}
