//! The remarks that reach the player, and those that they have muted.

use bevy::prelude::*;
use online_client::now;
use online_protocol::{Client, EMOTES, Millis, PersonId, Remark};
use shell::audio::{CommonSound, PlaySound};
use shell::theme::{self, TextSize};
use shell::typography::text;
use worms_screens::Emote;
use worms_sim::TeamId;

use crate::RoomSet;
use crate::room::OpenRoom;

pub(super) const LINES_IN_FEED: usize = 3;
const READING_TIME: Millis = 12_000;
/// In interface pixels: a little more than the usual letter takes.
const LETTER_WIDTH: f32 = 8.0;
const PADDING: f32 = 9.0;

pub(super) fn plugin(app: &mut App) {
    let start_afresh =
        |mut commands: Commands| commands.insert_resource(Heard { came_in: now(), ..default() });
    app.add_systems(
        Update,
        (start_afresh.run_if(resource_added::<OpenRoom>), hear).chain().in_set(RoomSet::Listen),
    );
}

#[derive(Resource, Default)]
pub(super) struct Heard {
    came_in: Millis,
    /// When each of the latest was heard.
    times: [Option<Millis>; LINES_IN_FEED],
    /// `None` stands for everyone.
    muted: Vec<Option<PersonId>>,
}

impl Heard {
    pub(super) fn is_muted(&self, who: &Option<PersonId>) -> bool {
        self.muted.contains(who)
    }

    pub(super) fn toggle(&mut self, who: &Option<PersonId>) {
        if self.muted.extract_if(.., |other| other == who).count() == 0 {
            self.muted.push(who.clone());
        }
    }

    fn admits(&self, remark: &Remark, client: &Client) -> bool {
        remark.person == *client.you()
            || !(self.is_muted(&None) || self.is_muted(&Some(remark.person.clone())))
    }

    /// How many are yet to be read. In a slow game, so is what was said before the player came in.
    pub(super) fn unread(&self, client: &Client) -> usize {
        let earlier = (!client.room().options.is_live()).then_some(self.came_in);
        self.times
            .iter()
            .filter_map(|at| at.or(earlier))
            .filter(|at| now() < at + READING_TIME)
            .count()
    }

    /// The oldest first.
    pub(super) fn latest(&self, client: &Client, count: usize) -> Vec<String> {
        let heard = client.remarks().iter().rev().filter(|remark| self.admits(remark, client));
        let mut lines =
            Vec::from_iter(heard.take(count).map(|it| format!("{}: {}", it.name, it.text)));
        lines.reverse();
        lines
    }
}

/// `widest` is in interface pixels. One that may wrap takes all of that, since a text is measured
/// rightly only in a column of a set width.
pub(super) fn slip(words: &str, widest: f32) -> impl Bundle {
    let may_wrap = words.chars().count() as f32 * LETTER_WIDTH + 2.0 * PADDING > widest;
    let (width, breaks) = if may_wrap {
        (px(widest), LineBreak::WordOrCharacter)
    } else {
        (Val::Auto, LineBreak::NoWrap)
    };
    let layout = Node {
        width,
        padding: UiRect::axes(px(PADDING), px(4)),
        border_radius: theme::CONTROL_CORNERS,
        align_self: AlignSelf::Start,
        flex_shrink: 0.0,
        ..theme::column()
    };
    let words = (text(words, TextSize::Small, theme::INK), TextLayout::linebreak(breaks));
    (layout, BackgroundColor(Color::WHITE), children![words])
}

fn hear(mut commands: Commands, room: Res<OpenRoom>, mut heard: ResMut<Heard>) {
    let mut client = room.client();
    for remark in client.take_fresh_remarks() {
        if !heard.admits(&remark, &client) {
            continue;
        }
        debug!("said: {}", store::printable(&remark.text));
        heard.times.rotate_right(1);
        heard.times[0] = Some(now());
        commands.write_message(PlaySound::from(CommonSound::REMARK));
        let seats = || client.room().seats_of(&remark.person);
        let seat = seats().find(|&seat| Some(seat) == client.seat_to_play()).or(seats().next());
        if let Some((seat, words)) = seat.zip(EMOTES.into_iter().find(|it| *it == remark.text)) {
            commands.write_message(Emote(TeamId(seat as u8), words));
        }
    }
}
