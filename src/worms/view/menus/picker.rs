//! The weapon picker. The clock waits while it is open.

use bevy::prelude::*;

use crate::shell::input::{Action, just_pressed};
use crate::shell::screens::Screen;
use crate::shell::theme::{self, TextSize};
use crate::shell::widgets::{
    Activate, Dismissed, FirstFocus, Widgets, capitalised, no_menu_open, one_line, spawn_dialog,
    text,
};
use crate::worms::sim::{Ammo, Arsenal, Delivery, Fuse, Weapon};
use crate::worms::view::ViewSet;
use crate::worms::view::hud::WeaponPressed;
use crate::worms::view::show::{HoldsPlay, Order, Show};

pub(super) fn plugin(app: &mut App) {
    let is_asked_for = just_pressed(Action::PickWeapon).or_eager(on_message::<WeaponPressed>);
    app.add_systems(
        Update,
        open_picker.run_if(is_asked_for).run_if(no_menu_open).in_set(ViewSet::Input),
    );
}

#[derive(Component)]
struct Picker;

fn open_picker(mut commands: Commands, show: Res<Show>, open: Query<(), With<Picker>>) {
    let game = show.game();
    let may_change = show.in_human_hands() && game.shots_fired() == 0 && game.charge().is_none();
    if !may_change || !open.is_empty() {
        return;
    }
    let team = game.active_team();
    spawn_dialog(&mut commands, "Weapons", 600.0, |panel| {
        for weapon in Arsenal::of(game.rules().scheme).filter(|weapon| team.has(*weapon)) {
            let mut button = panel.blank_button();
            button.insert(entry(weapon.spec(), team.ammo(weapon)));
            button.insert_if(FirstFocus, || weapon == team.weapon);
            button.observe(give(Order::Select(weapon)));
        }
        panel.button("Skip this turn").observe(give(Order::Skip));
    })
    .insert((Picker, HoldsPlay, DespawnOnExit(Screen::Worms)))
    .observe(|dismissed: On<Dismissed>, mut commands: Commands| {
        commands.entity(dismissed.entity).despawn();
    });
}

fn entry(weapon: &Weapon, ammo: Ammo) -> impl Bundle {
    let ammo = match ammo {
        Ammo::Unlimited => "∞".into(),
        Ammo::Rounds(rounds) => format!("×{rounds}"),
    };
    let name = one_line(capitalised(&weapon.label), TextSize::Body, theme::INK);
    children![
        (name, Node { width: px(130), ..default() }),
        (text(describe(weapon), TextSize::Small, theme::FADED_INK), theme::equal_column()),
        text(ammo, TextSize::Body, theme::INK),
    ]
}

fn give(order: Order) -> impl Fn(On<Activate>, Commands, Single<Entity, With<Picker>>) {
    move |_, mut commands, picker| {
        commands.write_message(order);
        commands.entity(*picker).despawn();
    }
}

/// Worded from the weapon table, so that a new weapon needs no code.
fn describe(weapon: &Weapon) -> String {
    let manner = match (weapon.delivery, weapon.fuse, weapon.fragments) {
        (Delivery::Swung, ..) => return "Knocks a neighbour a long way".into(),
        (Delivery::Shot, ..) => format!("{} shots, dead straight", weapon.shots),
        (Delivery::Dropped, ..) => "Drop it and run".into(),
        (_, _, Some(fragments)) => {
            let (count, each) = (fragments.count, fragments.blast.damage);
            return format!(
                "Bursts into bomblets · {} + {count}×{each} damage",
                weapon.blast.damage
            );
        }
        (_, Fuse::Impact, _) if weapon.feels_wind => "Bursts on impact, bent by wind".into(),
        (_, Fuse::Impact, _) => "Bursts on impact".into(),
        _ => "Bounces until its fuse ends".into(),
    };
    format!("{manner} · {} damage", weapon.blast.damage)
}
