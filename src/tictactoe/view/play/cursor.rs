//! What a person points at and holds, and playing by keyboard or gamepad.

use bevy::prelude::*;
use shell::audio::{CommonSound, PlaySound, Sound};
use shell::input::{Actions, CameraAction, MenuAction, Presses};
use shell::widgets::no_menu_open;
use tictactoe_game::rules::{Cell, Move, Piece, Position, SmallBoard, Variant};

use super::coach::Coach;
use super::{Playing, Request, Series};
use crate::ViewSet;
use crate::board::{Emphasis, Orbit};
use crate::content::BoardAction;

const ORBIT_RADIANS_PER_SECOND: f32 = 1.7;
const ZOOM_STEP: f32 = 1.12;

pub(super) fn plugin(app: &mut App) {
    let on_the_board =
        (move_cursor, change_number, type_number, confirm).chain().run_if(no_menu_open);
    app.add_systems(
        Update,
        (on_the_board, turn_cube, send_shortcuts).in_set(Playing).in_set(ViewSet::Input),
    );
    app.add_systems(
        Update,
        (follow_to_small_board, take_up_hint, emphasise)
            .chain()
            .in_set(Playing)
            .in_set(ViewSet::Show),
    );
}

#[derive(Component, Default)]
pub(super) struct Cursor {
    pub(super) cell: Option<Cell>,
    /// The number last picked from a tray.
    pub(super) picked: Option<Piece>,
    /// Otherwise keys or a gamepad moved it last.
    pub(super) follows_mouse: bool,
}

impl Cursor {
    /// What the side to move would play: the picked number if it holds that, or else its first
    /// piece.
    pub(super) fn in_hand(&self, position: &Position) -> Option<Piece> {
        let mut hand = position.hand(position.turn());
        hand.clone().find(|&piece| Some(piece) == self.picked).or(hand.next())
    }

    /// Picks a number, if the side to move holds it. Gives the sound that says whether it does.
    pub(super) fn take_up(&mut self, piece: Piece, position: &Position) -> Sound {
        if position.hand(position.turn()).all(|held| held != piece) {
            return CommonSound::REFUSE;
        }
        self.picked = Some(piece);
        CommonSound::MENU_MOVE
    }

    /// None unless a person is to move. The move may still be refused.
    pub(super) fn attempt(&self, series: &Series) -> Option<Request> {
        let next = Move { cell: self.cell?, piece: self.in_hand(series.position())? };
        series.awaits_person().then_some(Request::Play(next))
    }
}

fn move_cursor(actions: Actions, table: Single<(&Series, &mut Cursor)>, orbit: Single<&Orbit>) {
    let (series, mut cursor) = table.into_inner();
    let shape = series.setup().variant.geometry();

    let step = IVec2::new(
        actions.step(MenuAction::LEFT, MenuAction::RIGHT),
        actions.step(MenuAction::UP, MenuAction::DOWN),
    );
    let layers = if shape.is_flat() {
        0
    } else {
        actions.step(BoardAction::LAYER_UP, BoardAction::LAYER_DOWN)
    };
    if step == IVec2::ZERO && layers == 0 {
        return;
    }
    cursor.follows_mouse = false;
    let from = cursor.cell.unwrap_or(middle(series.position()));
    let across = orbit.as_seen(step);
    // Off the back of a layer is the front of the one above, as it looks on screen.
    let wrapped = (across * (1 - shape.width as i32)).extend(step.y);
    let offsets = [Some(across.extend(layers)), (step.x == 0 && step.y != 0).then_some(wrapped)];
    let reach = |offset: IVec3| shape.step(from, offset.to_array().map(|cells| cells as isize));
    cursor.cell = offsets.into_iter().flatten().find_map(reach).or(Some(from));
}

/// Where the cursor starts.
pub(super) fn middle(position: &Position) -> Cell {
    let shape = position.variant().geometry();
    let across = (shape.width - 1) / 2;
    let of_board = shape.cell_at([across, across, usize::from(!shape.is_flat())]);
    position.large_board().sent_to().map_or(of_board, SmallBoard::centre)
}

/// Saves a walk across `ultimate` on every move.
fn follow_to_small_board(table: Single<(&Series, &mut Cursor), Changed<Series>>) {
    let (series, mut cursor) = table.into_inner();
    if let Some(board) = series.position().large_board().sent_to()
        && series.awaits_person()
        && !cursor.follows_mouse
    {
        cursor.cell = cursor.cell.map(|_| board.centre());
    }
}

