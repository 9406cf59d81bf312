//! What people say: the last few lines over the game, and the dialog for saying more.

mod dialog;
mod heard;

use bevy::prelude::*;
pub(crate) use dialog::open;
use online_client::now;
use shell::KeepTime;
use shell::screens::Screen;
use shell::theme::{self, TextSize};

use self::heard::{Heard, line};
use crate::RoomSet;
use crate::parts::Drawn;
use crate::room::OpenRoom;

const LINES_IN_FEED: usize = 3;
/// In milliseconds. In the lobby the lines stay.
const READING_TIME: u64 = 12_000;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((heard::plugin, dialog::plugin));
    app.add_systems(Update, show_feed.in_set(RoomSet::Show));
}

#[derive(PartialEq)]
struct Feed(Vec<String>);

pub(crate) fn feed() -> impl Bundle {
    let layout = Node {
        align_items: AlignItems::Start,
        row_gap: px(3),
        max_width: percent(100),
        ..theme::column()
    };
    (Drawn::<Feed>::blank(), layout)
}

fn show_feed(
    mut commands: Commands,
    (room, heard, screen): (Res<OpenRoom>, Res<Heard>, Res<State<Screen>>),
    feed: Single<(Entity, &mut Drawn<Feed>)>,
) {
    let (feed, mut drawn) = feed.into_inner();
    let is_fresh = now() < heard.last_at + READING_TIME;
    let lines = heard.latest(
        &room.client(),
        if is_fresh || *screen == Screen::LOBBY { LINES_IN_FEED } else { 0 },
    );
    if is_fresh && !lines.is_empty() {
        commands.write_message(KeepTime);
    }
    drawn.show(Feed(lines), commands.entity(feed), |Feed(lines), feed| {
        for words in lines {
            let slip = Node {
                padding: UiRect::axes(px(9), px(4)),
                border_radius: theme::CONTROL_CORNERS,
                max_width: percent(100),
                ..default()
            };
            feed.spawn((
                slip,
                BackgroundColor(Color::WHITE),
                children![line(words, TextSize::Small)],
            ));
        }
    });
}
