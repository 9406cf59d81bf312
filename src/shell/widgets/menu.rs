//! Which menu is in charge of the keyboard and gamepad, and choosing or backing out in it.

use bevy::ecs::system::SystemParam;
use bevy::input_focus::tab_navigation::TabGroup;
use bevy::input_focus::{AutoFocus, FocusCause, InputFocus};
use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::button::Control;
use crate::ShellSet;
use crate::audio::{CommonSound, PlaySound};
use crate::input::{Action, Actions, GlobalAction, MenuAction, Presses};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<Add, Menu>, mut presses: ResMut<Presses>| presses.hand_over());
    app.add_observer(|_: On<Remove, Menu>, mut presses: ResMut<Presses>| presses.hand_over());
    app.add_observer(|_: On<Add, Unasked>, mut presses: ResMut<Presses>| presses.interrupt());
    app.add_systems(Last, no_menu_open.pipe(guard_game_from_menus));
    app.add_systems(PreUpdate, keep_focus_in_top_menu.in_set(ShellSet::Focus));
    app.add_systems(PreUpdate, choose_or_dismiss.in_set(ShellSet::Choose));
}

/// A root node whose controls take the keyboard and gamepad. The highest `GlobalZIndex` wins. It
/// opens on its first control, or on one with `AutoFocus`.
#[derive(Component)]
#[require(GlobalZIndex, TabGroup::modal(), LastFocus)]
pub struct Menu;

/// On a menu that opens by itself, perhaps while the player is drumming on a key.
#[derive(Component)]
pub struct Unasked;

/// On a menu that an action opens, so that the same action closes it.
#[derive(Component)]
pub struct ClosedBy(pub Action);

/// The player asked to back out of this [`Menu`].
#[derive(EntityEvent)]
pub struct Dismissed {
    entity: Entity,
}

/// Where the focus returns to, once a menu above this one has closed.
#[derive(Component, Default)]
struct LastFocus(Option<Entity>);

/// A run condition: the keyboard and gamepad belong to the game.
pub fn no_menu_open(menus: Query<(), With<Menu>>) -> bool {
    menus.is_empty()
}

#[derive(SystemParam)]
pub(super) struct TopMenu<'w, 's> {
    menus: Query<'w, 's, (Entity, &'static GlobalZIndex), With<Menu>>,
    children: Query<'w, 's, &'static Children>,
    controls: Query<'w, 's, (), With<Control>>,
}

impl TopMenu<'_, '_> {
    fn entity(&self) -> Option<Entity> {
        self.menus.iter().max_by_key(|(_, layer)| layer.0).map(|(entity, _)| entity)
    }

    fn parts(&self) -> impl Iterator<Item = Entity> {
        self.entity().into_iter().flat_map(|menu| self.children.iter_descendants_depth_first(menu))
    }

    /// In reading order.
    pub(super) fn controls(&self) -> impl Iterator<Item = Entity> {
        self.parts().filter(|&part| self.controls.contains(part))
    }
}

/// Between two menus a quick second press is meant, and can be taken back. In a game it cannot.
fn guard_game_from_menus(
    In(is_in_game): In<bool>,
    mut was_in_menu: Local<bool>,
    mut presses: ResMut<Presses>,
) {
    if is_in_game && *was_in_menu {
        presses.refuse_second_strikes();
    }
    *was_in_menu = !is_in_game;
}

fn keep_focus_in_top_menu(
    top: TopMenu,
    mut last_focus: Query<&mut LastFocus>,
    preferred: Query<(), With<AutoFocus>>,
    mut focus: ResMut<InputFocus>,
) {
    let wanted =
        top.entity().and_then(|menu| last_focus.get_mut(menu).ok()).and_then(|mut last| {
            let mut known = [focus.get(), last.0].into_iter().flatten();
            let still_there = known.find(|&known| top.parts().any(|part| part == known));
            // `AutoFocus` acts only once, which is lost if another menu was on top at the time.
            let first_preferred = || top.controls().find(|&control| preferred.contains(control));
            last.0 = still_there.or_else(first_preferred).or_else(|| top.controls().next());
            last.0
        });
    match wanted {
        _ if wanted == focus.get() => {}
        Some(control) => focus.set(control, FocusCause::Navigated),
        None => focus.clear(),
    }
}

fn choose_or_dismiss(
    mut commands: Commands,
    actions: Actions,
    top: TopMenu,
    openers: Query<&ClosedBy>,
    focus: Res<InputFocus>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let Some(menu) = top.entity() else { return };
    let opener = openers.get(menu).ok().map(|closed_by| closed_by.0);
    let mut ways_out = [MenuAction::BACK, GlobalAction::PAUSE].into_iter().chain(opener);
    if let Some(entity) = focus.get().filter(|_| actions.just_pressed(MenuAction::CONFIRM)) {
        commands.trigger(Activate { entity });
    } else if ways_out.any(|action| actions.just_pressed(action)) {
        commands.trigger(Dismissed { entity: menu });
        sounds.write(CommonSound::MENU_BACK.into());
    }
}
