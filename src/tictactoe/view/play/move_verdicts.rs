//! The verdict on each move of a finished game, worked out from the last move back.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use shell::jobs::Job;
use tictactoe_game::ai::{Master, Verdict, coach};
use tictactoe_game::rules::Move;

use super::{Playing, Series};
use crate::ViewSet;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, judge_moves.in_set(Playing).in_set(ViewSet::Advise));
}

#[derive(Component, Default)]
pub(super) struct MoveVerdicts {
    moves: Vec<Move>,
    /// The last move's comes first. The very last is for the position before any move, as the side
    /// that did not start sees it.
    backwards: Vec<Verdict>,
    job: Option<Job<Verdict>>,
}

impl MoveVerdicts {
    /// For the side that made move `number`, counting from 1.
    pub(super) fn of(&self, number: usize) -> Option<Verdict> {
        self.backwards.get(self.moves.len().checked_sub(number)?).copied()
    }

    /// The better result that was proved to be there before move `number`, if it gave one up.
    pub(super) fn threw_away(&self, number: usize) -> Option<&'static str> {
        match (self.of(number.checked_sub(1)?)?, self.of(number)?) {
            (Verdict::Loss(_), Verdict::Draw(_) | Verdict::Loss(_)) => Some("a win"),
            (Verdict::Draw(_), Verdict::Loss(_)) => Some("a draw"),
            _ => None,
        }
    }
}

fn judge_moves(
    table: Single<(&Series, &mut MoveVerdicts)>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (series, mut verdicts) = table.into_inner();
    let moves = series.game().moves();
    if verdicts.moves != moves {
        *verdicts = MoveVerdicts { moves: moves.to_vec(), ..default() };
    }
    let unjudged = moves.len().checked_sub(verdicts.backwards.len());
    let Some(number) = unjudged.filter(|_| series.looking_back().is_some()) else { return };
    redraw.write(RequestRedraw);
    let reply = verdicts.backwards.last().copied();
    // Waiting is no change, or the list would be drawn afresh on every frame.
    let job = verdicts.bypass_change_detection().job.get_or_insert_with(|| {
        let position = *series.game().cut_to(number).position();
        Job::start(async move {
            coach::judging_last_move(&position, reply, &mut Master::default()).await
        })
    });
    if let Some(verdict) = job.poll() {
        verdicts.job = None;
        verdicts.backwards.push(verdict);
    }
}
