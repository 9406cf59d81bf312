//! The rules and controls, on one key at any time.

use bevy::prelude::*;

use super::ShellSet;
use super::canvas::ByTouch;
use super::input::{ActionGroup, Actions, CameraAction, GlobalAction, InputNames};
use super::screens::{Overlay, Overlays, close_overlay};
use super::theme::{self, TextSize};
use super::typography::text;
use super::widgets::{Activate, Chosen, Widgets, footer, key_cap, spawn_overlay};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, toggle_help.in_set(ShellSet::Shortcuts));
    app.add_systems(OnEnter(Overlay::Help), spawn_help);
    app.add_systems(Update, fill_page);
}

/// As a resource, the page that help opens at. Each game inserts its own when it starts.
#[derive(Resource, Clone, Copy, PartialEq)]
pub struct HelpPage {
    /// They also give the page its title.
    pub actions: ActionGroup,
    pub paragraphs: &'static [&'static str],
    /// On a touch screen these stand in the place of the keys.
    pub by_touch: &'static [&'static str],
}

#[derive(Resource)]
pub(super) struct HelpPages(pub(super) Vec<HelpPage>);

#[derive(Component)]
struct HelpPageNode;

fn toggle_help(actions: Actions, overlay: Res<State<Overlay>>, mut open: ResMut<Overlays>) {
    if actions.just_pressed(GlobalAction::HELP) {
        if *overlay == Overlay::Help { open.close() } else { open.open(Overlay::Help) }
    }
}

fn spawn_help(mut commands: Commands, pages: Res<HelpPages>, mut page: ResMut<HelpPage>) {
    page.set_changed();
    spawn_overlay(&mut commands, Overlay::Help, "Rules and controls", 870.0, |panel| {
        let titles = pages.0.iter().map(|page| page.actions.title);
        let index = pages.0.iter().position(|other| *other == *page).unwrap_or_default();
        panel.chooser("", titles, index).observe(
            |chosen: On<Chosen>, pages: Res<HelpPages>, mut page: ResMut<HelpPage>| {
                *page = pages.0[chosen.value];
            },
        );
        let by_touch = ByTouch::any(|page, canvas| {
            page.height = Val::Auto;
            if canvas.is_upright() {
                page.flex_direction = FlexDirection::Column;
            }
        });
        let columns = Node { column_gap: px(20), height: px(364), ..default() };
        panel.spawn((HelpPageNode, columns, by_touch));
        panel
            .spawn(footer(theme::column()))
            .with_children(|foot| _ = foot.button("Back").observe(close_overlay::<Activate>));
    });
}

fn fill_page(
    mut commands: Commands,
    page: Res<HelpPage>,
    names: InputNames,
    holder: Single<Entity, With<HelpPageNode>>,
) {
    if !page.is_changed() && !names.changed() {
        return;
    }
    commands.entity(*holder).despawn_children().with_children(|holder| {
        let prose = Node { width: px(290), row_gap: px(12), top: px(6), ..theme::column() };
        if names.is_touch() {
            let half = Node { width: percent(100), margin: UiRect::bottom(px(12)), ..prose };
            for paragraphs in [page.paragraphs, page.by_touch] {
                holder.spawn(half.clone()).with_children(|it| spawn_paragraphs(it, paragraphs));
            }
            return;
        }
        holder.spawn(prose).with_children(|it| spawn_paragraphs(it, page.paragraphs));
        let groups = [page.actions, GlobalAction::GROUP, CameraAction::GROUP];
        let actions = groups.iter().flat_map(|group| group.actions);
        let named = Vec::from_iter(actions.filter_map(|&it| Some((it.label, names.of(it)?))));
        for half in named.chunks(named.len().div_ceil(2).max(1)) {
            let list = Node { row_gap: px(3), top: px(6), ..theme::equal_column() };
            holder.spawn(list).with_children(|list| {
                for (label, name) in half.iter().cloned() {
                    list.spawn((
                        Node { justify_content: JustifyContent::SpaceBetween, ..theme::row() },
                        children![
                            text(label, TextSize::Small, theme::FADED_INK),
                            key_cap(name, theme::SAND)
                        ],
                    ));
                }
            });
        }
    });
}

fn spawn_paragraphs(column: &mut ChildSpawnerCommands, paragraphs: &[&str]) {
    for paragraph in paragraphs {
        column.spawn(text(*paragraph, TextSize::Small, theme::INK));
    }
}
