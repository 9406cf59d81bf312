//! Cuts a search into the steps of a job, by counting its work.

use futures_lite::future;

pub(super) struct Pauses {
    work_per_step: u64,
    next_pause: u64,
}

impl Pauses {
    pub(super) fn new(work_per_step: u64) -> Self {
        Self { work_per_step, next_pause: work_per_step }
    }

    /// Pauses if `work`, a running total, has grown by a step since the last pause.
    pub(super) async fn keep(&mut self, work: u64) {
        if work >= self.next_pause {
            self.next_pause = work + self.work_per_step;
            future::yield_now().await;
        }
    }
}
