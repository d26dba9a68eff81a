//! The SQLite file: each live room's events, finished matches, and the ladder.

use std::path::Path;

use rusqlite::{Connection, OptionalExtension, params};
use tavola_rooms::{Rating, Rung};

/// Each takes the file from the version of its place to the next. They are only ever added to.
const MIGRATIONS: [&str; 1] = ["
    CREATE TABLE rooms (code TEXT PRIMARY KEY, key TEXT NOT NULL, active INTEGER NOT NULL) STRICT;
    CREATE TABLE events (id INTEGER PRIMARY KEY, room TEXT NOT NULL, time INTEGER NOT NULL, event TEXT NOT NULL) STRICT;
    CREATE INDEX events_by_room ON events (room);
    CREATE TABLE matches (host TEXT NOT NULL, guest TEXT NOT NULL, number INTEGER NOT NULL, game TEXT NOT NULL,
        ended INTEGER NOT NULL, record TEXT NOT NULL, PRIMARY KEY (host, number)) STRICT;
    CREATE INDEX matches_by_guest ON matches (guest);
    CREATE TABLE names (folded TEXT PRIMARY KEY, name TEXT NOT NULL, key TEXT NOT NULL) STRICT;
    CREATE TABLE ratings (game TEXT NOT NULL, folded TEXT NOT NULL, rating REAL NOT NULL, matches INTEGER NOT NULL,
        experience INTEGER NOT NULL, PRIMARY KEY (game, folded)) STRICT;
"];
const RUNGS_SHOWN: u32 = 100;
const RECORDS_SENT: u32 = 20;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("another Tavola server is using it")]
    InUse,
    #[error("it was written by a later version of Tavola")]
    Newer,
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
}

pub type Stored<T> = rusqlite::Result<T>;

pub struct Store(Connection);

pub struct StoredRoom {
    pub code: String,
    pub key: String,
    /// When something last happened, in milliseconds since 1970.
    pub active: u64,
    pub events: Vec<String>,
}

impl Store {
    pub fn open(path: &Path) -> Result<Store, StoreError> {
        let mut connection = Connection::open(path)?;
        connection.busy_timeout(std::time::Duration::from_millis(500))?;
        // The lock is kept, since the rooms in memory must be the only ones.
        let locked = connection.execute_batch("PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; BEGIN EXCLUSIVE; COMMIT");
        locked.map_err(|error| {
            if error.sqlite_error_code() == Some(rusqlite::ErrorCode::DatabaseBusy) {
                StoreError::InUse
            } else {
                error.into()
            }
        })?;
        let version: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
        for (migration, version) in
            MIGRATIONS.get(version as usize..).ok_or(StoreError::Newer)?.iter().zip(version + 1..)
        {
            let transaction = connection.transaction()?;
            transaction.execute_batch(migration)?;
            transaction.pragma_update(None, "user_version", version)?;
            transaction.commit()?;
        }
        Ok(Store(connection))
    }

    /// Writes gather in one transaction until [`commit`](Self::commit).
    fn write(&self, statement: &str, values: impl rusqlite::Params) -> Stored<()> {
        if self.0.is_autocommit() {
            self.0.execute_batch("BEGIN")?;
        }
        self.0.prepare_cached(statement)?.execute(values).map(drop)
    }

    pub fn commit(&self) -> Stored<()> {
        if self.0.is_autocommit() { Ok(()) } else { self.0.execute_batch("COMMIT") }
    }

    pub fn roll_back(&self) {
        // SQLite may have done so itself.
        drop(self.0.execute_batch("ROLLBACK"));
    }

    pub fn rooms(&self) -> Stored<Vec<StoredRoom>> {
        let mut rooms = self.0.prepare(
            "SELECT code, key, max(active, ifnull((SELECT max(time) FROM events WHERE room = code), 0)) FROM rooms",
        )?;
        let room = |row: &rusqlite::Row| {
            let code: String = row.get(0)?;
            Ok(StoredRoom { events: self.events(&code)?, code, key: row.get(1)?, active: row.get::<_, i64>(2)? as u64 })
        };
        rooms.query_map([], room)?.collect()
    }

