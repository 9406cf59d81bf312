//! A person's keys, gamepad and mouse, turned into each tick's `Controls`.

use bevy::prelude::*;
use shell::input::{Action, Actions, Listener, Mouse, Presses};
use shell::widgets::no_menu_open;
use worms_sim::{ControlSource, Controls, Match, Phase, Target, Ticks, WeaponId};

use super::pointing::Pointing;
use super::targeting::{TargetChosen, Targeting, TargetingSet};
use super::{CurrentSession, MatchOnScreen, Viewer};
use crate::ViewSet;
use crate::actions::WormAction;
use crate::projection::Projector;

/// Skipping is not among them, since it is asked for twice.
pub const BUTTONS: [(Action, Controls); 9] = [
    (WormAction::WALK_LEFT, Controls::LEFT),
    (WormAction::WALK_RIGHT, Controls::RIGHT),
    (WormAction::AIM_UP, Controls::AIM_UP),
    (WormAction::AIM_DOWN, Controls::AIM_DOWN),
    (WormAction::FINE_AIM, Controls::FINE_AIM),
    (WormAction::JUMP, Controls::JUMP),
    (WormAction::FIRE, Controls::FIRE),
    (WormAction::NEXT_WEAPON, Controls::NEXT_WEAPON),
    (WormAction::FUSE, Controls::FUSE),
];
/// A press of fire this soon after a turn opens was meant to hurry the one before.
const REACTION_TIME: Ticks = Ticks::from_seconds(0.5);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PlayerInput>().add_message::<MenuChoice>();
    let is_in_control =
        resource_exists::<CurrentSession>.and_then(|viewer: Viewer| viewer.is_in_control());
    let read = (refuse_early_fire, read_buttons, read_mouse, take_choices, take_targets)
        .chain()
        .run_if(is_in_control);
    let listen = (start_afresh, no_menu_open.pipe(note_menus), read.run_if(no_menu_open));
    app.add_systems(Update, listen.chain().after(TargetingSet).in_set(ViewSet::Input));
}

#[derive(Message, Clone, Copy)]
pub enum MenuChoice {
    Weapon(WeaponId),
    Skip,
}

/// The seat of whoever is at this machine. It says "not yet" while they are in a menu, and when
/// they come back to a shot that is half charged.
#[derive(Resource, Default)]
pub struct PlayerInput {
    /// All the rest is dropped when this changes.
    listener: Listener,
    is_in_menu: bool,
    held: Controls,
    /// Presses that no tick has seen yet. A tap can fall between two ticks, or two within a frame.
    taps: Vec<Controls>,
    /// Of the last tick, unless that was before the listener changed.
    last: Option<Controls>,
    chosen_weapon: Option<WeaponId>,
    chosen_target: Option<Target>,
    pointing: Option<Pointing>,
}

impl ControlSource for PlayerInput {
    fn controls(&mut self, game: &Match) -> Option<Controls> {
        if self.is_in_menu {
            return None;
        }
        let controls = match self.last {
            Some(last) => self.press_buttons(last) | self.point(game),
            None if self.has_suspended_charge(game) => self.take_up_charge()?,
            // The sim sees a new press only after a tick with the button up.
            None => Controls::NONE,
        };
        self.last = Some(controls);
        let weapon = self.chosen_weapon.take().map(Controls::choosing);
        let target = self.chosen_target.take().map(Controls::pointing_at);
        Some(controls | weapon.unwrap_or_default() | target.unwrap_or_default())
    }
}

impl PlayerInput {
    /// To let the clock run with fire not held would loose the shot.
    pub fn has_suspended_charge(&self, game: &Match) -> bool {
        self.last.is_none() && game.charge().is_some()
    }

    /// Whether a press on the scene is doing that action's work.
    pub fn is_pointing_for(&self, action: Action) -> bool {
        self.pointing.as_ref().is_some_and(|pointing| {
            [WormAction::AIM_UP, WormAction::AIM_DOWN].contains(&action)
                || (action == WormAction::FIRE && pointing.is_meant_to_fire())
        })
    }

