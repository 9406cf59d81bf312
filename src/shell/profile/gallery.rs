//! The screen of achievements and records.

use bevy::prelude::*;

use super::{Achievement, Achievements, Profile};
use crate::canvas::Canvas;
use crate::pictures::{Pictures, icon};
use crate::saved::Saved;
use crate::screens::{Screen, go_to};
use crate::theme;
use crate::theme::TextSize;
use crate::typography::text;
use crate::widgets::{Activate, Chosen, Dismissed, Widgets, spawn_dialog};

/// Of the columns won, lost and drawn.
const SCORE_WIDTHS: [f32; 3] = [34.0, 36.0, 54.0];
const ACHIEVEMENTS_A_PAGE: usize = 12;
const PAGE_HEIGHT: f32 = 380.0;
const PICTURE_SIDE: f32 = 60.0;
/// What dims the picture of one that is still to earn.
const UNEARNED: Color = Color::srgba(0.85, 0.8, 0.78, 0.75);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::ACHIEVEMENTS), spawn_gallery);
    app.add_systems(Update, fill_page);
}

#[derive(Component, Clone, Copy)]
enum GalleryPage {
    /// From this one on.
    Achievements(usize),
    Records,
}

fn spawn_gallery(mut commands: Commands, all: Res<Achievements>, profile: Res<Saved<Profile>>) {
    let earned = all.0.iter().filter(|row| profile.earned_on(**row).is_some()).count();
    let firsts = (0..all.0.len()).step_by(ACHIEVEMENTS_A_PAGE);
    let pages = Vec::from_iter(firsts.map(GalleryPage::Achievements).chain([GalleryPage::Records]));
    let numbers = (1..=pages.len()).map(|number| format!("Page {number} of {}", pages.len()));
    let mut titles = Vec::from_iter(numbers);
    titles[pages.len() - 1] += " · Wins, losses and draws";
    let heading = format!("Achievements: {earned} of {}", all.0.len());
    spawn_dialog(&mut commands, &heading, 870.0, |panel| {
        panel.chooser("", titles, 0).observe(
            move |chosen: On<Chosen>, mut page: Single<&mut GalleryPage>| {
                **page = pages[chosen.value];
            },
        );
        let grid = Node {
            display: Display::Grid,
            grid_auto_rows: GridTrack::flex(1.0),
            column_gap: theme::GAP,
            row_gap: theme::GAP,
            ..default()
        };
        panel.spawn((GalleryPage::Achievements(0), grid));
        panel.button("Back").observe(go_to::<Activate>(Screen::MENU));
    })
    .insert(DespawnOnExit(Screen::ACHIEVEMENTS))
    .observe(go_to::<Dismissed>(Screen::MENU));
}

fn fill_page(
    mut commands: Commands,
    (all, pictures): (Res<Achievements>, Res<Pictures>),
    (profile, canvas): (Res<Saved<Profile>>, Res<Canvas>),
    page: Single<(Entity, Ref<GalleryPage>, &mut Node)>,
) {
    let (entity, page, mut grid) = page.into_inner();
    if !page.is_changed() && !canvas.is_changed() {
        return;
    }
    let page = &*page;
    // More than two rows of records would not fit.
    let is_crowded = matches!(page, GalleryPage::Records) && profile.records.len() > 6;
    let columns = if canvas.is_upright() { 1 } else { 3 + u16::from(is_crowded) };
    grid.height = if canvas.is_upright() { Val::Auto } else { px(PAGE_HEIGHT) };
    grid.grid_template_columns = RepeatedGridTrack::flex(columns, 1.0);
    // Two rows at least, so that a lone card is not as tall as the page.
    grid.grid_template_rows = RepeatedGridTrack::flex(2, 1.0);
    commands.entity(entity).despawn_children().with_children(|grid| match page {
        &GalleryPage::Achievements(first) => all
            .0
            .iter()
            .skip(first)
            .take(ACHIEVEMENTS_A_PAGE)
            .for_each(|row| spawn_achievement(grid, row, &profile, &pictures)),
        GalleryPage::Records => spawn_records(grid, &profile),
    });
}

fn card(colour: Color, layout: Node) -> impl Bundle {
    let layout = Node {
        padding: UiRect::axes(px(12), px(6)),
        border_radius: theme::CONTROL_CORNERS,
        row_gap: px(3),
        ..layout
    };
    (layout, BackgroundColor(colour))
}

fn spawn_achievement(
    grid: &mut ChildSpawnerCommands,
    row: &Achievement,
    profile: &Profile,
    pictures: &Pictures,
) {
    let date = profile.earned_on(*row);
    let (star, face, ink, tint) = match date {
        Some(_) => ('★', theme::GOLD, theme::INK, Color::WHITE),
        None => ('☆', theme::SAND, theme::FADED_INK, UNEARNED),
    };
    let picture = ImageNode::new(pictures.named(row.picture).clone()).with_color(tint);
    let words = children![
        text(format!("{star} {}", row.title), TextSize::Body, ink),
        text(row.task, TextSize::Small, ink),
        text(date.unwrap_or_default(), TextSize::Tiny, ink),
    ];
    grid.spawn((
        card(face, theme::row()),
        children![
            icon(picture, PICTURE_SIDE),
            (Node { row_gap: px(1), ..theme::equal_column() }, words)
        ],
    ));
}

fn spawn_records(grid: &mut ChildSpawnerCommands, profile: &Profile) {
    if profile.records.is_empty() {
        let advice = "Finish a game against an AI, and the score is kept here.";
        grid.spawn((
            text(advice, TextSize::Body, theme::FADED_INK),
            TextLayout::justify(Justify::Center),
            Node {
                grid_column: GridPlacement::start_end(1, -1),
                grid_row: GridPlacement::span(2),
                align_self: AlignSelf::Center,
                ..default()
            },
        ));
    }
    for (game, opponents) in &profile.records {
        grid.spawn(card(theme::SAND, theme::column())).with_children(|card| {
            card.spawn(text(game, TextSize::Large, theme::INK));
            spawn_score(card, "against", ["won", "lost", "drawn"], theme::FADED_INK);
            for (opponent, record) in opponents {
                let counts = [record.wins, record.losses, record.draws].map(|n| n.to_string());
                spawn_score(card, opponent, counts, theme::INK);
            }
        });
    }
}

fn spawn_score(card: &mut ChildSpawnerCommands, name: &str, cells: [impl ToString; 3], ink: Color) {
    card.spawn(Node::default()).with_children(|row| {
        row.spawn((text(name, TextSize::Small, ink), Node { flex_grow: 1.0, ..default() }));
        for (cell, width) in cells.into_iter().zip(SCORE_WIDTHS) {
            let right =
                (Node { width: px(width), ..default() }, TextLayout::justify(Justify::Right));
            row.spawn((text(cell.to_string(), TextSize::Small, ink), right));
        }
    });
}
