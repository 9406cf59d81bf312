//! The replay browser: pages of matches, and what can be done with one.

use std::path::Path;
use std::sync::Arc;

use bevy::prelude::*;
use shell::host::{BrowserRequest, IN_A_BROWSER, ask_browser, download};
use shell::screens::Screen;
use shell::theme::TextSize;
use shell::toast::Toast;
use shell::typography::{fitted, text};
use shell::widgets::{Activate, AutoFocus, Chosen, Dismissed, Widgets, spawn_dialog};
use shell::{Home, theme};
use store::printable;
use worms_game::driving::next_match::NextMatch;
use worms_game::replay::{Library, LibraryEntry, Origin, Replay};
use worms_view::WormsScreen;
use worms_view::on_screen::begin;

use super::continue_match;
use super::listing::{columns, describe, ending, file_name, thumbnail};

const A_PAGE: usize = 8;
/// Older files than these can still be opened with `craters replay`.
const MOST_LISTED: usize = 1000;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(WormsScreen::REPLAYS), spawn_browser);
    app.add_systems(Update, fill_browser);
}

#[derive(Component)]
struct Browser {
    entries: Vec<LibraryEntry>,
    view: View,
}

#[derive(Clone, Copy)]
enum View {
    Page(usize),
    /// Just turned to, so the focus stays on the page chooser.
    Turned(usize),
    Entry(usize),
    Deleting(usize),
}

fn spawn_browser(mut commands: Commands, home: Res<Home>) {
    let entries = match Library::in_folder(&home).entries() {
        Ok(entries) => entries.take(MOST_LISTED).collect(),
        Err(cause) => {
            commands.write_message(Toast::problem("Cannot list the replays", cause));
            Vec::new()
        }
    };
    spawn_dialog(&mut commands, "Replays", 860.0, |panel| {
        panel.spawn((Browser { entries, view: View::Page(0) }, theme::column()));
        let halves =
            Node { display: Display::Grid, grid_auto_flow: GridAutoFlow::Column, ..theme::row() };
        panel.spawn(halves).with_children(|row| {
            if IN_A_BROWSER {
                row.button("Open a file…").observe(ask_browser(BrowserRequest::File));
            }
            row.button("Back").observe(back::<Activate>);
        });
    })
    .insert(DespawnOnExit(WormsScreen::REPLAYS))
    .observe(back::<Dismissed>);
}

fn back<E: EntityEvent>(
    _: On<E>,
    mut browser: Single<&mut Browser>,
    mut next: ResMut<NextState<Screen>>,
) {
    match browser.view {
        View::Page(_) | View::Turned(_) => next.set(Screen::MENU),
        View::Entry(index) | View::Deleting(index) => browser.view = View::Page(index / A_PAGE),
    }
}

fn turn_to(view: View) -> impl Fn(On<Activate>, Single<&mut Browser>) {
    move |_, mut browser| browser.view = view
}

fn fill_browser(
    mut commands: Commands,
    (mut images, home): (ResMut<Assets<Image>>, Res<Home>),
    browser: Single<(Entity, &Browser), Changed<Browser>>,
) {
    let (entity, browser) = *browser;
    commands.entity(entity).despawn_children().with_children(|list| match browser.view {
        View::Page(page) | View::Turned(page) => spawn_page(list, browser, page, &mut images),
        View::Entry(index) => spawn_choices(list, &browser.entries[index], index, &home),
        View::Deleting(index) => {
            spawn_note(list, format!("Delete {} for good?", file_name(&browser.entries[index])));
            list.button("No, keep it").observe(turn_to(View::Entry(index)));
            list.button("Yes, delete it").observe(delete);
        }
    });
}

fn spawn_note(list: &mut ChildSpawnerCommands, words: String) {
    let layout = TextLayout::new(Justify::Center, LineBreak::WordOrCharacter);
    list.spawn((
        text(words, TextSize::Body, theme::FADED_INK),
        layout,
        Node { margin: UiRect::vertical(px(10)), ..default() },
    ));
}

