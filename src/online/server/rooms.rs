//! Every room that is in memory, and the loading of those that are not.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use online_protocol::limits::MOST_ROOMS_ASKED_ABOUT;
use online_protocol::{Farewell, Listing, Message, NewRoom, RoomId, Summary};

use crate::addresses::Addresses;
use crate::clock::now;
use crate::database::{Database, EntryId, Follows};
use crate::hall::{Hall, Services};
use crate::referee::{Referee, farewell};

const MOST_IN_MEMORY: usize = 20_000;
const MOST_OPEN_TABLES: usize = 30;

pub(crate) struct Rooms {
    database: Database,
    services: Arc<Services>,
    halls: Mutex<HashMap<RoomId, Arc<Hall>>>,
    /// As of the last tick.
    open_tables: Mutex<Vec<Summary>>,
    addresses: Mutex<Addresses>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Rooms {
    pub(crate) fn new(database: Database) -> Self {
        let (services, (halls, open_tables, addresses)) =
            (Services::start(database.clone()), Default::default());
        Self { database, services, halls, open_tables, addresses }
    }

    pub(crate) fn addresses(&self) -> MutexGuard<'_, Addresses> {
        lock(&self.addresses)
    }

    /// The error, here and below, is what the client is told.
    pub(crate) fn create(&self, new: NewRoom) -> Result<Arc<Hall>, Message> {
        let id = RoomId::from_random(rand::random());
        let referee = Referee::create(id.clone(), new, rand::make_rng(), now());
        self.add(id, referee.map_err(|why| farewell(Farewell::BadRequest, why))?, None)
    }

    pub(crate) async fn find(&self, id: &RoomId) -> Result<Arc<Hall>, Message> {
        if let Some(hall) = lock(&self.halls).get(id) {
            return Ok(hall.clone());
        } else if id.is_royale() {
            return self.add(id.clone(), Referee::royale(rand::make_rng(), now()), None);
        }
        let unread = |_| farewell(Farewell::TryAgain, "it cannot read its rooms just now");
        let (ids, log): (Vec<_>, Vec<_>) =
            self.database.log_of(id).await.map_err(unread)?.into_iter().unzip();
        let own_id = id.clone();
        if log.is_empty() {
            return Err(farewell(
                Farewell::NoSuchRoom,
                "There is no such room. Ask for the link again.",
            ));
        }
        let loaded = tokio::task::spawn_blocking(move || {
            Referee::load(own_id, &log, rand::make_rng(), now())
        });
        let loaded = loaded.await.unwrap_or_else(|panic| Err(panic.to_string()));
        let damaged =
            |why| farewell(Farewell::NoSuchRoom, &format!("This room's log is damaged: {why}."));
        self.add(id.clone(), loaded.map_err(damaged)?, ids.last().copied())
    }

    /// If someone else has loaded the room meanwhile, theirs is the one.
    fn add(
        &self,
        id: RoomId,
        referee: Referee,
        last_entry: Option<EntryId>,
    ) -> Result<Arc<Hall>, Message> {
        let mut halls = lock(&self.halls);
        if halls.len() >= MOST_IN_MEMORY {
            return Err(farewell(Farewell::TryAgain, "it is full"));
        }
        let follows = last_entry.map_or(Follows::TheOpeningOf(id.clone()), Follows::Entry);
        Ok(halls
            .entry(id)
            .or_insert_with(|| Hall::new(referee, follows, self.services.clone()))
            .clone())
    }

    pub(crate) async fn listing(&self, asked_about: &[RoomId]) -> Listing {
        let mut asked = Vec::new();
        for id in asked_about.iter().take(MOST_ROOMS_ASKED_ABOUT) {
            asked.extend(self.find(id).await.ok().and_then(|hall| hall.with(|it| it.summary())));
        }
        Listing { open: lock(&self.open_tables).clone(), asked }
    }

    pub(crate) fn tick(&self) {
        let (now, mut open) = (now(), Vec::new());
        lock(&self.halls).retain(|_, hall| {
            hall.tick(now, |referee| {
                open.extend(referee.is_open_table().then(|| referee.summary()))
            })
        });
        open.sort_by(|a, b| {
            (a.open_seats == 0, a.room.as_str()).cmp(&(b.open_seats == 0, b.room.as_str()))
        });
        open.truncate(MOST_OPEN_TABLES);
        *lock(&self.open_tables) = open;
        self.addresses().forget_the_idle(now);
    }

    pub(crate) async fn close(&self) {
        lock(&self.halls).drain().for_each(|(_, hall)| hall.close("it is stopping"));
        self.database.close().await;
    }
}
