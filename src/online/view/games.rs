//! Puts the room's game on screen, and keeps the two in step.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use online_client::{Visits, now};
use online_protocol::Client;
use shell::saved::Saved;
use shell::screens::{RoomSlot, Screen};
use shell::typography::set_text;
use shell::{KeepTime, theme};
use tictactoe_view::{BoardScreen, MoveMade, Opening, Reported};
use worms_game::driving::next_match::NextMatch;
use worms_view::ViewSet;
use worms_view::on_screen::{OnlineMatch, begin};

use crate::room::OpenRoom;
use crate::{RoomSet, words};

/// In milliseconds. A clock with less is shown in red.
const SHORT_OF_TIME: u64 = 20_000;

pub(super) fn plugin(app: &mut App) {
    let forget = |mut commands: Commands| commands.insert_resource(Shown(None));
    app.add_systems(
        Update,
        (forget.run_if(resource_added::<OpenRoom>), open_game).chain().in_set(RoomSet::Listen),
    );
    app.add_systems(Update, show_clocks.in_set(RoomSet::Show));
    app.add_systems(
        Update,
        keep_match_in_step.run_if(resource_exists::<OpenRoom>).in_set(ViewSet::Input),
    );
    let is_at_a_board = resource_exists::<OpenRoom>.and_then(in_state(BoardScreen::GAME));
    app.add_systems(PostUpdate, keep_board_in_step.run_if(is_at_a_board));
}

/// The room's game that was last put on screen.
#[derive(Resource)]
struct Shown(Option<u32>);

fn open_game(
    mut commands: Commands,
    (room, visits): (Res<OpenRoom>, Res<Saved<Visits>>),
    screen: Res<State<Screen>>,
    mut shown: ResMut<Shown>,
) {
    let client = room.client();
    let is_between_matches =
        client.game().is_none() && (client.room().is_playing() || client.is_in_royale());
    if !client.is_up() || is_between_matches || client.game() == shown.0 {
        return;
    }
    shown.0 = client.game();
    if let Some(report) = client.report() {
        commands.queue(Opening::Online(report.into()));
    } else if let Some(session) =
        shown.0.and_then(|_| client.session(first_unseen(&client, &visits), now()))
    {
        begin(NextMatch::Online(session.into()), &mut commands);
    } else if [BoardScreen::GAME, worms_view::WormsScreen::MATCH].contains(&screen) {
        commands.set_state(Screen::LOBBY);
    }
}

/// Nobody is shown more than one round.
fn first_unseen(client: &Client, visits: &Visits) -> u32 {
    let visit = client.link().and_then(|link| Some(visits.to(&link)?.seen));
    let seen = visit.filter(|(game, _)| Some(*game) == client.game()).map_or(0, |(_, turns)| turns);
    seen.max(client.turns().saturating_sub(client.room().seats.len() as u32))
}

fn keep_match_in_step(
    (room, shown): (Res<OpenRoom>, Res<Shown>),
    next_match: Option<Res<NextMatch>>,
    mut game: OnlineMatch,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    room.act(|client| {
        // Or the next match has come, and this one is about to leave the screen.
        if client.game() != shown.0 || next_match.is_some() {
            return;
        }
        game.keep_in_step(|session| {
            client.exchange(session);
            client.pace(session, now())
        });
        let is_moving = client.room().options.is_live() && !client.room().is_paused;
        redraw.write_batch((is_moving || game.session().backlog().0 > 0).then_some(RequestRedraw));
    });
}

/// After the frame's moves, so that a report never leaves out one that is on the board.
fn keep_board_in_step(
    (room, shown): (Res<OpenRoom>, Res<Shown>),
    mut moves: MessageReader<MoveMade>,
    mut reports: MessageWriter<Reported>,
) {
    room.act(|client| {
        for &MoveMade(next) in moves.read() {
            client.play(next);
        }
        reports.write_batch(client.report().filter(|_| client.game() == shown.0).map(Reported));
    });
}

fn show_clocks(
    mut commands: Commands,
    room: Res<OpenRoom>,
    mut texts: Query<(&RoomSlot, &mut Text, &mut TextColor)>,
) {
    let client = room.client();
    let Some(clocks) = client.clocks(now()) else { return };
    for (slot, mut text, mut ink) in &mut texts {
        let &RoomSlot::Clock(side) = slot else { continue };
        let is_running = clocks.running == Some(side as u8);
        let is_shown = is_running || client.room().options.is_live();
        set_text(&mut text, if is_shown { words::clock(clocks.left[side]) } else { String::new() });
        let lit = if clocks.left[side] < SHORT_OF_TIME { theme::CORAL } else { theme::GOLD };
        ink.set_if_neq(TextColor(if is_running { lit } else { theme::FADED_CREAM }));
        if text.is_changed() {
            commands.write_message(RequestRedraw);
        } else if is_running && client.room().options.is_live() {
            commands.write_message(KeepTime);
        }
    }
}
