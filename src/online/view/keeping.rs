//! What outlasts a stay in a room: the key to the seat, how much has been seen, and the replay.

use bevy::prelude::*;
use online_client::Visits;
use shell::Home;
use shell::host::BrowserRequest;
use shell::saved::SavedFile;
use shell::toast::Toast;
use worms_game::replay::Library;
use worms_view::CurrentSession;

use crate::RoomSet;
use crate::room::{OpenRoom, RoomChanged, query_of};
use crate::venue::Hosting;

pub(super) fn plugin(app: &mut App) {
    let on_change = (keep_key, keep_replay).chain().run_if(on_message::<RoomChanged>);
    app.add_systems(Update, (on_change, keep_place).in_set(RoomSet::Show));
}

fn keep_key(
    room: Res<OpenRoom>,
    hosting: Option<Res<Hosting>>,
    mut visits: SavedFile<Visits>,
    mut requests: MessageWriter<BrowserRequest>,
) {
    let client = room.client();
    let Some(link) = client.link() else { return };
    requests.write(BrowserRequest::Address { query: query_of(&link) });
    let is_onlooker = client.hello().is_some_and(|hello| hello.watch);
    let Some(entry) = Visits::entry_of(&client).filter(|_| !is_onlooker) else { return };
    let is_hosted_here =
        hosting.is_some_and(|it| it.running().is_some_and(|it| it.site == link.site));
    let change = move |visits: &mut Visits| {
        entry(visits);
        visits.edit(&link, |visit| visit.is_hosted_here |= is_hosted_here);
    };
    let mut changed = visits.contents().clone();
    change(&mut changed);
    if changed != *visits.contents() {
        visits.change(change);
    }
}

fn keep_replay(
    mut commands: Commands,
    (room, home): (Res<OpenRoom>, Res<Home>),
    mut visits: SavedFile<Visits>,
    mut last: Local<String>,
) {
    let Some((link, (game, replay))) =
        room.act(|client| client.link().zip(client.replay_to_keep()))
    else {
        return;
    };
    let is_kept = visits.contents().to(&link).is_some_and(|visit| visit.kept >= game);
    if is_kept || std::mem::replace(&mut *last, replay.hash()) == *last {
        return;
    }
    match Library::in_folder(&home).save(&replay) {
        Ok(_) => visits.change(move |visits| visits.edit(&link, |visit| visit.kept = game)),
        Err(cause) => _ = commands.write_message(Toast::problem("The replay was not saved", cause)),
    }
}

/// A slow game goes on from what its player last saw.
fn keep_place(
    room: Res<OpenRoom>,
    session: Option<Res<CurrentSession>>,
    mut visits: SavedFile<Visits>,
) {
    let client = room.client();
    let Some((link, game)) =
        client.link().zip(client.game()).filter(|_| !client.room().options.is_live())
    else {
        return;
    };
    let shown = match client.replay() {
        Some(_) => session.filter(|it| it.table().is_online()).map(|it| it.game().turn()),
        None => Some(client.turns()),
    };
    let Some(seen) = shown.filter(|&turns| turns <= client.turns()).map(|turns| (game, turns))
    else {
        return;
    };
    if visits.contents().to(&link).is_some_and(|visit| visit.seen != seen) {
        visits.change(move |visits| visits.edit(&link, |visit| visit.seen = seen));
    }
}
