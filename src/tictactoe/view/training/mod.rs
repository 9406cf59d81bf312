//! The training screen: the learner practises, and its curve grows as you watch.

mod curve;
mod panel;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use shell::profile::Achievement;
use shell::seeds::Seeds;
use tictactoe_game::ai::Opponent;
use tictactoe_game::ai::training::Exam;
use tictactoe_game::rules::{Position, Variant};

use super::board::{Board, Silent};
use super::learning::{Examined, LearnerTask, Learning};
use super::{NextGame, ViewSet};
use crate::BoardScreen;
use crate::content::BoardAchievement;

/// Enough, against itself, to make the learner unbeatable at classic.
const GAMES_IN_A_RUN: u64 = 20_000;
/// Each round of practice adds this share to the games so far, since most is learned early.
const GROWTH_PER_ROUND: f32 = 0.1;
const SMALLEST_ROUND: u64 = 4;
/// Classic could be learned in a blink, so rounds are paced to be watched.
const ROUND_SECONDS: f32 = 0.15;
/// How long a practice game stays on the board.
const SAMPLE_SECONDS: f32 = 1.6;
const GAMES_FOR_ACHIEVEMENT: u64 = 400;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(BoardScreen::TRAINING), save_on_leaving);
    app.add_systems(
        Update,
        (
            (follow_chosen_board, record_exams).chain().in_set(ViewSet::Rules),
            // Last, so that the last round has been counted and shown before the next begins.
            assign_practice.in_set(ViewSet::Animate),
        )
            .run_if(in_state(BoardScreen::TRAINING)),
    );
    app.add_plugins((panel::plugin, curve::plugin));
}

#[derive(Component)]
struct Lesson {
    variant: Option<Variant>,
    against: Opponent,
    /// The games played in this run, while one is on.
    run: Option<u64>,
    exams: Vec<Exam>,
}

impl Lesson {
    fn new() -> Self {
        Self { variant: None, against: Opponent::Learner, run: None, exams: Vec::new() }
    }

    /// Ends any run, and starts `job` in its place.
    fn stop_for(&mut self, job: LearnerTask, learning: &mut Learning) {
        self.run = None;
        if let Some(variant) = self.variant {
            learning.assign(variant, job);
        }
    }
}

fn follow_chosen_board(
    next: Res<NextGame>,
    mut lesson: Single<&mut Lesson>,
    boards: Query<Entity, With<Board>>,
    mut learning: ResMut<Learning>,
    mut commands: Commands,
) {
    if lesson.variant == Some(next.variant) {
        return;
    }
    lesson.stop_for(LearnerTask::SaveAndExamine, &mut learning);
    (lesson.variant, lesson.exams) = (Some(next.variant), Vec::new());
    learning.assign(next.variant, LearnerTask::Open);
    learning.assign(next.variant, LearnerTask::SaveAndExamine);
    boards.iter().for_each(|board| commands.entity(board).despawn());
    commands.spawn((
        Board(Position::empty(next.variant)),
        Silent,
        DespawnOnExit(BoardScreen::TRAINING),
    ));
}

fn assign_practice(
    mut lesson: Single<&mut Lesson>,
    mut learning: ResMut<Learning>,
    mut seeds: ResMut<Seeds>,
    time: Res<Time>,
    mut seconds_since_round: Local<f32>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (Some(variant), Some(played)) = (lesson.variant, lesson.run) else { return };
    redraw.write(RequestRedraw);
    *seconds_since_round += time.delta_secs();
    if *seconds_since_round < ROUND_SECONDS || learning.memory().is_none() {
        return;
    }
    *seconds_since_round = 0.0;
    let round = SMALLEST_ROUND.max((played as f32 * GROWTH_PER_ROUND) as u64);
    match round.min(GAMES_IN_A_RUN.saturating_sub(played)) {
        0 => lesson.stop_for(LearnerTask::SaveAndExamine, &mut learning),
        games => {
            let (against, seed) = (lesson.against, seeds.draw());
            learning.assign(variant, LearnerTask::Practise { against, games, seed });
        }
    }
}

fn record_exams(
    mut reports: MessageReader<Examined>,
    mut lesson: Single<&mut Lesson>,
    mut board: Single<&mut Board>,
    time: Res<Time>,
    mut next_sample_at: Local<f32>,
    mut achievements: MessageWriter<Achievement>,
) {
    let variant = lesson.variant;
    for report in reports.read().filter(|report| Some(report.variant) == variant) {
        // An exam with no more games behind it than the last is a repeat, or follows forgetting.
        lesson.exams.retain(|exam| exam.after_games < report.exam.after_games);
        lesson.exams.push(report.exam);
        debug!("examined after {} games", report.exam.after_games);
        if let Some(played) = &mut lesson.run {
            *played += report.practised;
            achievements.write_batch(
                (*played >= GAMES_FOR_ACHIEVEMENT).then_some(BoardAchievement::TEACHER),
            );
        }
        if let Some(sample) = report.sample.filter(|_| time.elapsed_secs() >= *next_sample_at) {
            board.0 = sample;
            *next_sample_at = time.elapsed_secs() + SAMPLE_SECONDS;
        }
    }
}

fn save_on_leaving(next: Res<NextGame>, mut learning: ResMut<Learning>) {
    learning.assign(next.variant, LearnerTask::SaveAndExamine);
}
