//! When a game ends: a tune, and once the last piece has landed, the offer of another.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use form_urlencoded::Serializer;
use shell::audio::{CommonSound, PlaySound, Sound};
use shell::profile::GameResult;
use shell::screens::{Overlay, RoomSlot, Screen, go_to, open};
use shell::theme;
use shell::theme::Layer;
use shell::widgets::{Activate, Dismissed, Menu, Unasked, Widgets, panel};
use tictactoe_game::puzzles::{PUZZLES, PuzzleState};
use tictactoe_game::rules::{Ending, Side};

use super::coach::Coach;
use super::hud::{ResultSlot, SIDEBAR_WIDTH};
use super::rewards::result_for;
use super::{Playing, Request, Series, send};
use crate::screens::Opening;
use crate::{BoardScreen, ViewSet};

/// Also long enough that a double click on the last move does not start the next game.
const DELAY_SECONDS: f32 = 0.7;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (announce_result, offer_menu).chain().in_set(Playing).in_set(ViewSet::Animate),
    );
}

/// Seconds since the game ended.
#[derive(Component, Default)]
pub(super) struct SinceTheEnd(f32);

impl SinceTheEnd {
    pub(super) fn is_announced(&self) -> bool {
        self.0 >= DELAY_SECONDS
    }
}

fn announce_result(
    table: Single<(&Series, &mut SinceTheEnd)>,
    time: Res<Time>,
    mut sounds: MessageWriter<PlaySound>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (series, mut since_the_end) = table.into_inner();
    if !series.is_over() {
        since_the_end.0 = 0.0;
    } else if !since_the_end.is_announced() {
        since_the_end.0 += time.delta_secs();
        redraw.write(RequestRedraw);
        if since_the_end.is_announced() {
            debug!("offering another game");
            sounds.write(tune(series).into());
        }
    }
}

fn tune(series: &Series) -> Sound {
    let winner = series.ending().and_then(Ending::winner).unwrap_or(Side::First);
    match result_for(series.lone_person().unwrap_or(winner), series.ending()) {
        _ if series.standing() == Some(PuzzleState::Failed) => CommonSound::LOSE,
        GameResult::Win => CommonSound::WIN,
        GameResult::Loss => CommonSound::LOSE,
        GameResult::Draw => CommonSound::DRAW,
    }
}

fn offer_menu(
    table: Single<(&Series, &SinceTheEnd)>,
    slot: Single<(Entity, Has<Children>), With<ResultSlot>>,
    mut commands: Commands,
) {
    let ((series, since_the_end), (slot, is_open)) = (*table, *slot);
    match since_the_end.is_announced() && series.looking_back().is_none() {
        true if !is_open => {
            _ = commands.entity(slot).with_children(|slot| spawn_menu(slot, series))
        }
        false if is_open => _ = commands.entity(slot).despawn_children(),
        _ => {}
    }
}

fn spawn_menu(slot: &mut ChildSpawnerCommands, series: &Series) {
    slot.spawn((Menu, Unasked, Layer::Menu.z(), panel(SIDEBAR_WIDTH)))
        .observe(open::<Dismissed>(Overlay::Pause))
        .with_children(|menu| {
            match series.puzzle_index() {
                Some(index) => offer_puzzles(menu, series, index),
                None if series.table().is_online() => {
                    menu.spawn((RoomSlot::Result, theme::column()));
                    menu.button("Review the moves").observe(review_moves);
                }
                None => offer_games(menu, series),
            }
            // Online, the chat needs its room.
            if !series.table().is_online() {
                menu.button("Main menu").observe(go_to::<Activate>(Screen::MENU));
            }
        });
}

/// The sides swap unless asked not to, since moving first is an advantage on every board.
fn offer_games(menu: &mut ChildSpawnerCommands, series: &Series) {
    let swapped = match series.lone_person() {
        Some(side) => format!("Play again as {}", series.setup().variant.side_name(side.other())),
        None => "Play again, swapped".to_owned(),
    };
    menu.button(swapped).observe(send(Request::NewGameSwapped));
    menu.button("Same sides again").observe(send(Request::NewGame));
    menu.button("Review the moves").observe(review_moves);
    menu.button("Board and players").observe(go_to::<Activate>(BoardScreen::SETUP));
}

/// The list opens at the move that lost the game, if the coach has found one.
fn review_moves(
    _: On<Activate>,
    table: Single<(&Series, &Coach)>,
    mut requests: MessageWriter<Request>,
) {
    let (series, coach) = *table;
    let slip = coach.review().and_then(|review| Some(review.slip.as_ref()?.turn));
    requests.write(Request::LookBack(slip.or(Some(series.game().moves().len()))));
}

fn offer_puzzles(menu: &mut ChildSpawnerCommands, series: &Series, index: usize) {
    if series.standing() == Some(PuzzleState::Solved) {
        menu.button("Next puzzle").observe(move |_: On<Activate>, mut commands: Commands| {
            commands.queue(Opening::Puzzle((index + 1) % PUZZLES.len()));
        });
    }
    menu.button("Try again").observe(send(Request::NewGame));
    menu.button("All puzzles").observe(go_to::<Activate>(BoardScreen::PUZZLES));
    let number = (index + 1).to_string();
    menu.link_button(Serializer::new(String::new()).append_pair("puzzle", &number).finish());
}
