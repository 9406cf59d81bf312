//! A game's corner for the room: the state of the link, who is away, offers, and the chat.

use bevy::prelude::*;
use online_client::now;
use online_protocol::{Client, LinkState, PersonId};
use shell::screens::RoomSlot;
use shell::theme::{self, TextSize};
use shell::toast::Toast;
use shell::typography::text;
use shell::widgets::{Widgets, plate};

use crate::parts::{Drawn, Part, draw};
use crate::room::{OpenRoom, RoomChanged};
use crate::{RoomSet, backing, chat, offers, words};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(fill_corner);
    app.add_systems(
        Update,
        (draw::<Notices>, greet_returns.run_if(on_message::<RoomChanged>)).in_set(RoomSet::Show),
    );
}

fn fill_corner(
    added: On<Add, RoomSlot>,
    mut commands: Commands,
    slots: Query<&RoomSlot>,
    room: If<Res<OpenRoom>>,
) {
    let client = room.client();
    commands.entity(added.entity).with_children(|slot| match slots.get(added.entity) {
        Ok(RoomSlot::Buttons) => {
            slot.button("Chat").observe(chat::open);
            if !client.is_seated() && client.is_worms() {
                backing::spawn_button(slot);
            }
        }
        Ok(RoomSlot::Corner) => {
            slot.spawn((Drawn::<Notices>::blank(), theme::column()));
            slot.spawn(offers::card());
            slot.spawn(chat::feed());
        }
        _ => {}
    });
}

/// Each with whether it is urgent.
#[derive(PartialEq)]
struct Notices(Vec<(String, bool)>);

impl Part for Notices {
    fn of(client: &Client) -> Self {
        if !client.is_up() {
            return Self(vec![("The connection is lost. Trying again…".to_owned(), true)]);
        }
        let (room, mut notices) = (client.room(), Vec::new());
        if room.options.is_live() && room.is_playing() {
            let next = if room.options.stand_in { " An AI will stand in." } else { "" };
            let away = client.absent_seats().filter(|seat| !seat.has_resigned);
            notices.extend(away.map(|seat| (format!("{} is away.{next}", seat.name), true)));
        }
        let resigned = room.seats.iter().filter(|seat| seat.has_resigned && room.is_playing());
        notices.extend(resigned.map(|seat| (format!("{} has resigned.", seat.name), false)));
        notices.extend(slow_turn(client).map(|words| (words, false)));
        let watchers = client.presence().watchers;
        notices.extend((watchers > 0).then(|| (format!("{watchers} watching"), false)));
        Self(notices)
    }

    fn spawn(&self, column: &mut ChildSpawnerCommands) {
        if self.0.is_empty() {
            return;
        }
        column.spawn(plate(Node { row_gap: px(2), ..theme::column() })).with_children(|plate| {
            for (words, is_urgent) in &self.0 {
                debug!("notice: {}", store::printable(words));
                plate.spawn(text(
                    words,
                    TextSize::Small,
                    if *is_urgent { theme::GOLD } else { theme::CREAM },
                ));
            }
        });
    }
}

fn slow_turn(client: &Client) -> Option<String> {
    let is_waiting =
        !client.room().options.is_live() && client.is_seated() && !client.is_your_turn();
    let seat = client.room().seats.get(client.seat_to_play().filter(|_| is_waiting)?)?;
    let left = client.time_left(now()).map(|left| format!(", who has {}", words::time_left(left)));
    let words = format!(
        "Waiting for {}{}. You can leave: it stays under Your games.",
        seat.name,
        left.unwrap_or_default()
    );
    seat.person.as_ref().map(|_| words)
}

/// `away` has this player too while their own link is down.
fn greet_returns(
    mut toasts: MessageWriter<Toast>,
    room: Res<OpenRoom>,
    mut away: Local<Vec<PersonId>>,
) {
    let client = room.client();
    let is_watched =
        client.room().options.is_live() && client.room().is_playing() && !room.is_added();
    let mut now = Vec::from_iter(client.absent_seats().flat_map(|seat| seat.person.clone()));
    match client.state() {
        LinkState::Up => {}
        LinkState::Down => now = vec![client.you().clone()],
        _ => now.clear(),
    }
    for person in
        std::mem::replace(&mut *away, now).into_iter().filter(|_| is_watched && client.is_up())
    {
        if person == *client.you() {
            toasts.write(Toast::news("You are back", "The game goes on from where it is."));
        } else if let Some(visitor) = client.presence().of(&person) {
            toasts.write(Toast::news(
                format!("{} is back", visitor.name),
                "They have their seat again.",
            ));
        }
    }
}
