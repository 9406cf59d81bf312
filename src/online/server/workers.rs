//! Runs a referee's work on threads, so that it makes no other room late.

use tokio::sync::{Semaphore, oneshot};

use crate::referee::{Done, Queue, Work};

/// By [`Queue`].
pub(crate) struct Workers([Semaphore; 3]);

impl Workers {
    pub(crate) fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self([cores, cores.div_ceil(2), cores.div_ceil(2)].map(Semaphore::new))
    }

    /// The error says what went wrong, for the server's log.
    pub(crate) async fn run(&self, work: Work) -> Result<Done, String> {
        let (queue, (sender, result)) = (work.queue(), oneshot::channel());
        let _turn = self.0[queue as usize].acquire().await;
        let run =
            move || _ = sender.send(work.run().map_err(|fault| format!("its replay {fault}")));
        if queue == Queue::AiTurns {
            // A thread of its own, since none can take its priority back.
            let think = || {
                give_way_to_other_threads();
                run();
            };
            std::thread::Builder::new().spawn(think).map_err(|cause| cause.to_string())?;
        } else {
            tokio::task::spawn_blocking(run);
        }
        result.await.map_err(|_| "its match panicked")?
    }
}

/// Only on Linux does this leave the rest of the process alone.
fn give_way_to_other_threads() {
    // SAFETY: `nice` takes no pointer.
    #[cfg(target_os = "linux")]
    unsafe {
        libc::nice(19);
    }
}
