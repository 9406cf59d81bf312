//! The lobby's list of seats: who has each, whether they are ready, and their ping.

use bevy::prelude::*;
use online_protocol::{Client, PersonId, Request, Rules, Team};
use shell::canvas::ByTouch;
use shell::saved::Saved;
use shell::screens::Screen;
use shell::theme::{self, TextSize};
use shell::typography::{capitalised, one_line};
use shell::widgets::{Activate, Widgets};
use tictactoe_game::rules::Side;
use tictactoe_view::side_colour;
use worms_game::career::own_teams::OwnTeams;
use worms_screens::ALLIANCES;
use worms_sim::TeamId;
use worms_view::{team_colour, team_emblem};

use super::teams;
use crate::parts::{Drawn, Part, Says, ask_twice, draw};
use crate::room::{OpenRoom, ask, ask_later};
use crate::{RoomSet, words};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw::<Seats>.in_set(RoomSet::Show));
}

#[derive(PartialEq)]
struct Seats {
    rows: Vec<Row>,
    is_host: bool,
    is_seated: bool,
    is_worms: bool,
}

#[derive(PartialEq)]
struct Row {
    badge: (&'static str, Color),
    holder: Holder,
}

#[derive(PartialEq)]
enum Holder {
    Nobody,
    Ai,
    You,
    Other(PersonId),
}

pub(super) fn list() -> impl Bundle {
    let stacked =
        ByTouch::upright(|grid, _| grid.grid_template_columns = vec![GridTrack::flex(1.0)]);
    (
        Drawn::<Seats>::blank(),
        Node { column_gap: px(16), row_gap: px(4), ..theme::halves() },
        stacked,
    )
}

impl Part for Seats {
    fn of(client: &Client) -> Self {
        let badge = |place: usize| match client.rules() {
            Some(Rules::TicTacToe(variant)) => {
                (variant.side_name(Side::BOTH[place % 2]), side_colour(Side::BOTH[place % 2]))
            }
            _ => (team_emblem(TeamId(place as u8)), team_colour(TeamId(place as u8))),
        };
        let seats = client.room().seats.iter().take(theme::TEAM_COLOURS.len()).enumerate();
        let rows = seats.map(|(place, seat)| Row {
            badge: badge(place),
            holder: match &seat.person {
                Some(person) if person == client.you() => Holder::You,
                Some(person) => Holder::Other(person.clone()),
                None if seat.is_open() => Holder::Nobody,
                None => Holder::Ai,
            },
        });
        let is_worms = client.is_worms();
        Self {
            rows: rows.collect(),
            is_host: client.is_host(),
            is_seated: client.is_seated(),
            is_worms,
        }
    }