    /// As JSON.
    pub fn events(&self, code: &str) -> Stored<Vec<String>> {
        self.0
            .prepare_cached("SELECT event FROM events WHERE room = ? ORDER BY id")?
            .query_map([code], |row| row.get(0))?
            .collect()
    }

    pub fn add_room(&self, code: &str, key: &str, now: u64) -> Stored<()> {
        self.write("INSERT INTO rooms VALUES (?, ?, ?)", params![code, key, now as i64])
    }

    pub fn has_room(&self, code: &str) -> Stored<bool> {
        self.0.prepare_cached("SELECT 1 FROM rooms WHERE code = ?")?.exists([code])
    }

    pub fn add_event(&self, code: &str, event: &str, now: u64) -> Stored<()> {
        self.write("INSERT INTO events (room, time, event) VALUES (?, ?, ?)", params![code, now as i64, event])
    }

    pub fn remove_room(&self, code: &str) -> Stored<()> {
        self.write("DELETE FROM events WHERE room = ?", [code])?;
        self.write("DELETE FROM rooms WHERE code = ?", [code])
    }

    /// The seats are the digests of their tokens. A match that goes on replaces its earlier record.
    pub fn keep_match(
        &self,
        [host, guest]: [String; 2],
        number: u32,
        game: &str,
        record: &str,
        now: u64,
    ) -> Stored<()> {
        self.write(
            "INSERT OR REPLACE INTO matches VALUES (?, ?, ?, ?, ?, ?)",
            params![host, guest, number, game, now as i64, record],
        )
    }

    /// The latest first.
    pub fn records(&self, seat: &str) -> Stored<Vec<String>> {
        let mut records = self
            .0
            .prepare_cached("SELECT record FROM matches WHERE host = ?1 OR guest = ?1 ORDER BY number DESC LIMIT ?2")?;
        records.query_map(params![seat, RECORDS_SENT], |row| row.get(0))?.collect()
    }

    /// The digest of the key that a name belongs to.
    pub fn owner(&self, name: &str) -> Stored<Option<String>> {
        self.0.query_row("SELECT key FROM names WHERE folded = ?", [name.to_lowercase()], |row| row.get(0)).optional()
    }

    pub fn claim(&self, name: &str, key: &str) -> Stored<()> {
        self.write("INSERT OR IGNORE INTO names VALUES (?, ?, ?)", [&name.to_lowercase(), name, key])
    }

    pub fn rating(&self, game: &str, name: &str) -> Stored<Rating> {
        let rating =
            |row: &rusqlite::Row| Ok(Rating { rating: row.get(0)?, matches: row.get(1)?, experience: row.get(2)? });
        let found = self.0.query_row(
            "SELECT rating, matches, experience FROM ratings WHERE game = ? AND folded = ?",
            [game, &name.to_lowercase()],
            rating,
        );
        Ok(found.optional()?.unwrap_or_default())
    }

    pub fn set_rating(&self, game: &str, name: &str, Rating { rating, matches, experience }: Rating) -> Stored<()> {
        self.write(
            "INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?)",
            params![game, name.to_lowercase(), rating, matches, experience],
        )
    }

    pub fn ladder(&self, game: &str) -> Stored<Vec<Rung>> {
        let mut rungs = self.0.prepare_cached("SELECT name, rating, matches FROM ratings JOIN names USING (folded) WHERE game = ? ORDER BY rating DESC LIMIT ?")?;
        let rung = |row: &rusqlite::Row| {
            Ok(Rung { name: row.get(0)?, rating: row.get::<_, f64>(1)?.round() as i32, matches: row.get(2)? })
        };
        rungs.query_map(params![game, RUNGS_SHOWN], rung)?.collect()
    }
}
