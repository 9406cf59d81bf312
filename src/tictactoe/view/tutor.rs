//! Looks after the learner on a thread of its own, so that no frame waits for its disk or its
//! practice. Jobs are done in order, and are finished even if their screen has gone.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::ViewSet;
use crate::shell::Home;
use crate::shell::toast::Toast;
use crate::storage::DataFolder;
use crate::tictactoe::ai::Opponent;
use crate::tictactoe::ai::learner::{Exam, Learner, Memory, Trainer};
use crate::tictactoe::rules::{Game, Position, Variant};

/// Practice stops early after this long, so that the curve moves and later jobs get their turn.
const LONGEST_PRACTICE: Duration = Duration::from_millis(300);

pub(super) fn plugin(app: &mut App) {
    let folder = DataFolder::clone(app.world().resource::<Home>());
    app.insert_resource(Tutor::hire(folder)).add_message::<Examined>();
    app.add_systems(Update, collect_reports.in_set(ViewSet::Listen));
}

pub(super) enum Job {
    /// Reads the memory afresh, in case another copy of the game has added to it.
    Open,
    Learn(Game),
    /// This and the rest are answered by [`Examined`].
    Practise {
        against: Opponent,
        games: u64,
        seed: u64,
    },
    SaveAndExamine,
    Forget,
}

/// The answer to the last job given.
#[derive(Message, Clone, Copy)]
pub(super) struct Examined {
    pub(super) variant: Variant,
    pub(super) exam: Exam,
    pub(super) practised: u64,
    /// How the last practice game ended.
    pub(super) sample: Option<Position>,
}

struct Report {
    memory: Arc<Memory>,
    notices: Vec<String>,
    examined: Option<Examined>,
}

#[derive(Resource)]
pub(super) struct Tutor {
    worker: Option<(Sender<(Variant, Job)>, JoinHandle<()>)>,
    reports: Mutex<Receiver<Report>>,
    jobs_left: usize,
    memory: Option<Arc<Memory>>,
}

impl Tutor {
    fn hire(folder: DataFolder) -> Self {
        let ((jobs, inbox), (outbox, reports)) = (channel(), channel());
        let thread = thread::spawn(move || work(&folder, inbox, &outbox));
        Self {
            worker: Some((jobs, thread)),
            reports: Mutex::new(reports),
            jobs_left: 0,
            memory: None,
        }
    }

    pub(super) fn assign(&mut self, variant: Variant, job: Job) {
        if self.worker.as_ref().is_some_and(|(jobs, _)| jobs.send((variant, job)).is_ok()) {
            self.jobs_left += 1;
        }
    }

    /// The memory for the board of the last job, once every job is done.
    pub(super) fn memory(&self) -> Option<&Arc<Memory>> {
        self.memory.as_ref().filter(|_| self.jobs_left == 0)
    }
}

/// Closing the window waits for the last save.
impl Drop for Tutor {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.worker.take() {
            drop(jobs);
            let _already_reported = thread.join();
        }
    }
}

fn collect_reports(
    mut tutor: ResMut<Tutor>,
    mut exams: MessageWriter<Examined>,
    mut toasts: MessageWriter<Toast>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut last_notice: Local<String>,
) {
    if tutor.jobs_left == 0 {
        return;
    }
    redraw.write(RequestRedraw);
    let Some(report) = tutor.reports.lock().ok().and_then(|reports| reports.try_recv().ok()) else {
        return;
    };
    tutor.jobs_left -= 1;
    tutor.memory = Some(report.memory);
    exams.write_batch(report.examined.filter(|_| tutor.jobs_left == 0));
    for notice in report.notices {
        if notice != *last_notice {
            toasts.write(Toast::problem("The learner's memory", &notice));
            *last_notice = notice;
        }
    }
}

fn work(folder: &DataFolder, jobs: Receiver<(Variant, Job)>, reports: &Sender<Report>) {
    // One for each board, so that where saving fails, what was learned lasts until the game closes.
    let mut learners: [Option<Learner>; Variant::ALL.len()] = default();
    for (variant, job) in jobs {
        let learner =
            learners[variant as usize].get_or_insert_with(|| Learner::open(folder, variant));
        let mut notices = Vec::new();
        let examined = do_job(learner, job, &mut notices);
        notices.extend(learner.take_notices());
        let _closing = reports.send(Report { memory: learner.memory().clone(), notices, examined });
    }
    learners.iter_mut().flatten().for_each(Learner::save_or_notify);
}

fn do_job(learner: &mut Learner, job: Job, notices: &mut Vec<String>) -> Option<Examined> {
    let (mut practised, mut sample) = (0, None);
    match job {
        Job::Open => {
            learner.refresh();
            return None;
        }
        Job::Learn(game) => {
            learner.learn(game);
            learner.save_or_notify();
            return None;
        }
        Job::Practise { against, games, seed } => {
            let (mut trainer, start) = (Trainer::new(against, seed), Instant::now());
            while practised < games && start.elapsed() < LONGEST_PRACTICE {
                let game = trainer.practise(learner.memory());
                sample = Some(*game.position());
                learner.learn(game);
                practised += 1;
            }
            if learner.is_due_a_save() {
                learner.save_or_notify();
            }
        }
        Job::SaveAndExamine => learner.save_or_notify(),
        Job::Forget => notices.extend(learner.forget_everything().err().map(|why| why.to_string())),
    }
    let memory = learner.memory();
    Some(Examined { variant: memory.variant(), exam: Exam::sit(memory), practised, sample })
}
