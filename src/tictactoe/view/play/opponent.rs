//! An AI's turn: it thinks off the main thread, and waits long enough to be followed.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::{Playing, Request, Series};
use crate::shell::jobs::Job;
use crate::tictactoe::ai::Master;
use crate::tictactoe::rules::Move;
use crate::tictactoe::view::ViewSet;
use crate::tictactoe::view::learning::Learning;

/// Time for the last piece to land.
const PAUSE_SECONDS: f32 = 0.7;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, take_turn.in_set(Playing).in_set(ViewSet::Input));
    app.add_systems(Update, drop_stale_thought.in_set(Playing).in_set(ViewSet::Show));
}

#[derive(Component, Default)]
pub(super) struct Thought {
    job: Option<Job<Option<Move>>>,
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
    let Some(opponent) = series.setup.opponent_to_move(&series.game) else { return };
    redraw.write(RequestRedraw);
    thought.seconds += time.delta_secs();
    if thought.job.is_none()
        && let Some(memory) = learning.memory().cloned()
    {
        let (position, mut dice) = (*series.position(), series.dice());
        let think = async move {
            opponent.choosing(&position, &memory, &mut Master::default(), &mut dice).await
        };
        thought.job = Some(Job::start(think));
    }
    if thought.seconds >= PAUSE_SECONDS
        && let Some(choice) = thought.job.as_mut().and_then(Job::poll)
    {
        *thought = default();
        requests.write_batch(choice.map(Request::Play));
    }
}

/// After an undo or a new game, the AI must not answer the position that is gone.
fn drop_stale_thought(mut thought: Single<&mut Thought, Changed<Series>>) {
    **thought = default();
}
