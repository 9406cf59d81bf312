//! An AI's turn: it thinks off the main thread, and waits long enough to be followed.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use rand::seq::IndexedRandom;
use shell::jobs::Job;
use tictactoe_game::ai::{Dice, Master};
use tictactoe_game::puzzles::Puzzle;
use tictactoe_game::rules::Position;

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
    job: Option<Job<Option<Request>>>,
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
    let Some(opponent) = series.setup.opponent_to_move(&series.game).filter(|_| !series.is_over())
    else {
        return;
    };
    redraw.write(RequestRedraw);
    thought.seconds += time.delta_secs();
    if thought.job.is_none()
        && let Some(memory) = learning.memory().cloned()
    {
        let (position, puzzle, mut dice) = (*series.position(), series.puzzle(), series.dice());
        let think = async move {
            match puzzle {
                Some(puzzle) => defend(puzzle, &position, &mut dice).await,
                None => opponent
                    .choosing(&position, &memory, &mut Master::default(), &mut dice)
                    .await
                    .map(Request::Play),
            }
        };
        thought.job = Some(Job::start(think));
    }
    if thought.seconds >= PAUSE_SECONDS
        && let Some(choice) = thought.job.as_mut().and_then(Job::poll)
    {
        *thought = default();
        requests.write_batch(choice);
    }
}

/// The longest defence, since a puzzle is a race against its number of moves.
async fn defend(puzzle: &Puzzle, position: &Position, dice: &mut Dice) -> Option<Request> {
    let analysis = Master::default().analysing(position).await;
    let reply = *analysis.best.choose(dice)?;
    Some(if puzzle.is_refuted(position, analysis.verdict) {
        Request::Refute(reply)
    } else {
        Request::Play(reply)
    })
}

/// After an undo or a new game, the AI must not answer the position that is gone.
fn drop_stale_thought(mut thought: Single<&mut Thought, Changed<Series>>) {
    **thought = default();
}
