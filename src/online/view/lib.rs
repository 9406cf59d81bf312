//! Online play on screen: the way in, the lobby, and all that surrounds a game against friends.
//! Each game's own view draws the game itself.

mod attention;
mod backing;
mod chat;
mod corner;
mod ending;
mod games;
mod hub;
mod keeping;
mod lobby;
mod lookouts;
mod offers;
mod parts;
mod rematch;
mod room;
mod venue;
mod words;

pub use attention::turn_badge;
use bevy::prelude::*;
use online_client::Visits;
pub use room::{OpenRoom, join};
use shell::saved;
pub use venue::{Hosted, Hosting, OwnSite};
use worms_view::ViewSet;

/// The order of one frame. Both run only while the player is in a room.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum RoomSet {
    Listen,
    Show,
}

pub fn plugin(app: &mut App) {
    let in_order = (RoomSet::Listen, RoomSet::Show).chain().before(ViewSet::Choose);
    app.configure_sets(Update, in_order.run_if(resource_exists::<OpenRoom>));
    app.add_plugins((
        saved::load::<Visits>,
        attention::plugin,
        room::plugin,
        keeping::plugin,
        parts::plugin,
    ));
    app.add_plugins((lookouts::plugin, hub::plugin, lobby::plugin, games::plugin, chat::plugin));
    app.add_plugins((
        corner::plugin,
        offers::plugin,
        rematch::plugin,
        backing::plugin,
        ending::plugin,
    ));
}
