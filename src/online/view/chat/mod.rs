//! What people say: the last few lines over the game, and the dialog for saying more.

mod dialog;
mod heard;

use bevy::prelude::*;
pub(crate) use dialog::open;
use shell::KeepTime;
use shell::screens::Screen;
use shell::theme::{self, Layer};

use self::heard::{Heard, LINES_IN_FEED, slip};
use crate::RoomSet;
use crate::parts::Drawn;
use crate::room::OpenRoom;

/// In interface pixels: what fits beside a board on a phone.
const WIDEST_LINE: f32 = 192.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((heard::plugin, dialog::plugin));
    app.add_systems(Update, show_feed.in_set(RoomSet::Show));
}

#[derive(PartialEq)]
struct Feed(Vec<String>);

pub(crate) fn feed() -> impl Bundle {
    let layout = Node { align_items: AlignItems::Start, row_gap: px(3), ..theme::column() };
    (Drawn::<Feed>::blank(), layout)
}

/// For a screen that has no corner of its own.
pub(crate) fn floating_feed(screen: Screen) -> impl Bundle {
    let corner =
        Node { position_type: PositionType::Absolute, left: px(12), top: px(12), ..default() };
    (corner, Layer::Menu.z(), DespawnOnExit(screen), children![feed()])
}

fn show_feed(
    mut commands: Commands,
    (room, heard, screen): (Res<OpenRoom>, Res<Heard>, Res<State<Screen>>),
    mut feeds: Query<(Entity, &mut Drawn<Feed>)>,
) {
    let fresh = heard.unread(&room.client());
    let lines =
        heard.latest(&room.client(), if *screen == Screen::LOBBY { LINES_IN_FEED } else { fresh });
    if fresh > 0 && !lines.is_empty() {
        commands.write_message(KeepTime);
    }
    for (feed, mut drawn) in &mut feeds {
        drawn.show(Feed(lines.clone()), commands.entity(feed), spawn_lines);
    }
}

fn spawn_lines(Feed(lines): &Feed, feed: &mut ChildSpawnerCommands) {
    lines.iter().for_each(|words| _ = feed.spawn(slip(words, WIDEST_LINE)));
}