    fn spawn(&self, grid: &mut ChildSpawnerCommands) {
        for (place, row) in self.rows.iter().enumerate() {
            let well = Node {
                column_gap: px(5),
                min_width: px(0),
                border_radius: theme::CONTROL_CORNERS,
                ..theme::row()
            };
            grid.spawn((well, BackgroundColor(Color::WHITE))).with_children(|line| {
                line.spawn(badge(row.badge));
                line.spawn((
                    Node { row_gap: px(0), overflow: Overflow::clip(), ..theme::equal_column() },
                    children![
                        (
                            Says::new(move |client| name(client, place)),
                            one_line("", TextSize::Body, theme::INK)
                        ),
                        (
                            Says::new(move |client| state(client, place)),
                            one_line("", TextSize::Tiny, theme::FADED_INK)
                        ),
                    ],
                ));
                self.spawn_buttons(line, place, &row.holder);
            });
        }
    }
}

impl Seats {
    fn spawn_buttons(&self, line: &mut ChildSpawnerCommands, place: usize, holder: &Holder) {
        let may_edit_teams = self.is_host && self.is_worms;
        if *holder == Holder::Nobody && self.is_seated && self.is_worms {
            line.button("Second player here")
                .observe(|_: On<Activate>, mut commands: Commands| commands.run_system_cached(sit));
        }
        if *holder == Holder::Nobody && may_edit_teams {
            line.button("AI").observe(teams::edit(move |all| {
                all.get_mut(place).into_iter().for_each(|it| it.player = teams::USUAL_AI)
            }));
        }
        match holder {
            Holder::You => _ = line.button("Just watch").observe(ask(Request::Stand)),
            Holder::Other(person) if self.is_host => {
                _ = line.button("Remove").observe(offer_to_remove(person.clone()))
            }
            Holder::Nobody | Holder::Ai if may_edit_teams && self.rows.len() > 2 => {
                line.button("✗").observe(teams::edit(move |all| {
                    _ = (place < all.len()).then(|| all.remove(place))
                }));
            }
            _ => {}
        }
    }
}

fn badge((emblem, colour): (&str, Color)) -> impl Bundle {
    let layout = Node {
        min_width: px(30),
        height: px(38),
        padding: UiRect::horizontal(px(5)),
        border_radius: theme::CONTROL_CORNERS,
        justify_content: JustifyContent::Center,
        flex_shrink: 0.0,
        ..theme::row()
    };
    (layout, BackgroundColor(colour), children![one_line(emblem, TextSize::Small, theme::INK)])
}

fn name(client: &Client, place: usize) -> String {
    match client.room().seats.get(place) {
        Some(seat) if seat.is_held_by(client.you()) => format!("{} (you)", seat.name),
        Some(seat) if !seat.is_open() => seat.name.clone(),
        _ => "Open seat".to_owned(),
    }
}

fn state(client: &Client, place: usize) -> String {
    let Some(seat) = client.room().seats.get(place) else { return String::new() };
    let visitor = seat.person.as_ref().and_then(|person| client.presence().of(person));
    let mut parts = vec![match (&seat.ai, visitor) {
        (Some(level), _) => format!("AI, {}", capitalised(level)),
        _ if seat.is_open() => "For a friend".to_owned(),
        (_, None) if seat.is_ready => "✓ Ready, but away".to_owned(),
        (_, None) => "Away".to_owned(),
        _ => if seat.is_ready { "✓ Ready" } else { "Not ready" }.to_owned(),
    }];
    parts.extend(
        (seat.person.is_some() && seat.person == client.room().host).then(|| "Host".to_owned()),
    );
    parts.extend(visitor.and_then(|it| it.ping).map(|ping| format!("{ping} ms")));
    parts.extend((seat.wins > 0).then(|| words::count(seat.wins, "win")));
    if let Some(Rules::Worms(setup)) = client.rules() {
        let alliance =
            setup.teams.get(place).and_then(|team| ALLIANCES.get(usize::from(team.alliance?)));
        parts.extend(alliance.map(|name| format!("Alliance {name}")));
        parts.extend(seat.team.as_ref().filter(|_| !seat.is_open()).map(|team| team.name.clone()));
    }
    parts.join(" · ")
}

/// With the next of the player's own teams that is not in the room yet.
pub(super) fn sit(room: If<Res<OpenRoom>>, own_teams: Res<Saved<OwnTeams>>) {
    room.act(|client| {
        let fielded = Vec::from_iter(
            client
                .room()
                .seats
                .iter()
                .filter(|it| it.is_held_by(client.you()))
                .flat_map(|it| &it.team),
        );
        let mut choices = own_teams.favourite().into_iter().chain(own_teams.all());
        let own = choices.find(|own| fielded.iter().all(|team| team.name != own.name));
        client.ask(Request::Sit { team: own.map(Team::of_own) });
    });
}

fn offer_to_remove(person: PersonId) -> impl Fn(On<Activate>, Commands) {
    move |_, mut commands| {
        let words = [
            "Remove them?",
            "They will not be able to come back to this room.",
            "Let them stay",
            "Remove them",
        ];
        let request = Request::Remove { person: person.clone() };
        ask_twice(&mut commands, Screen::LOBBY, words, ask_later(request));
    }
}
