//! Looks in on the player's games, and on the open tables, at servers that they have chosen.

use bevy::prelude::*;
use online_client::{Connection, Visit};
use online_protocol::limits::MOST_ROOMS_ASKED_ABOUT;
use online_protocol::{Client, LinkState, PersonId, RoomId, RoomLink, Site, Summary};
use shell::screens::Screen;

use crate::attention::{Call, Listener};
use crate::room::OpenRoom;
use crate::venue::Venue;

const MOST_SERVERS: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lookouts>();
    app.add_systems(Update, plan.pipe(post));
    // A server that did not answer is tried again.
    app.add_systems(OnEnter(Screen::FRIENDS), |mut lookouts: ResMut<Lookouts>| lookouts.0.clear());
}

#[derive(Resource, Default)]
pub(crate) struct Lookouts(Vec<(Watch, Connection)>);

#[derive(Clone, PartialEq)]
struct Watch {
    site: Site,
    /// Each with who the player is there.
    rooms: Vec<(RoomId, PersonId)>,
}

/// What a server has said.
#[derive(Clone, PartialEq)]
pub(crate) enum Word<T> {
    NotYet,
    NoAnswer,
    Given(T),
}

impl Lookouts {
    fn of<T>(&self, site: &Site, read: impl FnOnce(&online_protocol::Listing) -> T) -> Word<T> {
        let Some((_, connection)) = self.0.iter().find(|(watch, _)| watch.site == *site) else {
            return Word::NoAnswer;
        };
        let client = connection.client();
        match (client.state(), client.listing()) {
            (LinkState::Up, Some(listing)) => Word::Given(read(listing)),
            (LinkState::Joining, _) => Word::NotYet,
            _ => Word::NoAnswer,
        }
    }

    pub(crate) fn open_tables(&self, site: &Site) -> Word<Vec<Summary>> {
        self.of(site, |listing| listing.open.clone())
    }

    /// It is given as `None` if the server has no such room.
    pub(crate) fn room(&self, link: &RoomLink) -> Word<Option<Summary>> {
        self.of(&link.site, |listing| listing.asked.iter().find(|it| it.room == link.room).cloned())
    }
}

/// Away from the list of games, only slow ones are looked in on.
fn plan(venue: Venue, screen: Res<State<Screen>>, room: Option<Res<OpenRoom>>) -> Vec<Watch> {
    let (is_listing, open) =
        (*screen == Screen::FRIENDS, room.and_then(|room| room.client().link()));
    let is_wanted = |visit: &&Visit| {
        let is_served = !visit.is_hosted_here || venue.hosted_site() == Some(&visit.link.site);
        (is_listing || visit.is_slow)
            && is_served
            && venue.can_reach(&visit.link.site)
            && open.as_ref() != Some(&visit.link)
    };
    let tables = venue.server().or(venue.hosted_site()).filter(|_| is_listing);
    let mut watches =
        Vec::from_iter(tables.map(|site| Watch { site: site.clone(), rooms: Vec::new() }));
    for Visit { link, you, .. } in venue.visits.all().filter(is_wanted).take(MOST_ROOMS_ASKED_ABOUT)
    {
        let room = (link.room.clone(), you.clone());
        match watches.iter_mut().find(|watch| watch.site == link.site) {
            Some(watch) => watch.rooms.push(room),
            None => watches.push(Watch { site: link.site.clone(), rooms: vec![room] }),
        }
    }
    watches.truncate(MOST_SERVERS);
    watches
}

fn post(In(watches): In<Vec<Watch>>, mut commands: Commands, lookouts: Res<Lookouts>) {
    if lookouts.0.iter().map(|(watch, _)| watch).eq(&watches) {
        return;
    }
    commands.queue(move |world: &mut World| {
        let mut old = std::mem::take(&mut world.resource_mut::<Lookouts>().0);
        let keep_or_open = |watch: Watch| {
            let kept = old.extract_if(.., |(other, _)| *other == watch).next();
            kept.unwrap_or_else(|| (watch.clone(), open(watch, Listener::new(world))))
        };
        world.resource_mut::<Lookouts>().0 = Vec::from_iter(watches.into_iter().map(keep_or_open));
    });
}

fn open(Watch { site, rooms }: Watch, listener: Listener) -> Connection {
    let client = Client::looking(site, rooms.iter().map(|(room, _)| room.clone()).collect());
    Connection::open(client, move |client: &Client| {
        let is_due = |it: &&Summary| {
            rooms.iter().any(|(room, you)| it.room == *room && it.waits_for.as_ref() == Some(you))
        };
        let call = |it: &Summary| Call {
            words: format!("{}: {}", it.title, it.names.join(" v ")),
            is_on_screen: false,
        };
        listener
            .hear(client.listing().into_iter().flat_map(|it| &it.asked).filter(is_due).map(call));
    })
}