    fn take_up_charge(&mut self) -> Option<Controls> {
        let is_asked_for = self.taps.contains(&Controls::FIRE) || self.pointing.is_some();
        self.taps.clear();
        self.pointing.iter_mut().for_each(|pointing| pointing.at = None);
        is_asked_for.then_some(Controls::FIRE)
    }

    fn press_buttons(&mut self, last: Controls) -> Controls {
        let mut controls = Controls::NONE;
        for (button, _) in Controls::BUTTONS {
            match self.taps.iter().position(|&tap| tap == button) {
                Some(_) if last.contains(button) => {}
                Some(tap) => controls |= self.taps.remove(tap),
                None => controls |= button.when(self.held.contains(button)),
            }
        }
        controls
    }

    fn point(&mut self, game: &Match) -> Controls {
        let may_fire = matches!(game.phase(), Phase::Ready { .. } | Phase::Acting { .. });
        let listens = may_fire || game.ride().is_some();
        let (Some(pointing), Some(worm), true) = (&mut self.pointing, game.active_worm(), listens)
        else {
            self.pointing = None;
            return Controls::NONE;
        };
        let (controls, goes_on) = pointing.advance(game, &worm);
        self.pointing.take_if(|_| !goes_on);
        controls
    }
}

fn start_afresh(presses: Res<Presses>, mut input: ResMut<PlayerInput>) {
    if input.listener != presses.listener() {
        *input = PlayerInput { listener: presses.listener(), ..default() };
    }
}

fn note_menus(In(no_menu_open): In<bool>, mut input: ResMut<PlayerInput>) {
    input.is_in_menu = !no_menu_open;
}

fn refuse_early_fire(game: MatchOnScreen, mut input: ParamSet<(Actions, ResMut<Presses>)>) {
    let is_early = game.turn() > 0 && game.now() - game.opening().tick() < REACTION_TIME;
    if is_early && input.p0().just_pressed(WormAction::FIRE) {
        input.p1().interrupt();
    }
}

fn read_buttons(
    actions: Actions,
    game: MatchOnScreen,
    targeting: Res<Targeting>,
    mut input: ResMut<PlayerInput>,
) {
    let weapon = game.weapon_in_hand();
    let has_setting = weapon.tool_traits().beam_length.is_some() || weapon.traits().has_chosen_fuse;
    let left_by_cursor = Controls::NEXT_WEAPON | Controls::FUSE.when(has_setting);
    input.held = Controls::NONE;
    for (action, button) in BUTTONS {
        if targeting.cursor().is_none() || left_by_cursor.contains(button) {
            input.held |= button.when(actions.is_down(action));
            input.taps.extend(std::iter::repeat_n(button, actions.times_pressed(action)));
        }
    }
}

fn read_mouse(
    mouse: Mouse,
    projector: Projector,
    targeting: Res<Targeting>,
    mut input: ResMut<PlayerInput>,
) {
    let at = mouse.position().and_then(|cursor| projector.world_at(cursor));
    if targeting.cursor().is_some() {
        input.pointing = None;
    } else if let Some(at) = at.filter(|_| mouse.just_pressed_on_scene(MouseButton::Left)) {
        input.pointing = Some(Pointing::pressed_at(at));
    }
    if let Some(pointing) = input.pointing.as_mut().filter(|pointing| pointing.is_held) {
        pointing.at = pointing.at.map(|before| at.unwrap_or(before));
        pointing.is_held = mouse.is_down(MouseButton::Left);
    }
}

fn take_targets(mut targets: MessageReader<TargetChosen>, mut input: ResMut<PlayerInput>) {
    for &TargetChosen { target, fires } in targets.read() {
        input.chosen_target = Some(target);
        input.taps.extend(fires.then_some(Controls::FIRE));
    }
}

fn take_choices(mut choices: MessageReader<MenuChoice>, mut input: ResMut<PlayerInput>) {
    for choice in choices.read() {
        match *choice {
            MenuChoice::Weapon(weapon) => input.chosen_weapon = Some(weapon),
            MenuChoice::Skip => input.taps.push(Controls::SKIP),
        }
    }
}
