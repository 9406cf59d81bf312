//! The rooms' logs, in SQLite.

use std::path::Path;
use std::sync::atomic::{AtomicI64, Ordering};

use online_protocol::RoomId;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{QueryBuilder, SqlitePool};

use crate::clock::now;

const VERSION: i64 = 1;
/// A room's first entry names it, and each other names the one before. No two may follow the same
/// one, which keeps two servers from both extending a room. A key of room and number would do that
/// too, but every move would then write a page of the index to itself.
const TABLES: &str = "
    CREATE TABLE IF NOT EXISTS format (version BIGINT PRIMARY KEY);
    CREATE TABLE IF NOT EXISTS entries (
        id INTEGER PRIMARY KEY, room TEXT, previous BIGINT UNIQUE, entry TEXT NOT NULL
    );
    CREATE UNIQUE INDEX IF NOT EXISTS rooms ON entries (room) WHERE room IS NOT NULL;
    INSERT INTO format SELECT 1 WHERE NOT EXISTS (SELECT * FROM format);";
const LOG: &str = "
    WITH RECURSIVE log (id, entry, number) AS (
        SELECT id, entry, 1 FROM entries WHERE room = $1
        UNION ALL
        SELECT entries.id, entries.entry, number + 1 FROM entries JOIN log ON previous = log.id
    )
    SELECT id, entry FROM log ORDER BY number";
/// Each length of statement is prepared once, so they are kept few.
const ROWS_A_STATEMENT: usize = 64;

#[derive(Debug, thiserror::Error)]
pub(crate) enum DatabaseError {
    #[error(transparent)]
    Sql(#[from] sqlx::Error),
    #[error("it is from a newer release (version {0}), so it is left as it is")]
    Newer(i64),
}

pub(crate) type EntryId = i64;

pub(crate) struct Row {
    pub(crate) id: EntryId,
    pub(crate) follows: Follows,
    pub(crate) entry: String,
}

#[derive(Clone)]
pub(crate) enum Follows {
    TheOpeningOf(RoomId),
    Entry(EntryId),
}

/// They rise, so that the table only grows at its end. The random bits keep two servers' apart.
pub(crate) fn new_entry_id() -> EntryId {
    static LAST: AtomicI64 = AtomicI64::new(0);
    let by_the_clock = (now() as EntryId) << 20 | rand::random_range(0..1 << 19);
    LAST.fetch_max(by_the_clock, Ordering::Relaxed);
    LAST.fetch_add(1, Ordering::Relaxed) + 1
}

#[derive(Clone)]
pub(crate) struct Database(SqlitePool);

impl Database {
    pub(crate) async fn open(file: &Path) -> Result<Self, DatabaseError> {
        let options = SqliteConnectOptions::new()
            .filename(file)
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full);
        let pool = SqlitePoolOptions::new().max_connections(3).test_before_acquire(false);
        let pool = pool.connect_with(options).await?;
        sqlx::raw_sql(TABLES).execute(&pool).await?;
        match sqlx::query_scalar("SELECT MAX(version) FROM format").fetch_one(&pool).await? {
            ..=VERSION => Ok(Self(pool)),
            newer => Err(DatabaseError::Newer(newer)),
        }
    }

    /// It is empty if there is no such room.
    pub(crate) async fn log_of(&self, room: &RoomId) -> sqlx::Result<Vec<(EntryId, String)>> {
        sqlx::query_as(LOG).bind(room.as_str()).fetch_all(&self.0).await
    }

    /// All or none, and on the disk when it returns.
    pub(crate) async fn append(&self, rows: &[&Row]) -> sqlx::Result<()> {
        if rows.len() <= ROWS_A_STATEMENT {
            return insert(rows).build().execute(&self.0).await.map(drop);
        }
        let mut transaction = self.0.begin().await?;
        for some in rows.chunks(ROWS_A_STATEMENT) {
            insert(some).build().execute(&mut *transaction).await?;
        }
        transaction.commit().await
    }

    pub(crate) async fn close(&self) {
        self.0.close().await;
    }
}

fn insert(rows: &[&Row]) -> QueryBuilder<sqlx::Sqlite> {
    let mut insert = QueryBuilder::new("INSERT INTO entries (id, room, previous, entry) ");
    insert.push_values(rows, |mut values, Row { id, follows, entry }| {
        let (room, previous) = match follows {
            Follows::TheOpeningOf(room) => (Some(room.as_str()), None),
            Follows::Entry(previous) => (None, Some(*previous)),
        };
        values.push_bind(id).push_bind(room).push_bind(previous).push_bind(entry.as_str());
    });
    insert
}

#[tokio::test]
async fn of_two_servers_only_one_can_open_or_extend_a_room() {
    let (folder, room) = (tempfile::tempdir().unwrap(), RoomId::from_random(1));
    let file = folder.path().join("rooms");
    let (one, other) = (Database::open(&file).await.unwrap(), Database::open(&file).await.unwrap());
    let mut follows = Follows::TheOpeningOf(room.clone());
    for _ in 0..3 {
        let [first, second] = ["first", "second"].map(|entry| Row {
            id: new_entry_id(),
            follows: follows.clone(),
            entry: entry.into(),
        });
        assert!(one.append(&[&first]).await.is_ok() && other.append(&[&second]).await.is_err());
        follows = Follows::Entry(first.id);
    }
    let log = other.log_of(&room).await.unwrap();
    assert_eq!(Vec::from_iter(log.iter().map(|(_, entry)| entry)), ["first"; 3]);
}
