//! The rooms' logs, in SQLite.

use std::path::Path;

use online_protocol::RoomId;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{QueryBuilder, SqlitePool};

const VERSION: i64 = 1;
/// The key is what keeps two servers from both extending a room.
const TABLES: &str = "
    CREATE TABLE IF NOT EXISTS format (version BIGINT PRIMARY KEY);
    CREATE TABLE IF NOT EXISTS entries (
        room TEXT NOT NULL, number BIGINT NOT NULL, entry TEXT NOT NULL, PRIMARY KEY (room, number)
    );
    INSERT INTO format SELECT 1 WHERE NOT EXISTS (SELECT * FROM format);";
/// Each length of statement is prepared once, so they are kept few.
const ROWS_A_STATEMENT: usize = 64;

#[derive(Debug, thiserror::Error)]
pub(crate) enum DatabaseError {
    #[error(transparent)]
    Sql(#[from] sqlx::Error),
    #[error("it is from a newer release (version {0}), so it is left as it is")]
    Newer(i64),
}

pub(crate) type Row<'a> = (&'a RoomId, u64, &'a str);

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
    pub(crate) async fn log_of(&self, room: &RoomId) -> sqlx::Result<Vec<String>> {
        let query = sqlx::query_scalar("SELECT entry FROM entries WHERE room = $1 ORDER BY number");
        query.bind(room.as_str()).fetch_all(&self.0).await
    }

    /// All or none, and on the disk when it returns.
    pub(crate) async fn append(&self, rows: &[Row<'_>]) -> sqlx::Result<()> {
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

fn insert(rows: &[Row]) -> QueryBuilder<sqlx::Sqlite> {
    let mut insert = QueryBuilder::new("INSERT INTO entries (room, number, entry) ");
    insert.push_values(rows, |mut values, &(room, number, entry)| {
        values.push_bind(room.as_str()).push_bind(number as i64).push_bind(entry);
    });
    insert
}
