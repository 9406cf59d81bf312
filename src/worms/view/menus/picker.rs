//! The weapon picker. The clock waits while it is open.

use bevy::prelude::*;

use super::skip::ask_whether_to_skip;
use crate::shell::audio::{CommonSound, PlaySound};
use crate::shell::input::just_pressed;
use crate::shell::theme::{self, TextSize};
use crate::shell::typography::{capitalised, one_line, text};
use crate::shell::widgets::{
    Activate, AutoFocus, ClosedBy, Dismissed, Widgets, no_menu_open, spawn_dialog,
};
use crate::worms::sim::{Ammo, Weapon};
use crate::worms::view::actions::WormAction;
use crate::worms::view::hud::WeaponPressed;
use crate::worms::view::on_screen::{MatchOnScreen, MenuChoice, Viewer};
use crate::worms::view::{ViewSet, WormsScreen};

pub(super) fn plugin(app: &mut App) {
    let is_asked_for = just_pressed(WormAction::PICK_WEAPON).or_eager(on_message::<WeaponPressed>);
    app.add_systems(
        Update,
        open_picker.run_if(is_asked_for).run_if(no_menu_open).in_set(ViewSet::Input),
    );
}

#[derive(Component)]
struct Picker;

fn open_picker(mut commands: Commands, game: MatchOnScreen, viewer: Viewer) {
    if !viewer.is_in_control() {
        return;
    }
    if game.shots_fired() > 0 || game.charge().is_some() {
        commands.write_message(PlaySound::from(CommonSound::REFUSE));
        return;
    }
    spawn_dialog(&mut commands, "Weapons", 600.0, |panel| {
        for weapon in game.inventory().weapons() {
            let mut button = panel.blank_button();
            button.insert(entry(game.weapon(weapon), game.inventory().ammo(weapon)));
            button.insert_if(AutoFocus, || weapon == game.selection().weapon);
            button.observe(close::<Activate>).observe(
                move |_: On<Activate>, mut choices: MessageWriter<MenuChoice>| {
                    choices.write(MenuChoice::Weapon(weapon));
                },
            );
        }
        let ask = |_: On<Activate>, mut commands: Commands| ask_whether_to_skip(&mut commands);
        panel.button("Skip this turn…").observe(close::<Activate>).observe(ask);
    })
    .insert((Picker, ClosedBy(WormAction::PICK_WEAPON), DespawnOnExit(WormsScreen::MATCH)))
    .observe(close::<Dismissed>);
}

fn close<E: EntityEvent>(_: On<E>, mut commands: Commands, picker: Single<Entity, With<Picker>>) {
    commands.entity(*picker).despawn();
}

fn entry(weapon: &Weapon, ammo: Ammo) -> impl Bundle {
    let ammo = match ammo {
        Ammo::Unlimited => "∞".into(),
        Ammo::Rounds(rounds) => format!("×{rounds}"),
    };
    let name = one_line(capitalised(&weapon.label()), TextSize::Body, theme::INK);
    children![
        (name, Node { width: px(130), ..default() }),
        (text(describe(weapon), TextSize::Small, theme::FADED_INK), theme::equal_column()),
        text(ammo, TextSize::Body, theme::INK),
    ]
}

/// The figures come from the weapon's parts, so that they are never out of date.
fn describe(weapon: &Weapon) -> String {
    let (summary, traits) = (&weapon.summary, weapon.traits());
    match (traits.blast.map(|blast| blast.damage), traits.fragments) {
        (Some(damage), Some((count, each))) => {
            format!("{summary} · {damage} + {count}×{each} damage")
        }
        (None, Some((count, each))) => format!("{summary} · {count}×{each} damage"),
        (Some(damage), None) => format!("{summary} · {damage} damage"),
        (None, None) => summary.clone(),
    }
}
