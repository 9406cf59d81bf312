//! Long work that can be done a step at a time: a search, training, making music.
//!
//! A job is an `async` function that awaits [`pause`] every few milliseconds of work, and nothing
//! else. A thread can run it to its end, and so can a frame that takes a few steps and then draws.

use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// Ends a step.
pub(crate) async fn pause() {
    let mut has_paused = false;
    let yield_once = |context: &mut Context| {
        if has_paused {
            return Poll::Ready(());
        }
        has_paused = true;
        context.waker().wake_by_ref();
        Poll::Pending
    };
    std::future::poll_fn(yield_once).await
}

/// Works up to the job's next pause. Once it has given its result, a job must not be stepped again.
pub(crate) fn step<T>(job: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    match job.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

/// Takes every step, here and now.
pub(crate) fn finish<T>(job: impl Future<Output = T>) -> T {
    let mut job = pin!(job);
    loop {
        if let Some(result) = step(job.as_mut()) {
            return result;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_job_stops_at_each_pause_and_gives_its_result_after_the_last() {
        let mut job = pin!(async {
            pause().await;
            pause().await;
            7
        });
        assert_eq!([(); 3].map(|()| step(job.as_mut())), [None, None, Some(7)]);
    }
}
