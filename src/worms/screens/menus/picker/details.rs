//! The words under the grid, about the weapon that has the focus.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use shell::theme;
use shell::theme::TextSize;
use shell::typography::{capitalised, one_line, set_text, text};
use worms_sim::{Ammo, Match, Weapon, WeaponId};
use worms_view::ViewSet;
use worms_view::on_screen::MatchOnScreen;

use super::cell::Cell;

/// In interface pixels: room for two lines of summary. It is fixed, so that the grid never shifts.
const HEIGHT: f32 = 84.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, describe_focus.in_set(ViewSet::Hud));
}

#[derive(Component)]
enum Detail {
    Name,
    Stock,
    Summary,
    Figures,
}

pub(super) fn spawn(panel: &mut ChildSpawnerCommands) {
    let name = Node { flex_grow: 1.0, min_width: px(0), overflow: Overflow::clip_x(), ..default() };
    let heading = children![
        (name, children![(Detail::Name, one_line("", TextSize::Large, theme::INK))]),
        (
            Detail::Stock,
            one_line("", TextSize::Small, theme::INK),
            Node { flex_shrink: 0.0, ..default() }
        ),
    ];
    let block =
        Node { height: px(HEIGHT), row_gap: px(2), overflow: Overflow::clip(), ..theme::column() };
    panel.spawn((
        block,
        children![
            (theme::row(), heading),
            (Detail::Summary, text("", TextSize::Small, theme::INK)),
            (Detail::Figures, text("", TextSize::Tiny, theme::FADED_INK)),
        ],
    ));
}

fn describe_focus(
    game: MatchOnScreen,
    focus: Res<InputFocus>,
    cells: Query<&Cell>,
    mut details: Query<(&Detail, &mut Text)>,
) {
    let focused = focus.get().and_then(|control| cells.get(control).ok());
    let id = focused.map_or(game.selection().weapon, |cell| cell.0);
    let weapon = game.weapon(id);
    for (detail, mut text) in &mut details {
        match detail {
            Detail::Name => set_text(&mut text, capitalised(&weapon.label())),
            Detail::Stock => set_text(&mut text, stock(&game, id)),
            Detail::Summary => set_text(&mut text, &weapon.summary),
            Detail::Figures => set_text(&mut text, figures(&game, weapon)),
        }
    }
}

fn stock(game: &Match, weapon: WeaponId) -> String {
    match (game.inventory().ammo(weapon), game.rounds_until_unlocked(weapon)) {
        (Ammo::Rounds(0), _) => "None in stock".into(),
        (_, 1) => "Unlocks next round".into(),
        (_, wait @ 2..) => format!("Unlocks in {wait} rounds"),
        (Ammo::Unlimited, 0) => "Unlimited".into(),
        (Ammo::Rounds(rounds), 0) => format!("{rounds} left"),
    }
}

/// They come from the weapon's parts, so that they are never out of date.
fn figures(game: &Match, weapon: &Weapon) -> String {
    let traits = weapon.traits();
    let direct = traits.blast.map_or(0.0, |blast| blast.damage) + f32::from(traits.bruise);
    let direct = (direct > 0.0).then_some(direct);
    let damage = match (direct, traits.fragments.filter(|&(_, each)| each > 0.0)) {
        (Some(damage), Some((count, each))) => Some(format!("{damage} + {count}×{each} damage")),
        (Some(damage), None) | (None, Some((1, damage))) => Some(format!("{damage} damage")),
        (None, Some((count, each))) => Some(format!("{count}×{each} damage")),
        (None, None) => None,
    };
    let catch = match (weapon.ends_turn, weapon.is_tool()) {
        (false, _) => Some("Does not end the turn"),
        (true, true) => Some("Ends the turn"),
        _ if game.ride().is_none() => None,
        _ if weapon.can_be_let_fall() => Some("Can be dropped from here"),
        _ => Some("Only on foot"),
    };
    Vec::from_iter(damage.into_iter().chain(catch.map(str::to_owned))).join(" · ")
}
