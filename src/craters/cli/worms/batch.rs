//! Runs numbered jobs on several threads, and hands over their results in order.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::mpsc::channel;
use std::thread;

use crate::cli::failure::{Failure, Outcome};

/// How many results each thread may get ahead of a slow one. It is what bounds memory.
const LEAD: u64 = 8;

/// Stops at the first failure of either `job` or `take`.
pub(super) fn in_order<T: Send>(
    count: u64,
    threads: u16,
    job: impl Fn(u64) -> Result<T, Failure> + Sync,
    mut take: impl FnMut(T) -> Outcome,
) -> Outcome {
    let threads = u64::from(threads).min(count);
    let (assign, assigned) = channel();
    let assigned = Mutex::new(assigned);
    thread::scope(|scope| {
        // Both ends are dropped on the way out, which sends the threads home.
        let (assign, (deliver, delivered)) = (assign, channel());
        for _ in 0..threads {
            let (deliver, assigned, job) = (deliver.clone(), &assigned, &job);
            let work = move || {
                while let Some(index) = assigned.lock().ok().and_then(|queue| queue.recv().ok()) {
                    let result =
                        std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| job(index)));
                    if deliver.send((index, result)).is_err() {
                        break;
                    }
                }
            };
            thread::Builder::new().spawn_scoped(scope, work)?;
        }
        let mut unassigned = 0..count;
        let mut early = BTreeMap::new();
        for index in 0..count {
            while unassigned.start < index + threads * LEAD
                && let Some(next) = unassigned.next()
            {
                assign.send(next).map_err(Failure::work)?;
            }
            let result = loop {
                if let Some(result) = early.remove(&index) {
                    break result;
                }
                early.extend([delivered.recv().map_err(Failure::work)?]);
            };
            // Left on its own thread, a panic would leave this one waiting for ever.
            take(result.unwrap_or_else(|panic| std::panic::resume_unwind(panic))?)?;
        }
        Ok(())
    })
}
