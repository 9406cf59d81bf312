//! Looks after the learner in jobs, so that no frame waits for its disk or its practice. Tasks are
//! done in order, and are finished even if their screen has gone.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use futures_lite::future;
use shell::Home;
use shell::jobs::Job;
use shell::toast::Toast;
use store::DataFolder;
use tictactoe_game::ai::Opponent;
use tictactoe_game::ai::learner::{Learner, Memory};
use tictactoe_game::ai::training::{Exam, Trainer};
use tictactoe_game::rules::{Game, Position, Variant};

use super::ViewSet;

/// Practice stops early after this long, so that the curve moves and later tasks get their turn.
const LONGEST_PRACTICE: Duration = Duration::from_millis(300);

pub(super) fn plugin(app: &mut App) {
    let folder = DataFolder::clone(app.world().resource::<Home>());
    app.insert_resource(Learning::new(folder)).add_message::<Examined>();
    app.add_systems(Update, collect_reports.in_set(ViewSet::Listen));
}

pub(super) enum LearnerTask {
    /// Reads the memory afresh, in case another copy of the game has added to it.
    Open,
    Learn(Box<Game>),
    /// This and the rest are answered by [`Examined`].
    Practise {
        against: Opponent,
        games: u64,
        seed: u64,
    },
    SaveAndExamine,
    Forget,
}

/// The answer to the last task given.
#[derive(Message, Clone, Copy)]
pub(super) struct Examined {
    pub(super) variant: Variant,
    pub(super) exam: Exam,
    pub(super) practised: u64,
    /// How the last practice game ended.
    pub(super) sample: Option<Position>,
}

struct LearningReport {
    variant: Variant,
    learner: Learner,
    notices: Vec<String>,
    examined: Option<Examined>,
}

#[derive(Resource)]
pub(super) struct Learning {
    folder: DataFolder,
    /// One for each board, so that where saving fails, what was learned lasts until the game closes.
    learners: [Option<Learner>; Variant::ALL.len()],
    waiting: VecDeque<(Variant, LearnerTask)>,
    /// It has its board's learner until it is done.
    running: Option<Job<LearningReport>>,
    memory: Option<Arc<Memory>>,
}

impl Learning {
    fn new(folder: DataFolder) -> Self {
        Self { folder, learners: default(), waiting: default(), running: None, memory: None }
    }

    pub(super) fn assign(&mut self, variant: Variant, task: LearnerTask) {
        self.waiting.push_back((variant, task));
        self.start_next();
    }

    /// The memory for the board of the last task, once every task is done.
    pub(super) fn memory(&self) -> Option<&Arc<Memory>> {
        self.memory.as_ref().filter(|_| self.running.is_none())
    }

    fn start_next(&mut self) {
        if self.running.is_none() {
            self.running = self.next_work().map(Job::start);
        }
    }

    fn next_work(&mut self) -> Option<impl Future<Output = LearningReport> + use<>> {
        let (variant, task) = self.waiting.pop_front()?;
        let (learner, folder) = (self.learners[variant as usize].take(), self.folder.clone());
        Some(async move {
            let mut learner = learner.unwrap_or_else(|| Learner::open(&folder, variant));
            let mut notices = Vec::new();
            let examined = do_task(&mut learner, task, &mut notices).await;
            notices.extend(learner.take_notices());
            LearningReport { variant, learner, notices, examined }
        })
    }
}

/// Closing the window waits for the last save.
impl Drop for Learning {
    fn drop(&mut self) {
        let mut done = self.running.take().map(Job::finish);
        while let Some(LearningReport { variant, learner, .. }) = done {
            self.learners[variant as usize] = Some(learner);
            done = self.next_work().map(future::block_on);
        }
        self.learners.iter_mut().flatten().for_each(Learner::save_or_notify);
    }
}

fn collect_reports(
    mut learning: ResMut<Learning>,
    mut exams: MessageWriter<Examined>,
    mut toasts: MessageWriter<Toast>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut last_notice: Local<String>,
) {
    let Some(running) = &mut learning.running else { return };
    redraw.write(RequestRedraw);
    let Some(report) = running.poll() else { return };
    (learning.running, learning.memory) = (None, Some(report.learner.memory().clone()));
    learning.learners[report.variant as usize] = Some(report.learner);
    learning.start_next();
    exams.write_batch(report.examined.filter(|_| learning.running.is_none()));
    for notice in report.notices {
        if notice != *last_notice {
            toasts.write(Toast::problem("The learner's memory", &notice));
            *last_notice = notice;
        }
    }
}

async fn do_task(
    learner: &mut Learner,
    task: LearnerTask,
    notices: &mut Vec<String>,
) -> Option<Examined> {
    let (mut practised, mut sample) = (0, None);
    match task {
        LearnerTask::Open => {
            learner.refresh();
            return None;
        }
        LearnerTask::Learn(game) => {
            learner.learn(*game);
            learner.save_or_notify();
            return None;
        }
        LearnerTask::Practise { against, games, seed } => {
            let (mut trainer, start) = (Trainer::new(against, seed), Instant::now());
            while practised < games && start.elapsed() < LONGEST_PRACTICE {
                let game = trainer.practise(learner.memory());
                sample = Some(*game.position());
                learner.learn(game);
                practised += 1;
                future::yield_now().await;
            }
            if learner.is_due_a_save() {
                learner.save_or_notify();
            }
        }
        LearnerTask::SaveAndExamine => learner.save_or_notify(),
        LearnerTask::Forget => {
            notices.extend(learner.forget_everything().err().map(|why| why.to_string()))
        }
    }
    let memory = learner.memory();
    Some(Examined { variant: memory.variant(), exam: Exam::sit(memory), practised, sample })
}
