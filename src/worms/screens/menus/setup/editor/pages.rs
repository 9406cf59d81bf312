//! The editor's pages: one of rules, and as many as the weapons and tools need.

use std::sync::Arc;

use bevy::prelude::*;
use shell::canvas::ByTouch;
use shell::theme;
use shell::theme::TextSize;
use shell::typography::{capitalised, one_line};
use shell::widgets::{Activate, AutoFocus, Chosen, StopsAtEnds, WIDER_ARROWS, Widgets};
use worms_game::scheme_file::{PARAMETERS, Parameter, WEAPON_PARAMETERS};
use worms_sim::{Rules, WeaponId};
use worms_view::models::Icons;

use super::Editing;

const WEAPONS_A_PAGE: usize = 9;
const RULES_A_COLUMN: u16 = 7;
/// In interface pixels. Every page is as high as a full one, so that the tabs stay put.
const PAGE_HEIGHT: f32 = 394.0;
const ICON_SIDE: f32 = 38.0;
const AMOUNT_WIDTH: f32 = 213.0;
const ROW_GAP: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (fill_page, mark_tab).run_if(resource_exists::<Editing>));
}

/// On the node that shows it.
#[derive(Component, Clone, PartialEq)]
enum Page {
    Rules,
    Arsenal(Vec<WeaponId>),
}

#[derive(Component)]
struct Tab(Page);

pub(super) fn first() -> impl Bundle {
    let page = Node { height: px(PAGE_HEIGHT), row_gap: px(ROW_GAP), ..theme::column() };
    (Page::Rules, page, ByTouch::as_tall_as_it_needs())
}

pub(super) fn spawn_tabs(row: &mut ChildSpawnerCommands, rules: &Rules) {
    spawn_tab(row, "Rules", Page::Rules);
    let (tools, weapons): (Vec<_>, Vec<_>) =
        rules.weapon_ids().partition(|&id| rules.weapon(id).is_tool());
    for (kind, ids) in [("weapons", weapons), ("tools", tools)] {
        for (index, page) in ids.chunks(WEAPONS_A_PAGE).enumerate() {
            let title = if index == 0 { capitalised(kind) } else { format!("More {kind}") };
            spawn_tab(row, &title, Page::Arsenal(page.to_vec()));
        }
    }
}

fn spawn_tab(row: &mut ChildSpawnerCommands, title: &str, page: Page) {
    row.button(title)
        .insert((Tab(page.clone()), Outline::new(px(2), px(0), Color::NONE)))
        .insert_if(AutoFocus, || page == Page::Rules)
        .observe(move |_: On<Activate>, mut shown: Single<&mut Page>| **shown = page.clone());
}

fn mark_tab(page: Single<&Page, Changed<Page>>, mut tabs: Query<(&Tab, &mut Outline)>) {
    for (Tab(its_page), mut outline) in &mut tabs {
        outline.color = if its_page == *page { theme::INK } else { Color::NONE };
    }
}

fn fill_page(
    mut commands: Commands,
    page: Single<(Entity, &Page), Changed<Page>>,
    (editing, icons): (Res<Editing>, Icons),
) {
    let ((entity, page), rules) = (*page, &*editing.scheme.rules);
    commands.entity(entity).despawn_children().with_children(|body| match page {
        Page::Rules => spawn_rules(body, rules),
        Page::Arsenal(weapons) => {
            weapons.iter().for_each(|&weapon| spawn_weapon(body, rules, weapon, &icons));
            let meanings = WEAPON_PARAMETERS.map(|amount| amount.explanation() + ".");
            let legend = one_line(meanings.join("   "), TextSize::Tiny, theme::FADED_INK);
            body.spawn((legend, Node { align_self: AlignSelf::End, ..default() }));
        }
    });
}

fn spawn_rules(body: &mut ChildSpawnerCommands, rules: &Rules) {
    let grid = Node {
        display: Display::Grid,
        flex_grow: 1.0,
        grid_auto_columns: GridTrack::flex(1.0),
        grid_template_rows: RepeatedGridTrack::flex(RULES_A_COLUMN, 1.0),
        grid_auto_flow: GridAutoFlow::Column,
        column_gap: theme::GAP,
        row_gap: px(ROW_GAP + 2.0),
        ..default()
    };
    body.spawn(grid).with_children(|grid| {
        for parameter in &PARAMETERS {
            let label = grid.commands().spawn(explained(parameter.label, parameter.meaning)).id();
            spawn_chooser(grid, "", parameter, rules, |rules| rules).insert_child(0, label);
        }
    });
}

fn spawn_weapon(body: &mut ChildSpawnerCommands, rules: &Rules, id: WeaponId, icons: &Icons) {
    let weapon = rules.weapon(id);
    body.spawn(Node { column_gap: px(ROW_GAP), ..theme::row() }).with_children(|row| {
        let square = Node { width: px(ICON_SIDE), height: px(ICON_SIDE), ..default() };
        row.spawn((ImageNode::new(icons.of(weapon).clone()), square));
        row.spawn(explained(&capitalised(&weapon.label()), &weapon.summary));
        for parameter in &WEAPON_PARAMETERS {
            let wider = ByTouch::any(|cell, _| cell.width = px(AMOUNT_WIDTH + WIDER_ARROWS));
            row.spawn((Node { width: px(AMOUNT_WIDTH), ..theme::column() }, wider)).with_children(
                |cell| {
                    spawn_chooser(cell, parameter.label, parameter, weapon, move |rules| {
                        rules.weapon_mut(id)
                    });
                },
            );
        }
    });
}

fn explained(title: &str, meaning: &str) -> impl Bundle + use<> {
    let title = one_line(title.to_owned(), TextSize::Body, theme::INK);
    let meaning = one_line(meaning.to_owned(), TextSize::Tiny, theme::FADED_INK);
    let layout = Node { row_gap: px(0), overflow: Overflow::clip_x(), ..theme::equal_column() };
    (layout, children![title, meaning])
}

/// For a parameter of `owner`, which `find_owner` finds again in the scheme that is being edited.
fn spawn_chooser<'a, T: 'static>(
    parent: &'a mut ChildSpawnerCommands,
    label: &str,
    parameter: &'static Parameter<T>,
    owner: &T,
    find_owner: impl Fn(&mut Rules) -> &mut T + Send + Sync + 'static,
) -> EntityCommands<'a> {
    let (values, index) = parameter.scale.choices((parameter.get)(owner));
    let names = values.iter().map(|&value| capitalised(&parameter.scale.show(value)));
    let mut chooser = parent.chooser(label, names, index);
    chooser.insert_if(StopsAtEnds, || parameter.scale.is_amount());
    chooser.observe(move |chosen: On<Chosen>, mut editing: ResMut<Editing>| {
        let owner = find_owner(Arc::make_mut(&mut editing.scheme.rules));
        (parameter.set)(owner, values[chosen.value]);
    });
    chooser
}
