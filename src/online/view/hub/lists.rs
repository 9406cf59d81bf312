//! Your games, and the open tables.

use bevy::prelude::*;
use online_client::{Visit, Visits};
use online_protocol::{RoomLink, Site, Summary};
use shell::host::IN_A_BROWSER;
use shell::saved::SavedFile;
use shell::screens::Screen;
use shell::theme::{self, TextSize};
use shell::typography::{one_line, text};
use shell::widgets::{Activate, Chosen, Widgets};

use super::ways::{go_to_room, heading, host_here};
use crate::lookouts::{Lookouts, Word};
use crate::parts::{Drawn, ask_twice};
use crate::venue::Venue;
use crate::words;

/// As many as fit the smallest window.
const OWN_A_PAGE: usize = 3;
const OPEN_A_PAGE: usize = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_lists.run_if(in_state(Screen::FRIENDS)));
}

#[derive(Component)]
struct List {
    is_own: bool,
    page: usize,
}

#[derive(PartialEq)]
struct Page {
    rows: Vec<Row>,
    pages: usize,
    /// In place of rows.
    note: &'static str,
}

#[derive(PartialEq)]
struct Row {
    rank: Rank,
    link: RoomLink,
    title: String,
    state: String,
    is_hosted_here: bool,
}

/// In the order in which they are listed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    YourTurn,
    Playing,
    Other,
    OutOfReach,
}

pub(super) fn spawn(column: &mut ChildSpawnerCommands) {
    for (title, is_own) in [("Your games", true), ("Open tables", false)] {
        column.spawn(heading(title));
        column.spawn((
            List { is_own, page: 0 },
            Drawn::<Page>::blank(),
            Node { row_gap: px(4), ..theme::column() },
        ));
    }
}

fn show_lists(
    mut commands: Commands,
    (venue, lookouts): (Venue, Res<Lookouts>),
    mut lists: Query<(Entity, &List, &mut Drawn<Page>)>,
) {
    for (node, list, mut drawn) in &mut lists {
        let (mut rows, note) =
            if list.is_own { own_games(&venue, &lookouts) } else { open_tables(&venue, &lookouts) };
        rows.sort_by_key(|row| row.rank);
        let a_page = if list.is_own { OWN_A_PAGE } else { OPEN_A_PAGE };
        let pages = rows.len().div_ceil(a_page);
        let page = list.page.min(pages.saturating_sub(1));
        let rows = rows.into_iter().skip(page * a_page).take(a_page).collect();
        drawn.show(Page { rows, pages, note }, commands.entity(node), |shown, column| {
            shown.rows.iter().for_each(|row| spawn_row(column, row, list.is_own));
            if shown.rows.is_empty() {
                column.spawn(text(shown.note, TextSize::Small, theme::FADED_INK));
            } else if pages > 1 {
                let turn = move |chosen: On<Chosen>, mut lists: Query<&mut List>| {
                    lists.get_mut(node).into_iter().for_each(|mut list| list.page = chosen.value);
                };
                column
                    .chooser("Page", (1..=pages).map(|it| format!("{it} of {pages}")), page)
                    .observe(turn);
            }
        });
    }
}

fn own_games(venue: &Venue, lookouts: &Lookouts) -> (Vec<Row>, &'static str) {
    let row = |visit: &Visit| {
        let word = lookouts.room(&visit.link);
        let (rank, state) = match &word {
            Word::Given(Some(summary)) => state_of(summary, visit),
            Word::Given(None) => (Rank::OutOfReach, "The server no longer has it".to_owned()),
            Word::NotYet => (Rank::Other, "Looking…".to_owned()),
            Word::NoAnswer if visit.is_hosted_here => {
                (Rank::Other, "Hosted here: open it to go on".to_owned())
            }
            Word::NoAnswer => (Rank::OutOfReach, "Its server does not answer".to_owned()),
        };
        let title = title_of(if let Word::Given(Some(summary)) = &word {
            &summary.names
        } else {
            &visit.players
        });
        Row { rank, link: visit.link.clone(), title, state, is_hosted_here: visit.is_hosted_here }
    };
    let reachable = venue.visits.all().filter(|visit| venue.can_reach(&visit.link.site));
    (reachable.map(row).collect(), "None yet. A game that you leave waits for you here.")
}

fn title_of(names: &[String]) -> String {
    if names.is_empty() { "An empty room".to_owned() } else { names.join(" v ") }
}

