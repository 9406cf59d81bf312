//! A key for each row of the grid steps through the row's usable weapons, open or closed.

use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use shell::audio::{CommonSound, PlaySound};
use shell::input::{Action, Actions, InputNames};
use shell::theme;
use shell::widgets::{key_cap, no_menu_open};
use worms_sim::{Match, WeaponId};
use worms_view::ViewSet;
use worms_view::on_screen::{MatchOnScreen, MenuChoice, Viewer};

use super::cell::Cell;
use super::may_change_weapon;
use super::rows::{self, HOTKEYS};

/// In interface pixels. A key with a longer name is cut short.
const LABEL_WIDTH: f32 = 26.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (change_weapon.run_if(no_menu_open), move_focus).in_set(ViewSet::Input),
    );
    app.add_systems(Update, name_keys.in_set(ViewSet::Hud));
}

#[derive(Component)]
struct HotkeyLabel(Action);

/// A row with no hotkey keeps the space for one.
pub(super) fn spawn_label(row: &mut ChildSpawnerCommands, index: usize) {
    let space = Node { width: px(LABEL_WIDTH), overflow: Overflow::clip_x(), ..default() };
    let mut label = row.spawn(space);
    if let Some(&action) = HOTKEYS.get(index) {
        label.insert(HotkeyLabel(action));
    }
}

fn name_keys(mut commands: Commands, names: InputNames, labels: Query<(Entity, Ref<HotkeyLabel>)>) {
    for (entity, label) in labels.iter().filter(|(_, label)| label.is_added() || names.changed()) {
        commands.entity(entity).despawn_children();
        if let Some(name) = names.of(label.0) {
            commands.entity(entity).with_child(key_cap(name, theme::TAN));
        }
    }
}

fn is_any_pressed(actions: &Actions) -> bool {
    HOTKEYS.iter().any(|&hotkey| actions.just_pressed(hotkey))
}

/// Where this frame's presses lead from `start`, unless their rows have nothing to use.
fn follow_presses(actions: &Actions, game: &Match, start: WeaponId) -> Option<WeaponId> {
    let mut reached = None;
    for (row, hotkey) in rows::of(game.rules()).iter().zip(HOTKEYS) {
        let usable = || row.iter().copied().filter(|&weapon| game.can_use(weapon));
        for _ in 0..actions.times_pressed(hotkey) {
            let from = reached.unwrap_or(start);
            let later = usable().find(|&weapon| row.contains(&from) && weapon > from);
            reached = later.or_else(|| usable().next()).or(reached);
        }
    }
    reached
}

fn change_weapon(
    actions: Actions,
    game: MatchOnScreen,
    viewer: Viewer,
    mut asked_last_frame: Local<Option<WeaponId>>,
    mut choices: MessageWriter<MenuChoice>,
    mut sounds: MessageWriter<PlaySound>,
) {
    // A choice can take a frame to reach the match.
    let in_hand = asked_last_frame.take().unwrap_or(game.selection().weapon);
    if !viewer.is_in_control() || !is_any_pressed(&actions) {
        return;
    }
    *asked_last_frame =
        follow_presses(&actions, &game, in_hand).filter(|_| may_change_weapon(&game));
    match *asked_last_frame {
        Some(weapon) => _ = choices.write(MenuChoice::Weapon(weapon)),
        None => _ = sounds.write(CommonSound::REFUSE.into()),
    }
}

fn move_focus(
    actions: Actions,
    game: MatchOnScreen,
    cells: Query<(Entity, &Cell)>,
    mut focus: ResMut<InputFocus>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let focused = focus.get().and_then(|control| cells.get(control).ok());
    let Some((_, &Cell(start))) = focused.filter(|_| is_any_pressed(&actions)) else { return };
    let reached = follow_presses(&actions, &game, start);
    match cells.iter().find(|(_, cell)| Some(cell.0) == reached) {
        Some((cell, _)) => {
            focus.set(cell, FocusCause::Navigated);
            sounds.write(CommonSound::MENU_MOVE.into());
        }
        None => _ = sounds.write(CommonSound::REFUSE.into()),
    }
}
