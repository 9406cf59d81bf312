//! Runs long work while frames go on: on a thread where there are threads, and otherwise for a
//! little of each frame.
//!
//! A job is an `async` function that awaits `yield_now` every few milliseconds, and nothing else.

use std::pin::Pin;
use std::time::Duration;

use bevy::platform::cell::SyncCell;
use bevy::platform::time::Instant;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use futures_lite::future;

pub(super) const HAS_THREADS: bool = !cfg!(target_arch = "wasm32");
/// What a job may take of a frame, besides the step that runs past it. Between these, it takes as
/// long as the rest of the frame did, or slow drawing would starve it.
const LEAST_OF_A_FRAME: Duration = Duration::from_millis(6);
const MOST_OF_A_FRAME: Duration = Duration::from_millis(40);

/// Dropping it stops the work at its next pause.
pub enum Job<T> {
    OnAThread(Task<T>),
    InFrames { work: SyncCell<Pin<Box<dyn Future<Output = T> + Send>>>, paused_at: Instant },
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl Future<Output = T> + Send + 'static) -> Self {
        match HAS_THREADS {
            true => Self::OnAThread(AsyncComputeTaskPool::get().spawn(work)),
            false => Self::in_frames(work),
        }
    }

    fn in_frames(work: impl Future<Output = T> + Send + 'static) -> Self {
        Self::InFrames { work: SyncCell::new(Box::pin(work)), paused_at: Instant::now() }
    }

    /// Call it once a frame, until it gives the result.
    pub fn poll(&mut self) -> Option<T> {
        match self {
            Self::OnAThread(task) => check_ready(task),
            Self::InFrames { work, paused_at } => {
                let share = paused_at.elapsed().clamp(LEAST_OF_A_FRAME, MOST_OF_A_FRAME);
                let end = Instant::now() + share;
                loop {
                    let result = future::block_on(future::poll_once(work.get().as_mut()));
                    *paused_at = Instant::now();
                    if result.is_some() || *paused_at >= end {
                        return result;
                    }
                }
            }
        }
    }

    /// Waits for the result.
    pub fn finish(self) -> T {
        match self {
            Self::OnAThread(task) => bevy::tasks::block_on(task),
            Self::InFrames { work, .. } => future::block_on(SyncCell::to_inner(work)),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};

    use super::*;

    #[test]
    fn with_no_thread_a_job_that_goes_on_hands_the_frame_back() {
        let is_enough = Arc::new(AtomicBool::new(false));
        let seen = is_enough.clone();
        let mut running = Job::in_frames(async move {
            while !seen.load(Ordering::Relaxed) {
                future::yield_now().await;
            }
            "done"
        });
        assert_eq!(running.poll(), None);
        is_enough.store(true, Ordering::Relaxed);
        assert_eq!(running.poll(), Some("done"));
    }
}
