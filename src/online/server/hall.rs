//! A room in memory: its referee, the lines into it, and the ways to the database and the workers.

use std::io::Write;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use online_protocol::{Farewell, Millis};
use tokio::sync::mpsc;

use crate::clock::now;
use crate::database::{Database, Follows, Row, new_entry_id};
use crate::referee::{LineId, Referee, Work, farewell, text_of};
use crate::workers::Workers;

/// One commit serves every move that comes within this time.
const BETWEEN_COMMITS: Duration = Duration::from_millis(15);
const IDLE_IN_MEMORY: Millis = 60_000;

pub(crate) struct Hall {
    services: Arc<Services>,
    /// `None` once the room has left memory.
    inside: Mutex<Option<Inside>>,
}

struct Inside {
    referee: Referee,
    /// A line ends when its sender is dropped.
    lines: Vec<(LineId, mpsc::Sender<Utf8Bytes>)>,
    last_used: Millis,
    next_follows: Follows,
}

pub(crate) struct Services {
    writer: mpsc::UnboundedSender<Pending>,
    workers: Workers,
}

/// Entries of one room's log, which are waiting to be stored.
struct Pending {
    hall: Arc<Hall>,
    rows: Vec<Row>,
    last_number: u64,
}

impl Services {
    pub(crate) fn start(database: Database) -> Arc<Self> {
        let (writer, queue) = mpsc::unbounded_channel();
        tokio::spawn(write_logs(database, queue));
        Arc::new(Self { writer, workers: Workers::new() })
    }
}

impl Hall {
    pub(crate) fn new(
        referee: Referee,
        next_follows: Follows,
        services: Arc<Services>,
    ) -> Arc<Self> {
        let inside =
            Mutex::new(Some(Inside { referee, lines: Vec::new(), last_used: now(), next_follows }));
        Arc::new(Self { services, inside })
    }

    /// Lets the referee act, and carries out what it decides. `None` if the room has left memory.
    pub(crate) fn with<T>(self: &Arc<Self>, act: impl FnOnce(&mut Referee) -> T) -> Option<T> {
        self.with_inside(|inside| act(&mut inside.referee))
    }

    pub(crate) fn admit(
        self: &Arc<Self>,
        line: LineId,
        sender: mpsc::Sender<Utf8Bytes>,
    ) -> Option<()> {
        self.with_inside(|inside| inside.lines.push((line, sender)))
    }

    pub(crate) fn dismiss(self: &Arc<Self>, line: LineId) {
        self.with_inside(|inside| {
            inside.lines.retain(|(other, _)| *other != line);
            inside.referee.part(line, now());
        });
    }

    fn with_inside<T>(self: &Arc<Self>, act: impl FnOnce(&mut Inside) -> T) -> Option<T> {
        // After a panic the room is loaded afresh, and no other room knows of it.
        let mut guard = self.inside.lock().ok()?;
        let inside = guard.as_mut()?;
        let result = act(inside);
        let Inside { referee, lines, next_follows, .. } = inside;
        let entries = referee.post.take_entries();
        if let Some(&(last_number, _)) = entries.last() {
            let row = |(_, entry)| {
                let id = new_entry_id();
                Row { id, follows: std::mem::replace(next_follows, Follows::Entry(id)), entry }
            };
            let rows = entries.into_iter().map(row).collect();
            let _stopping =
                self.services.writer.send(Pending { hall: self.clone(), rows, last_number });
        }
        while let Some(letter) = referee.post.next_letter() {
            let Some(place) = lines.iter().position(|(line, _)| *line == letter.to) else {
                continue;
            };
            // A reader that falls far behind is dropped, and may dial again.
            if lines[place].1.try_send(letter.text).is_err() || letter.is_last {
                lines.swap_remove(place);
            }
        }
        if let Some(work) = referee.take_work() {
            tokio::spawn(self.clone().do_work(work));
        }
        Some(result)
    }

    async fn do_work(self: Arc<Self>, work: Work) {
        match self.services.workers.run(work).await {
            Ok(done) => _ = self.with(|referee| referee.finish_work(done, now())),
            Err(cause) => self.fail(&cause),
        }
    }

    /// Tells whether the room is still in memory.
    pub(crate) fn tick(self: &Arc<Self>, now: Millis, look: impl FnOnce(&Referee)) -> bool {
        let is_wanted = self.with_inside(|inside| {
            inside.referee.tick(now);
            look(&inside.referee);
            if !inside.referee.is_idle() || !inside.lines.is_empty() {
                inside.last_used = now;
            }
            now < inside.last_used + IDLE_IN_MEMORY
        });
        if is_wanted != Some(true) {
            self.close("the room is being loaded again");
        }
        is_wanted == Some(true)
    }

    /// The log names no room, since its name lets anyone in.
    fn fail(&self, cause: &str) {
        let _nobody_is_listening = writeln!(std::io::stderr(), "a room has failed: {cause}");
        self.close("it cannot store the game just now");
    }

    /// Whatever was not stored is forgotten. Its clients dial again, and find the room as stored.
    pub(crate) fn close(&self, why: &str) {
        let inside = self.inside.lock().unwrap_or_else(PoisonError::into_inner).take();
        let bye = text_of(&farewell(Farewell::TryAgain, why));
        inside.iter().flat_map(|it| &it.lines).for_each(|(_, line)| _ = line.try_send(bye.clone()));
    }

    fn is_closed(&self) -> bool {
        self.inside.lock().map_or(true, |inside| inside.is_none())
    }
}

async fn write_logs(database: Database, mut queue: mpsc::UnboundedReceiver<Pending>) {
    let mut batch = Vec::new();
    while queue.recv_many(&mut batch, usize::MAX).await > 0 {
        let next = tokio::time::Instant::now() + BETWEEN_COMMITS;
        if store(&database, &batch).await.is_err() {
            // One room's conflict with another server must not fail the rest.
            for one in batch.chunks(1) {
                store(&database, one)
                    .await
                    .unwrap_or_else(|cause| one[0].hall.fail(&cause.to_string()));
            }
        }
        batch.clear();
        tokio::time::sleep_until(next).await;
    }
}

async fn store(database: &Database, batch: &[Pending]) -> sqlx::Result<()> {
    // Entries that follow ones that were lost would leave a gap.
    let wanted = Vec::from_iter(batch.iter().filter(|pending| !pending.hall.is_closed()));
    let rows = Vec::from_iter(wanted.iter().flat_map(|pending| &pending.rows));
    if !rows.is_empty() {
        database.append(&rows).await?;
    }
    for Pending { hall, last_number, .. } in wanted {
        hall.with(|referee| referee.post.note_stored(*last_number));
    }
    Ok(())
}