fn spawn_page(
    list: &mut ChildSpawnerCommands,
    browser: &Browser,
    page: usize,
    images: &mut Assets<Image>,
) {
    if browser.entries.is_empty() {
        spawn_note(list, "Every worms match that you play or watch is recorded here.".into());
    }
    for (index, entry) in browser.entries.iter().enumerate().skip(page * A_PAGE).take(A_PAGE) {
        let mut row = list.blank_button();
        row.with_child(thumbnail(entry, images));
        for (words, width, ink) in columns(entry) {
            let cell = Node { width: percent(width), overflow: Overflow::clip(), ..default() };
            row.with_child((cell, children![fitted(words, TextSize::Small, ink)]));
        }
        row.observe(turn_to(View::Entry(index)));
    }
    let pages = browser.entries.len().div_ceil(A_PAGE);
    if pages > 1 {
        list.chooser("", (1..=pages).map(|page| format!("Page {page} of {pages}")), page)
            .insert_if(AutoFocus, || matches!(browser.view, View::Turned(_)))
            .observe(|chosen: On<Chosen>, mut browser: Single<&mut Browser>| {
                browser.view = View::Turned(chosen.value)
            });
    }
}

fn spawn_choices(list: &mut ChildSpawnerCommands, entry: &LibraryEntry, index: usize, home: &Home) {
    match &entry.summary {
        Err(cause) => spawn_note(list, printable(&cause.to_string())),
        Ok(summary) => {
            let is_unasked = Library::in_folder(home).is_unasked(&entry.path);
            let is_kept = summary.origin == Origin::Spectated && !is_unasked;
            let mut lines = vec![describe(summary), ending(summary), file_name(entry)];
            lines.extend(is_kept.then(|| "Kept until you delete it".to_owned()));
            spawn_note(list, lines.join("\n"));
            list.button("Watch").observe(open_with(watch, entry));
            if summary.outcome.is_none() {
                list.button("Continue").observe(open_with(continue_match, entry));
            } else if entry.next_of_series().is_some() {
                list.button("Continue the series").observe(open_with(continue_match, entry));
            }
            if is_unasked {
                let kept = Library::ROYALES_KEPT;
                list.button(format!("Keep it: only the last {kept} royales stay")).observe(keep);
            }
        }
    }
    if IN_A_BROWSER {
        list.button("Download").observe(open_with(download, entry));
    }
    list.button("Delete…").observe(turn_to(View::Deleting(index)));
}

fn open_with(
    open: fn(&Path, &mut Commands),
    entry: &LibraryEntry,
) -> impl Fn(On<Activate>, Commands) + use<> {
    let path = entry.path.clone();
    move |_, mut commands| open(&path, &mut commands)
}

fn watch(path: &Path, commands: &mut Commands) {
    match Replay::load(path) {
        Ok(replay) => begin(NextMatch::Watch(Arc::new(replay)), commands),
        Err(cause) => _ = commands.write_message(Toast::problem("Cannot open the replay", cause)),
    }
}

fn keep(
    _: On<Activate>,
    mut browser: Single<&mut Browser>,
    home: Res<Home>,
    mut toasts: MessageWriter<Toast>,
) {
    let View::Entry(index) = browser.view else { return };
    toasts.write(match Library::in_folder(&home).keep(&browser.entries[index].path) {
        Ok(()) => Toast::news("Kept", "It stays until you delete it."),
        Err(cause) => Toast::problem("Not kept", cause),
    });
    browser.set_changed();
}

fn delete(_: On<Activate>, mut browser: Single<&mut Browser>, mut toasts: MessageWriter<Toast>) {
    let View::Deleting(index) = browser.view else { return };
    match Library::delete(&browser.entries[index].path) {
        Ok(()) => _ = browser.entries.remove(index),
        Err(cause) => _ = toasts.write(Toast::problem("Not deleted", cause)),
    }
    browser.view = View::Page(index.min(browser.entries.len().saturating_sub(1)) / A_PAGE);
}
