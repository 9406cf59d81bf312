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

pub(super) fn plugin(app: &mut App) {
    let start_afresh =
        |mut commands: Commands| commands.insert_resource(Heard { times: [now(); _], ..default() });
    app.add_systems(
        Update,
        (start_afresh.run_if(resource_added::<OpenRoom>), hear).chain().in_set(RoomSet::Listen),
    );
}

#[derive(Resource, Default)]
pub(super) struct Heard {
    /// When each of the latest was heard. What was said earlier counts from when the player came in.
    pub(super) times: [Millis; LINES_IN_FEED],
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

    /// The oldest first.
    pub(super) fn latest(&self, client: &Client, count: usize) -> Vec<String> {
        let heard = client.remarks().iter().rev().filter(|remark| self.admits(remark, client));
        let mut lines =
            Vec::from_iter(heard.take(count).map(|it| format!("{}: {}", it.name, it.text)));
        lines.reverse();
        lines
    }
}

/// A remark may be one long word. `widest` is in interface pixels.
pub(super) fn line(words: &str, widest: f32) -> impl Bundle {
    let layout = Node { max_width: px(widest), flex_shrink: 0.0, ..default() };
    (
        text(words, TextSize::Small, theme::INK),
        TextLayout::linebreak(LineBreak::WordOrCharacter),
        layout,
    )
}

fn hear(mut commands: Commands, room: Res<OpenRoom>, mut heard: ResMut<Heard>) {
    let mut client = room.client();
    for remark in client.take_fresh_remarks() {
        if !heard.admits(&remark, &client) {
            continue;
        }
        debug!("said: {}", store::printable(&remark.text));
        heard.times.rotate_right(1);
        heard.times[0] = now();
        commands.write_message(PlaySound::from(CommonSound::REMARK));
        let seats = || client.room().seats_of(&remark.person);
        let seat = seats().find(|&seat| Some(seat) == client.seat_to_play()).or(seats().next());
        if let Some((seat, words)) = seat.zip(EMOTES.into_iter().find(|it| *it == remark.text)) {
            commands.write_message(Emote(TeamId(seat as u8), words));
        }
    }
}
