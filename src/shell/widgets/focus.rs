//! Which menu is in charge, and which of its controls the keyboard and gamepad are on.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::button::{Activate, Control};
use super::chooser::{Chooser, Step};
use crate::shell::ShellSet;
use crate::shell::audio::{PlaySound, Sound};
use crate::shell::input::{Action, Actions};

/// How much more a sideways gap counts than a gap straight ahead, when picking a neighbour.
const SIDEWAYS_COST: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Focus>().add_observer(focus_under_pointer);
    app.add_systems(
        PreUpdate,
        (focus_top_menu, move_focus, choose_or_dismiss).chain().in_set(ShellSet::Menus),
    );
}

/// A root node whose controls take the keyboard and gamepad. The highest `GlobalZIndex` wins.
#[derive(Component, Default)]
#[require(GlobalZIndex)]
pub(crate) struct Menu {
    focused: Option<Entity>,
}

/// The control that a menu opens on, where that is not its first.
#[derive(Component)]
pub(crate) struct FirstFocus;

/// The player asked to back out of this [`Menu`].
#[derive(EntityEvent)]
pub(crate) struct Dismissed {
    pub(crate) entity: Entity,
}

#[derive(Resource, Default, PartialEq)]
pub(crate) struct Focus {
    menu: Option<Entity>,
    control: Option<Entity>,
}

impl Focus {
    pub(crate) fn control(&self) -> Option<Entity> {
        self.control
    }
}

/// A run condition: the keyboard and gamepad belong to the game.
pub(crate) fn no_menu_open(focus: Res<Focus>) -> bool {
    focus.menu.is_none()
}

#[derive(SystemParam)]
struct Controls<'w, 's> {
    children: Query<'w, 's, &'static Children>,
    controls: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform), With<Control>>,
}

impl Controls<'_, '_> {
    /// In reading order, with where each lies.
    fn of(&self, menu: Entity) -> impl Iterator<Item = (Entity, Rect)> {
        self.children.iter_descendants_depth_first(menu).filter_map(|entity| {
            let (node, place) = self.controls.get(entity).ok()?;
            Some((entity, Rect::from_center_size(place.translation, node.size())))
        })
    }
}

fn focus_top_menu(
    mut menus: Query<(Entity, &mut Menu, &GlobalZIndex)>,
    controls: Controls,
    preferred: Query<(), With<FirstFocus>>,
    mut focus: ResMut<Focus>,
    mut actions: ResMut<Actions>,
) {
    let top = menus.iter_mut().max_by_key(|(_, _, layer)| layer.0);
    let next = top.map_or_else(Focus::default, |(entity, mut menu, _)| {
        let members = || controls.of(entity).map(|(control, _)| control);
        menu.focused = [focus.control, menu.focused]
            .into_iter()
            .find_map(|known| members().find(|control| Some(*control) == known))
            .or_else(|| members().find(|control| preferred.contains(*control)))
            .or_else(|| members().next());
        Focus { menu: Some(entity), control: menu.focused }
    });
    if next.menu != focus.menu {
        actions.swallow();
    }
    focus.set_if_neq(next);
}

fn move_focus(
    mut commands: Commands,
    actions: Res<Actions>,
    controls: Controls,
    choosers: Query<(), With<Chooser>>,
    mut focus: ResMut<Focus>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let (Some(menu), Some(current)) = (focus.menu, focus.control) else { return };
    let headings = [
        (Action::Up, Vec2::NEG_Y),
        (Action::Down, Vec2::Y),
        (Action::Left, Vec2::NEG_X),
        (Action::Right, Vec2::X),
    ];
    let Some((_, heading)) = headings.into_iter().find(|(action, _)| actions.repeated(*action))
    else {
        return;
    };
    if heading.x != 0.0 && choosers.contains(current) {
        commands.trigger(Step { entity: current, by: heading.x as isize });
        return;
    }
    let laid_out: Vec<_> = controls.of(menu).filter(|(_, area)| !area.is_empty()).collect();
    if let Some(next) = neighbour(&laid_out, current, heading) {
        focus.control = Some(next);
        sounds.write(Sound::MenuMove.into());
    }
}

/// Up and down walk the reading order and wrap, so that every control is reached even where left
/// and right are taken by choosers. Left and right go to the nearest control that way.
fn neighbour(controls: &[(Entity, Rect)], current: Entity, heading: Vec2) -> Option<Entity> {
    let at = controls.iter().position(|(entity, _)| *entity == current)?;
    if heading.x == 0.0 {
        let next = (at as isize + heading.y as isize).rem_euclid(controls.len() as isize);
        return Some(controls[next as usize].0);
    }
    let from = controls[at].1;
    let cost = |to: Rect| {
        let offset = to.center() - from.center();
        let clear_of_us = offset.x * heading.x > from.half_size().x;
        clear_of_us.then(|| offset.x.abs() + SIDEWAYS_COST * offset.y.abs())
    };
    let reachable = controls.iter().filter_map(|(entity, area)| Some((*entity, cost(*area)?)));
    reachable.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(entity, _)| entity)
}

fn choose_or_dismiss(
    mut commands: Commands,
    actions: Res<Actions>,
    focus: Res<Focus>,
    mut sounds: MessageWriter<PlaySound>,
) {
    if let Some(entity) = focus.control.filter(|_| actions.just_pressed(Action::Confirm)) {
        commands.trigger(Activate { entity });
    } else if let Some(entity) = focus.menu
        && (actions.just_pressed(Action::Back) || actions.just_pressed(Action::Pause))
    {
        commands.trigger(Dismissed { entity });
        sounds.write(Sound::MenuBack.into());
    }
}

/// Only a moving pointer takes the focus, so that a resting one does not fight the keyboard.
fn focus_under_pointer(
    motion: On<Pointer<Move>>,
    controls: Controls,
    mut focus: ResMut<Focus>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let Some(menu) = focus.menu else { return };
    let is_new = focus.control != Some(motion.entity);
    if is_new && controls.of(menu).any(|(control, _)| control == motion.entity) {
        focus.control = Some(motion.entity);
        sounds.write(Sound::MenuMove.into());
    }
}
