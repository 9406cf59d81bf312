//! The lobby's choices: the player's own name and team, and the room's options, which only the host
//! can change.

use bevy::prelude::*;
use online_client::Visits;
use online_protocol::limits::{INCREMENT, LONGEST_NAME};
use online_protocol::{Client, Options, Request, Rules, Team};
use shell::canvas::ByTouch;
use shell::saved::{Saved, SavedFile};
use shell::seeds::Seeds;
use shell::theme::{self, TextSize};
use shell::typography::{capitalised, one_line};
use shell::widgets::{Chooser, Chosen, Edited, Widgets};
use tictactoe_game::rules::Variant;
use worms_game::career::own_teams::OwnTeams;

use super::teams::usual_match;
use crate::parts::{Drawn, Says};
use crate::room::{OpenRoom, RoomChanged};
use crate::{RoomSet, words};

const MINUTES: [u8; 5] = [1, 3, 5, 10, 30];
const DAYS: [u8; 3] = [1, 3, 7];

pub(super) fn plugin(app: &mut App) {
    let follow = follow_room.run_if(on_message::<RoomChanged>);
    app.add_systems(Update, (show_grid, follow).chain().in_set(RoomSet::Show));
}

#[derive(PartialEq)]
struct Shape {
    is_host: bool,
    has_team: bool,
}

#[derive(Component, Clone, Copy)]
enum Setting {
    Game,
    Pace,
    Absence,
    Listing,
}

pub(super) fn grid() -> impl Bundle {
    let layout = Node {
        flex_grow: 1.0,
        min_width: px(0),
        row_gap: px(6),
        column_gap: px(6),
        align_content: AlignContent::Start,
        ..theme::halves()
    };
    let stacked =
        ByTouch::upright(|grid, _| grid.grid_template_columns = vec![GridTrack::flex(1.0)]);
    (Drawn::<Shape>::blank(), layout, stacked)
}

fn show_grid(
    mut commands: Commands,
    (room, own_teams): (Res<OpenRoom>, Res<Saved<OwnTeams>>),
    grid: Single<(Entity, &mut Drawn<Shape>)>,
) {
    let ((grid, mut drawn), client) = (grid.into_inner(), room.client());
    let seat = client.room().seat_of(client.you());
    let has_team = seat.is_some() && client.is_worms() && !own_teams.all().is_empty();
    drawn.show(
        Shape { is_host: client.is_host(), has_team },
        commands.entity(grid),
        |shape, grid| {
            let name = seat.map(|seat| &*seat.name).or(client.hello().map(|hello| &*hello.name));
            grid.text_field("Name", name.unwrap_or_default(), LONGEST_NAME).observe(rename);
            if shape.has_team {
                let fielded = seat.and_then(|seat| seat.team.as_ref());
                let place = own_teams
                    .all()
                    .iter()
                    .position(|own| fielded.is_some_and(|it| it.name == own.name));
                let names =
                    ["Plain"].into_iter().chain(own_teams.all().iter().map(|own| &*own.name));
                grid.chooser("Team", names, place.map_or(0, |place| place + 1))
                    .observe(choose_team);
            }
            for setting in [Setting::Game, Setting::Pace, Setting::Absence, Setting::Listing] {
                let (names, index) = setting.names(&client);
                if shape.is_host {
                    grid.chooser(setting.label(), names, index).insert(setting).observe(choose);
                } else {
                    let words = Says::new(move |client| {
                        let (names, index) = setting.names(client);
                        format!("{}: {}", setting.label(), names[index])
                    });
                    grid.spawn((
                        words,
                        one_line("", TextSize::Body, theme::FADED_INK),
                        Node { margin: UiRect::axes(px(14), px(8)), ..default() },
                    ));
                }
            }
        },
    );
}

impl Setting {
    fn label(self) -> &'static str {
        match self {
            Self::Game => "Game",
            Self::Pace => "Pace",
            Self::Absence => "If away",
            Self::Listing => "Room",
        }
    }

    /// Of its values, and which of them the room has.
    fn names(self, client: &Client) -> (Vec<String>, usize) {
        let (now, is_worms) = (client.room().options, client.is_worms());
        let name = |options: &Options| match self {
            Self::Pace if !options.is_live() => {
                format!("{} a turn", words::count(options.days, "day"))
            }
            Self::Pace if is_worms => "Live".to_owned(),
            Self::Pace => format!("{} min + {} s", options.minutes, INCREMENT / 1000),
            Self::Absence if options.stand_in => "AI plays".to_owned(),
            Self::Absence => if is_worms { "Turn passes" } else { "Clock runs" }.to_owned(),
            _ => if options.is_listed { "Open table" } else { "Private" }.to_owned(),
        };
        if let Self::Game = self {
            let boards = Variant::ALL.map(|variant| capitalised(variant.name()));
            let index = if let Some(&Rules::TicTacToe(variant)) = client.rules() {
                variant as usize + 1
            } else {
                0
            };
            return (["Worms".to_owned()].into_iter().chain(boards).collect(), index);
        }
        let choices = self.choices(now, is_worms);
        (choices.iter().map(name).collect(), choices.iter().position(|it| *it == now).unwrap_or(0))
    }

    /// `now` is always among them, though a command may have set what no menu offers.
    fn choices(self, now: Options, is_worms: bool) -> Vec<Options> {
        let mut choices = match self {
            Self::Game => Vec::new(),
            Self::Pace if is_worms => vec![Options { days: 0, ..now }],
            Self::Pace => MINUTES.map(|minutes| Options { days: 0, minutes, ..now }).into(),
            Self::Absence => [false, true].map(|stand_in| Options { stand_in, ..now }).into(),
            Self::Listing => [false, true].map(|is_listed| Options { is_listed, ..now }).into(),
        };
        choices.extend(
            DAYS.map(|days| Options { days, ..now })
                .into_iter()
                .filter(|_| matches!(self, Self::Pace)),
        );
        choices.extend((!choices.contains(&now)).then_some(now));
        choices
    }
}

fn follow_room(room: Res<OpenRoom>, mut choosers: Query<(&Setting, &mut Chooser)>) {
    for (setting, mut chooser) in &mut choosers {
        let (names, index) = setting.names(&room.client());
        chooser.offer(names, index);
    }
}

fn choose(
    chosen: On<Chosen>,
    settings: Query<&Setting>,
    room: If<Res<OpenRoom>>,
    mut seeds: ResMut<Seeds>,
) {
    let Ok(&setting) = settings.get(chosen.source) else { return };
    room.act(|client| {
        let is_worms = client.is_worms();
        if let Setting::Game = setting {
            let board =
                chosen.value.checked_sub(1).map(|index| Rules::TicTacToe(Variant::ALL[index]));
            client
                .ask(Request::Rules { rules: board.unwrap_or_else(|| usual_match(seeds.draw())) });
        } else if let Some(&options) =
            setting.choices(client.room().options, is_worms).get(chosen.value)
        {
            client.ask(Request::Options { options });
        }
    });
}

fn rename(edited: On<Edited>, room: If<Res<OpenRoom>>, mut visits: SavedFile<Visits>) {
    let name = edited.value.clone();
    room.ask(Request::Rename { name: name.clone() });
    visits.change(move |visits| visits.name = Some(name.clone()));
}

fn choose_team(chosen: On<Chosen>, room: If<Res<OpenRoom>>, own_teams: Res<Saved<OwnTeams>>) {
    let own = chosen.value.checked_sub(1).and_then(|place| own_teams.all().get(place));
    room.ask(Request::Field { team: own.map(Team::of_own) });
}
