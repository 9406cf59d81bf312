//! Resigning, and what needs everyone's consent: a draw, a move taken back, a pause.

use bevy::prelude::*;
use online_protocol::{Client, Proposal, Request};
use shell::audio::{CommonSound, PlaySound};
use shell::pause::PauseExtras;
use shell::screens::{Screen, close_overlay};
use shell::theme::{self, TextSize};
use shell::typography::text;
use shell::widgets::{Activate, Widgets, plate};

use crate::parts::{Drawn, Part, ask_twice, draw};
use crate::room::{OpenRoom, ask, ask_later, copy_link};
use crate::{RoomSet, backing, chat};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(extend_pause_menu).add_systems(Update, draw::<Question>.in_set(RoomSet::Show));
}

/// With the answers that this player can give.
#[derive(Default, PartialEq)]
struct Question {
    words: String,
    answers: Vec<(&'static str, Request)>,
}

pub(crate) fn card() -> impl Bundle {
    (Drawn::<Question>::blank(), theme::column())
}

impl Part for Question {
    fn of(client: &Client) -> Self {
        let (room, may_answer) = (client.room(), client.is_contending());
        let Some(offer) = &room.offer else {
            let answers = Vec::from_iter(may_answer.then_some(("Unpause", Request::Decline)));
            return if room.is_paused {
                Self { words: "The game is paused.".to_owned(), answers }
            } else {
                Self::default()
            };
        };
        let thing = match offer.what {
            Proposal::Draw => "a draw",
            Proposal::TakeBack => "to take a move back",
            Proposal::Pause => "to pause",
        };
        if offer.agreed.contains(client.you()) {
            return Self {
                words: "You have asked. Waiting for an answer…".to_owned(),
                answers: vec![("Never mind", Request::Decline)],
            };
        }
        let asker = offer.agreed.first().map_or("Someone", |person| room.name_of(person));
        let answers = [
            ("Agree", Request::Offer { game: room.game, what: offer.what }),
            ("Refuse", Request::Decline),
        ];
        Self {
            words: format!("{asker} would like {thing}."),
            answers: answers.into_iter().filter(|_| may_answer).collect(),
        }
    }

    fn spawn(&self, column: &mut ChildSpawnerCommands) {
        if self.words.is_empty() {
            return;
        }
        debug!("offer: {}", store::printable(&self.words));
        column.commands().write_message(PlaySound::from(CommonSound::REMARK));
        column
            .spawn((plate(theme::column()), Outline::new(px(2), px(0), theme::GOLD)))
            .with_children(|plate| {
                plate.spawn(text(&self.words, TextSize::Small, theme::CREAM));
                plate.spawn(theme::row()).with_children(|row| {
                    self.answers.iter().for_each(|(label, request)| {
                        _ = row.button(*label).observe(ask(request.clone()))
                    });
                });
            });
    }
}

/// This is also how a keyboard or a gamepad answers an offer.
fn extend_pause_menu(added: On<Add, PauseExtras>, mut commands: Commands, room: If<Res<OpenRoom>>) {
    let client = room.client();
    let (question, game, is_worms) = (Question::of(&client), client.room().game, client.is_worms());
    let mut requests = question.answers;
    if client.is_contending() && question.words.is_empty() {
        let offer = |label, what| (label, Request::Offer { game, what });
        requests.push(offer("Offer a draw", Proposal::Draw));
        requests.extend(
            client.room().options.is_live().then(|| offer("Ask to pause", Proposal::Pause)),
        );
        requests.extend((!is_worms).then(|| offer("Take back", Proposal::TakeBack)));
    }
    commands.entity(added.entity).with_children(|menu| {
        let is_running = client.room().options.is_live() && client.room().is_playing();
        let note = if question.words.is_empty() && is_running {
            "The game goes on while you are here."
        } else {
            &question.words
        };
        if !note.is_empty() {
            menu.spawn(text(note, TextSize::Small, theme::FADED_INK));
        }
        menu.spawn(Node { row_gap: theme::GAP, ..theme::halves() }).with_children(|grid| {
            if client.is_contending() {
                grid.button("Resign")
                    .observe(offer_to_resign(game))
                    .observe(close_overlay::<Activate>);
            } else if is_worms && !client.is_seated() {
                grid.button("Back a team")
                    .observe(backing::open)
                    .observe(close_overlay::<Activate>);
            }
            grid.button("Chat").observe(chat::open).observe(close_overlay::<Activate>);
            grid.button("Copy the link").observe(copy_link);
            // Last, since these come and go.
            for (label, request) in requests {
                grid.button(label).observe(ask(request)).observe(close_overlay::<Activate>);
            }
        });
    });
}

fn offer_to_resign(game: u32) -> impl Fn(On<Activate>, Commands, Res<State<Screen>>) {
    move |_, mut commands, screen| {
        let words = ["Resign?", "You will lose this game.", "Keep playing", "I resign"];
        ask_twice(&mut commands, *screen.get(), words, ask_later(Request::Resign { game }));
    }
}
