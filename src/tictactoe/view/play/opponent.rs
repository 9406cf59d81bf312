//! An AI's turn: it thinks off the main thread, and waits long enough to be followed.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use shell::jobs::Job;
use table::Seat;
use tictactoe_game::session::Answer;

use super::{Playing, Request, Series};
use crate::ViewSet;
use crate::learning::Learning;

/// Time for the last piece to land.
const PAUSE_SECONDS: f32 = 0.7;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, take_turn.in_set(Playing).in_set(ViewSet::Input));
    app.add_systems(Update, drop_stale_thought.in_set(Playing).in_set(ViewSet::Show));
}

#[derive(Component, Default)]
pub(super) struct Thought {
    job: Option<Job<Option<Answer>>>,
    seconds: f32,
}

fn take_turn(
    table: Single<(&Series, &mut Thought)>,
    learning: Res<Learning>,
    time: Res<Time>,
    mut requests: MessageWriter<Request>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (series, mut thought) = table.into_inner();
    if series.seat_to_move() != Some(Seat::Ai) {
        return;
    }
    redraw.write(RequestRedraw);
    thought.seconds += time.delta_secs();
    if thought.job.is_none()
        && let Some(memory) = learning.memory().cloned()
    {
        thought.job = series.thinking(memory).map(Job::start);
    }
    if thought.seconds >= PAUSE_SECONDS
        && let Some(choice) = thought.job.as_mut().and_then(Job::poll)
    {
        *thought = default();
        requests.write_batch(choice.map(Request::Answer));
    }
}

/// After an undo or a new game, the AI must not answer the position that is gone.
fn drop_stale_thought(mut thought: Single<&mut Thought, Changed<Series>>) {
    **thought = default();
}
