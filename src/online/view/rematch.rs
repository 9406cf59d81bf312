//! After a game: how it ended, the running score, and the way to the next.

use bevy::prelude::*;
use online_protocol::{Client, Way};
use shell::screens::{RoomSlot, Screen, go_to};
use shell::theme::{self, TextSize};
use shell::widgets::{Activate, Widgets};
use worms_view::WormsScreen;

use crate::parts::{button_saying, says};
use crate::room::OpenRoom;
use crate::{backing, chat, words};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(fill_result);
}

fn fill_result(
    added: On<Add, RoomSlot>,
    mut commands: Commands,
    slots: Query<&RoomSlot>,
    room: If<Res<OpenRoom>>,
) {
    if slots.get(added.entity) != Ok(&RoomSlot::Result) {
        return;
    }
    let client = room.client();
    // The result of a match covers its corner.
    let is_worms = client.is_worms();
    if is_worms {
        commands.spawn(chat::floating_feed(WormsScreen::MATCH));
    }
    commands.entity(added.entity).with_children(|slot| {
        let width = px(if is_worms && client.is_seated() { 330 } else { 220 });
        slot.spawn((says(summary, TextSize::Small, theme::INK), Node { width, ..default() }));
        if client.is_seated() {
            button_saying(slot, rematch_label)
                .observe(|_: On<Activate>, room: If<Res<OpenRoom>>| room.act(Client::get_ready));
        } else {
            slot.spawn(backing::outcome());
        }
        slot.button("Chat").observe(chat::open);
        if !client.is_in_royale() {
            slot.button("Lobby").observe(go_to::<Activate>(Screen::LOBBY));
        }
    });
}

fn rematch_label(client: &Client) -> String {
    let is_ready = client.room().seat_of(client.you()).is_some_and(|seat| seat.is_ready);
    let is_asked = client.room().seats.iter().any(|seat| seat.is_ready);
    let label = match (is_ready, is_asked) {
        (true, _) => "✓ Waiting…",
        (false, true) => "Rematch: accept!",
        (false, false) => "Rematch",
    };
    label.to_owned()
}

fn summary(client: &Client) -> String {
    if client.is_in_royale() {
        return "The next royale starts in a moment.".to_owned();
    }
    let sentences = [way_it_ended(client), score(client), who_is_next(client)];
    Vec::from_iter(sentences.into_iter().flatten()).join(" ")
}

fn way_it_ended(client: &Client) -> Option<String> {
    let (room, finish) = (client.room(), client.room().finish?);
    let resigned = room.seats.iter().filter(|seat| seat.has_resigned).map(|seat| &*seat.name);
    let loser = finish.winner.and_then(|winner| room.seats.get(usize::from(winner == 0)));
    match finish.by {
        Way::Play => None,
        Way::Resignation => Some(format!("{} resigned.", words::list(resigned))),
        Way::Time => Some(format!("{} ran out of time.", loser?.name)),
        Way::Agreement => Some("The draw was agreed.".to_owned()),
    }
}

/// Tic-tac-toe has a card of its own for this.
fn score(client: &Client) -> Option<String> {
    let seats = client.room().seats.iter().filter(|seat| seat.ai.is_none() || seat.wins > 0);
    let wins =
        Vec::from_iter(seats.map(|seat| format!("{}\u{a0}{}", seat.name, seat.wins))).join(", ");
    client.is_worms().then(|| format!("Wins: {wins}."))
}

fn who_is_next(client: &Client) -> Option<String> {
    let seats = &client.room().seats;
    let gone = words::list(
        client.absent_seats().chain(seats.iter().filter(|it| it.is_open())).map(|it| &*it.name),
    );
    let keen = words::list(
        seats.iter().filter(|it| it.is_ready && !it.is_held_by(client.you())).map(|it| &*it.name),
    );
    match (gone.is_empty(), keen.is_empty()) {
        (_, false) => Some(format!("{keen} would like a rematch!")),
        (false, true) if client.room().options.is_live() => Some(format!("{gone} left.")),
        _ => None,
    }
}
