//! The room that the player is in: coming, going, and asking things of it.

use std::sync::MutexGuard;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use online_client::{Connection, Visits};
use online_protocol::{Client, Hello, NewRoom, Options, Request, RoomLink, Rules, Site, Team};
use shell::audio::{CommonSound, PlaySound};
use shell::host::BrowserRequest;
use shell::saved::Saved;
use shell::screens::Screen;
use shell::toast::Toast;
use shell::widgets::Activate;
use worms_game::career::own_teams::OwnTeams;

use crate::RoomSet;
use crate::attention::{Call, Listener};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<RoomChanged>().add_message::<Refused>();
    app.add_systems(OnEnter(Screen::MENU), leave).add_systems(OnEnter(Screen::FRIENDS), leave);
    app.add_systems(Update, notice_changes.in_set(RoomSet::Listen));
}

/// It exists from the first attempt to reach a room until the player leaves.
#[derive(Resource)]
pub struct OpenRoom {
    connection: Connection,
    revision: Option<u64>,
}

/// Something that the client can be asked about has changed.
#[derive(Message)]
pub(crate) struct RoomChanged;

/// The server would not do something that was asked.
#[derive(Message)]
pub(crate) struct Refused;

impl OpenRoom {
    /// Let go of it before calling anything else here.
    pub fn client(&self) -> MutexGuard<'_, Client> {
        self.connection.client()
    }

    /// Whatever `act` asks of the server is sent at once.
    pub(crate) fn act<T>(&self, act: impl FnOnce(&mut Client) -> T) -> T {
        let result = act(&mut self.client());
        self.connection.flush();
        result
    }

    pub(crate) fn ask(&self, request: Request) {
        self.act(|client| client.ask(request));
    }
}

/// An observer that sends a request.
pub(crate) fn ask(request: Request) -> impl Fn(On<Activate>, If<Res<OpenRoom>>) {
    move |_, room| room.ask(request.clone())
}

/// The same, as a command.
pub(crate) fn ask_later(request: Request) -> impl Fn(&mut World) + Clone {
    move |world| {
        world.get_resource::<OpenRoom>().into_iter().for_each(|room| room.ask(request.clone()))
    }
}

/// The caller then goes to [`Screen::LOBBY`]. With `watch` the player comes as a stranger.
pub fn join(world: &mut World, link: &RoomLink, watch: bool) {
    let visits = world.resource::<Saved<Visits>>();
    let hello = if watch { visits.hello_to_watch(link) } else { visits.hello_to(link) };
    enter(world, link.site.clone(), hello);
}

pub(crate) fn create(world: &mut World, site: Site, rules: Rules) {
    let new = NewRoom { options: Options::usual_for(&rules), rules };
    enter(world, site, world.resource::<Saved<Visits>>().hello_for(new));
}

pub(crate) fn enter(world: &mut World, site: Site, hello: Hello) {
    let own_teams = world.resource::<Saved<OwnTeams>>();
    let team = own_teams.favourite().map(Team::of_own);
    let listener = Listener::new(world);
    let on_news = move |client: &Client| {
        let title =
            client.rules().filter(|_| client.is_awaited() && client.is_up()).map(Rules::title);
        listener.hear(title.map(|words| Call { words, is_on_screen: true }));
    };
    let connection = Connection::open(Client::joining(site, Hello { team, ..hello }), on_news);
    // Taken out first, so that whatever belongs to one stay in a room starts afresh.
    world.remove_resource::<OpenRoom>();
    world.insert_resource(OpenRoom { connection, revision: None });
}

fn leave(mut commands: Commands, _: If<Res<OpenRoom>>) {
    commands.remove_resource::<OpenRoom>();
    commands.write_message(BrowserRequest::Address { query: String::new() });
}

fn notice_changes(mut commands: Commands, mut room: ResMut<OpenRoom>) {
    let (revision, refusals) = room.act(|client| (client.revision(), client.take_refusals()));
    if room.revision.replace(revision) != Some(revision) {
        commands.write_message(RoomChanged);
        commands.write_message(RequestRedraw);
    }
    for why in refusals {
        commands.write_message(Toast::news("Not done", why));
        commands.write_message(PlaySound::from(CommonSound::REFUSE));
        commands.write_message(Refused);
    }
}

/// What follows the `?` of a room's link.
pub(crate) fn query_of(link: &RoomLink) -> String {
    format!("room={}", link.room.as_str())
}

pub(crate) fn copy_link(_: On<Activate>, mut commands: Commands, room: If<Res<OpenRoom>>) {
    let Some(link) = room.client().link() else { return };
    #[cfg(target_arch = "wasm32")]
    commands.write_message(BrowserRequest::CopyLink { query: query_of(&link) });
    #[cfg(not(target_arch = "wasm32"))]
    commands.queue(move |world: &mut World| {
        let copied = world.resource_mut::<bevy::clipboard::Clipboard>().set_text(link.to_string());
        world.write_message(match copied {
            Ok(()) => Toast::news("Link copied", "Send it to a friend."),
            Err(_) => Toast::problem("The clipboard does not answer", link),
        });
    });
}