fn state_of(summary: &Summary, visit: &Visit) -> (Rank, String) {
    let seen = if visit.seen.0 == summary.game { visit.seen.1 } else { 0 };
    let missed = summary.turns.saturating_sub(seen);
    let news = if visit.is_slow && missed > 0 { format!(", {missed} new") } else { String::new() };
    let (rank, state) = match (summary.is_playing, summary.open_seats) {
        _ if summary.waits_for.as_ref() == Some(&visit.you) => (Rank::YourTurn, "Your turn"),
        (true, _) => (Rank::Playing, "Playing"),
        (false, 1..) => (Rank::Other, "Waiting for players"),
        (false, 0) if summary.turns > 0 => (Rank::Other, "Finished"),
        (false, 0) => (Rank::Other, "In the lobby"),
    };
    (rank, format!("{state}{news} · {}", summary.title))
}

fn open_tables(venue: &Venue, lookouts: &Lookouts) -> (Vec<Row>, &'static str) {
    let Some(site) = venue.server().or(venue.hosted_site()) else {
        return (Vec::new(), "Type a server's address to see the rooms that anyone may join.");
    };
    let row = |summary: Summary| {
        let (rank, state) = match summary.open_seats as u64 {
            0 => (Rank::Other, "Watch".to_owned()),
            seats => (Rank::Playing, words::count(seats, "free seat")),
        };
        let pace = if summary.is_live { "" } else { ", slow" };
        let (title, state) =
            (title_of(&summary.names), format!("{state}{pace} · {}", summary.title));
        Row {
            rank,
            link: RoomLink { site: site.clone(), room: summary.room },
            title,
            state,
            is_hosted_here: false,
        }
    };
    match lookouts.open_tables(site) {
        Word::NotYet => (Vec::new(), "Looking…"),
        Word::NoAnswer if IN_A_BROWSER => {
            (Vec::new(), "This site has no server for online play, or it does not answer.")
        }
        Word::NoAnswer => (Vec::new(), "The server does not answer."),
        Word::Given(tables) => (
            tables.into_iter().map(row).collect(),
            "None just now. Make a room, and open it to anyone.",
        ),
    }
}

fn spawn_row(column: &mut ChildSpawnerCommands, row: &Row, may_forget: bool) {
    let ink = if row.rank == Rank::YourTurn { theme::CORAL.darker(0.15) } else { theme::FADED_INK };
    let words = (
        Node { row_gap: px(0), overflow: Overflow::clip(), ..theme::equal_column() },
        children![
            one_line(&row.title, TextSize::Small, theme::INK),
            one_line(&row.state, TextSize::Tiny, ink)
        ],
    );
    let (link, is_hosted_here) = (row.link.clone(), row.is_hosted_here);
    column.spawn(Node { column_gap: px(4), ..theme::row() }).with_children(|line| {
        line.spawn(theme::equal_column()).with_children(|rest| {
            rest.blank_button().with_child(words).observe(
                move |_: On<Activate>, mut commands: Commands| {
                    commands.run_system_cached_with(open, (link.clone(), is_hosted_here));
                },
            );
        });
        if may_forget {
            line.button("✗").observe(offer_to_forget(row.link.clone()));
        }
    });
}

/// This machine may have another address than when the room was made.
fn open(In((mut link, is_hosted_here)): In<(RoomLink, bool)>, world: &mut World) {
    if is_hosted_here {
        let Some(site) = host_here(world) else { return };
        let moved = (link.clone(), site.clone());
        let _cannot_fail = world.run_system_cached_with(move_visit, moved);
        link.site = site;
    }
    go_to_room(world, &link, false);
}

fn move_visit(In((link, site)): In<(RoomLink, Site)>, mut visits: SavedFile<Visits>) {
    visits.change(move |visits| visits.edit(&link, |visit| visit.link.site = site.clone()));
}

fn offer_to_forget(link: RoomLink) -> impl Fn(On<Activate>, Commands) {
    move |_, mut commands| {
        let words = [
            "Forget this game?",
            "You will not be able to take your seat in it again.",
            "Keep it",
            "Forget it",
        ];
        let link = link.clone();
        ask_twice(&mut commands, Screen::FRIENDS, words, move |world| {
            let _cannot_fail = world.run_system_cached_with(forget, link.clone());
        });
    }
}

fn forget(In(link): In<RoomLink>, mut visits: SavedFile<Visits>) {
    visits.change(move |visits| visits.forget(&link));
}