fn change_number(actions: Actions, table: Single<(&Series, &mut Cursor)>) {
    let (series, mut cursor) = table.into_inner();
    let by = actions.step(BoardAction::LAYER_DOWN, BoardAction::LAYER_UP) as isize;
    let position = series.position();
    let hand: Vec<_> = position.hand(position.turn()).collect();
    if let Some(at) = hand.iter().position(|&piece| Some(piece) == cursor.in_hand(position))
        && by != 0
        && series.awaits_person()
    {
        cursor.picked = Some(hand[(at as isize + by).rem_euclid(hand.len() as isize) as usize]);
    }
}

fn type_number(
    presses: Res<Presses>,
    table: Single<(&Series, &mut Cursor)>,
    mut sounds: MessageWriter<PlaySound>,
) {
    use KeyCode::*;
    const DIGITS: [[KeyCode; 2]; 9] = [
        [Digit1, Numpad1],
        [Digit2, Numpad2],
        [Digit3, Numpad3],
        [Digit4, Numpad4],
        [Digit5, Numpad5],
        [Digit6, Numpad6],
        [Digit7, Numpad7],
        [Digit8, Numpad8],
        [Digit9, Numpad9],
    ];
    let (series, mut cursor) = table.into_inner();
    if let Some(key) = presses.fresh_key()
        && let Some((_, number)) = DIGITS.iter().zip(1..).find(|(keys, _)| keys.contains(&key))
        && series.setup().variant == Variant::Numerical
        && series.awaits_person()
    {
        sounds.write(cursor.take_up(Piece::Number(number), series.position()).into());
    }
}

fn confirm(
    actions: Actions,
    table: Single<(&Series, &Coach, &mut Cursor)>,
    mut requests: MessageWriter<Request>,
) {
    let (series, coach, mut cursor) = table.into_inner();
    // A hint is about to move the cursor, so the cell under it now is not the one that is meant.
    if actions.just_pressed(MenuAction::CONFIRM) && !coach.owes_hint() {
        // With no cell pointed at and no hint, the first press only shows the cursor.
        cursor.cell = cursor.cell.or(coach.hint().map(|(hinted, _)| hinted.cell));
        cursor.follows_mouse = false;
        requests.write_batch(cursor.attempt(series));
        cursor.cell.get_or_insert(middle(series.position()));
    }
}

fn turn_cube(
    actions: Actions,
    time: Res<Time>,
    series: Single<&Series>,
    mut orbit: Single<&mut Orbit>,
) {
    let (look, zoom) =
        (actions.look(), actions.step(CameraAction::ZOOM_OUT, CameraAction::ZOOM_IN));
    let spreads = actions.just_pressed(BoardAction::SPREAD);
    // Touching the orbit would draw a frame.
    let is_asked_for = look != Vec2::ZERO || zoom != 0 || spreads;
    if series.setup().variant.geometry().is_flat() || !is_asked_for {
        return;
    }
    orbit.turn(look * ORBIT_RADIANS_PER_SECOND * time.delta_secs());
    orbit.zoom(ZOOM_STEP.powi(zoom));
    if spreads {
        orbit.toggle_spread();
    }
}

fn send_shortcuts(actions: Actions, mut requests: MessageWriter<Request>) {
    let shortcuts = [
        (BoardAction::UNDO, Request::Undo),
        (BoardAction::REDO, Request::Redo),
        (BoardAction::HINT, Request::Hint),
        (BoardAction::VERDICTS, Request::ToggleVerdicts),
        (BoardAction::MEMORY, Request::ToggleMemory),
        (BoardAction::THREATS, Request::ToggleWarnings),
    ];
    let pressed = shortcuts.into_iter().filter(|&(action, _)| actions.just_pressed(action));
    requests.write_batch(pressed.map(|(_, request)| request));
}

/// A fresh hint puts its number in the player's hand and the cursor on its cell, ready to be played.
fn take_up_hint(table: Single<(&Coach, &mut Cursor)>, mut last_hint: Local<Option<Move>>) {
    let (coach, mut cursor) = table.into_inner();
    let hint = coach.hint().map(|(hinted, _)| hinted);
    if hint != *last_hint
        && let Some(hinted) = hint
    {
        (cursor.cell, cursor.picked) = (Some(hinted.cell), Some(hinted.piece));
    }
    *last_hint = hint;
}

fn emphasise(table: Single<(&Series, &Cursor, &Coach)>, mut emphasis: Single<&mut Emphasis>) {
    let (series, cursor, coach) = *table;
    emphasis.set_if_neq(Emphasis {
        pointed: cursor.cell.filter(|_| !series.is_over()),
        in_hand: cursor.in_hand(series.position()).filter(|_| series.awaits_person()),
        last_played: series.shown_moves().last().map(|last| last.cell),
        hinted: coach.hint().map(|(hinted, _)| hinted),
        blamed: coach
            .review()
            .and_then(|review| Some(review.slip.as_ref()?.played.cell))
            .filter(|_| series.looking_back().is_none()),
        threatened: coach.warnings(series),
    });
}
