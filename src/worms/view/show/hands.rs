//! A person's keys, gamepad and mouse, turned into each tick's `Controls`.

use bevy::prelude::*;

use super::Show;
use crate::shell::input::{Action, Actions, Mouse};
use crate::worms::view::ViewSet;
use crate::worms::view::lens::Lens;

use crate::shell::widgets::no_menu_open;
use crate::worms::sim::{Aim, Controls, Delivery, Facing, Match, Phase, Ticks, WeaponId};

const BUTTONS: [(Action, Controls); 10] = [
    (Action::WalkLeft, Controls::LEFT),
    (Action::WalkRight, Controls::RIGHT),
    (Action::AimUp, Controls::AIM_UP),
    (Action::AimDown, Controls::AIM_DOWN),
    (Action::FineAim, Controls::FINE_AIM),
    (Action::Jump, Controls::JUMP),
    (Action::Fire, Controls::FIRE),
    (Action::NextWeapon, Controls::NEXT_WEAPON),
    (Action::Fuse, Controls::FUSE),
    (Action::Skip, Controls::SKIP),
];
/// A shorter click only aims, so that a stray one does not drop a shell at the worm's feet.
const SHORTEST_FIRING_CLICK: Ticks = Ticks::from_seconds(0.25);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hands>().add_message::<Order>();
    let read = (read_buttons, read_mouse).chain().run_if(no_menu_open);
    let follow_menus = (let_go.run_if(not(no_menu_open)), take_orders).chain();
    app.add_systems(Update, (read, follow_menus).chain().in_set(ViewSet::Input));
}

/// Something chosen from a menu, which the hands carry out by pressing buttons.
#[derive(Message, Clone, Copy)]
pub(in crate::worms::view) enum Order {
    Select(WeaponId),
    Skip,
}

#[derive(Resource, Default)]
pub(super) struct Hands {
    held: Controls,
    /// Presses that no tick has seen yet. A tap can fall between two ticks, or two within a frame.
    taps: Vec<Controls>,
    last: Controls,
    wanted_weapon: Option<WeaponId>,
    pointing: Option<Pointing>,
}

/// The left mouse button is down, or the worm has yet to finish what a click asked for.
struct Pointing {
    at: Vec2,
    is_held: bool,
    held_for: Ticks,
}

impl Hands {
    /// The buttons for the next tick.
    pub(super) fn controls(&mut self, game: &Match) -> Controls {
        self.wanted_weapon.take_if(|weapon| *weapon == game.active_team().weapon);
        let select = self.wanted_weapon.is_some() && !self.last.contains(Controls::NEXT_WEAPON);
        let mut controls = Controls::NEXT_WEAPON.when(select) | self.point(game);
        for (_, button) in BUTTONS {
            let tapped = self.taps.contains(&button);
            // The sim sees a new press only after a tick with the button up.
            if !(tapped && self.last.contains(button)) {
                self.taps.retain(|tap| *tap != button);
                controls |= button.when(tapped || self.held.contains(button));
            }
        }
        self.last = controls;
        controls
    }

    fn point(&mut self, game: &Match) -> Controls {
        let (Some(pointing), Some(worm)) = (&mut self.pointing, game.active_worm()) else {
            return Controls::NONE;
        };
        pointing.held_for.0 += u32::from(pointing.is_held);
        let offset = pointing.at - worm.position;
        let facing = Facing::toward(offset.x);
        let turn = facing.button().when(facing != worm.facing);
        let aim = turn | worm.aim.buttons_toward(Aim::along(offset));
        let (is_held, is_meant) = (pointing.is_held, pointing.held_for >= SHORTEST_FIRING_CLICK);
        let is_aimed = aim == Controls::NONE;
        let is_charging = game.charge().is_some();
        let fire = match game.active_team().weapon.spec().delivery {
            Delivery::Launched => is_held && (is_charging || (is_aimed && is_meant)),
            _ => !is_held && is_aimed && is_meant,
        };
        if !is_held && (is_aimed || is_charging) {
            self.pointing = None;
        }
        aim | Controls::FIRE.when(fire)
    }
}

/// The keys that work a menu must not also work the worm.
fn let_go(mut hands: ResMut<Hands>) {
    *hands = default();
}

fn read_buttons(actions: Res<Actions>, show: Res<Show>, mut hands: ResMut<Hands>) {
    if !show.in_human_hands() {
        *hands = default();
        return;
    }
    hands.held = Controls::NONE;
    for (action, button) in BUTTONS {
        hands.held |= button.when(actions.pressed(action));
        if actions.just_pressed(action) {
            hands.taps.push(button);
        }
    }
}

fn read_mouse(mouse: Mouse, lens: Lens, show: Res<Show>, mut hands: ResMut<Hands>) {
    let can_fire = matches!(show.game().phase(), Phase::Ready { .. } | Phase::Acting { .. });
    if !(show.in_human_hands() && can_fire) {
        hands.pointing = None;
        return;
    }
    let at = mouse.position().and_then(|cursor| lens.world_at(cursor));
    if let Some(at) = at.filter(|_| mouse.just_pressed_on_scene(MouseButton::Left)) {
        hands.pointing = Some(Pointing { at, is_held: true, held_for: Ticks(0) });
    }
    if let Some(pointing) = hands.pointing.as_mut().filter(|pointing| pointing.is_held) {
        pointing.at = at.unwrap_or(pointing.at);
        pointing.is_held = mouse.buttons().pressed(MouseButton::Left);
    }
}

fn take_orders(mut orders: MessageReader<Order>, mut hands: ResMut<Hands>) {
    for order in orders.read() {
        match *order {
            Order::Select(weapon) => hands.wanted_weapon = Some(weapon),
            Order::Skip => hands.taps.push(Controls::SKIP),
        }
    }
}
