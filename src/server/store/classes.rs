//! Classes as rows. A class changes together with its rooms, in one transaction.
//!
//! A room's update is conditional, and is judged again if it loses. That would not do here: ending
//! a round must win against 150 busy rooms at once. So the class and those rooms are locked first.

use serde_json::json;
use tokio::time::timeout;

use super::statement::{Statement, Transaction};
use super::{Backend, LONGEST_QUEUE, QUERY_TIMEOUT, Store, StoreError, in_time, readable_rooms};
use crate::server::class::{Action, Change, Class, Refusal};
use crate::server::room::{Code, Room, TokenHash};

const BY_ORIGIN: Statement = Statement::same("SELECT state FROM classes WHERE origin = $1");
const IF_NEWER: Statement = Statement::same(
    "SELECT CASE WHEN version > CAST($2 AS bigint) THEN state ELSE '' END
     FROM classes WHERE code = $1",
);
const NEWER_ROOMS: Statement = Statement {
    sqlite: "SELECT state FROM json_each($1) JOIN rooms ON code = value ->> 0
             WHERE version > value ->> 1",
    postgres: "SELECT state FROM jsonb_array_elements($1::jsonb) JOIN rooms ON code = value ->> 0
               WHERE version > (value ->> 1)::bigint",
};
const UNUSED_CODES: Statement = Statement {
    sqlite: "SELECT DISTINCT value FROM json_each($1)
             WHERE NOT EXISTS (SELECT 1 FROM rooms WHERE code = value)
               AND NOT EXISTS (SELECT 1 FROM classes WHERE code = value)",
    postgres: "SELECT DISTINCT value FROM jsonb_array_elements_text($1::jsonb)
               WHERE NOT EXISTS (SELECT 1 FROM rooms WHERE code = value)
                 AND NOT EXISTS (SELECT 1 FROM classes WHERE code = value)",
};
const INSERT: Statement = Statement::same(
    "INSERT INTO classes (code, origin, version, state)
     SELECT $1, $2, 1, $3 WHERE NOT EXISTS (SELECT 1 FROM rooms WHERE code = $1)
     ON CONFLICT DO NOTHING RETURNING code",
);

// SQLite's transaction has locked the whole file already.
const LOCK: Statement = Statement {
    sqlite: "SELECT state FROM classes WHERE code = $1",
    postgres: "SELECT state FROM classes WHERE code = $1 FOR UPDATE",
};
/// In the order of the codes, as batches of moves lock them, so that neither waits for the other.
const LOCK_ROOMS: Statement = Statement {
    sqlite: "SELECT state FROM json_each($1) JOIN rooms ON code = value",
    postgres: "SELECT state FROM rooms
               WHERE code = ANY(ARRAY(SELECT jsonb_array_elements_text($1::jsonb)))
               ORDER BY code FOR UPDATE",
};
const UPDATE: Statement = Statement {
    sqlite: "UPDATE classes SET version = CAST($2 AS bigint), state = $3, touched = unixepoch()
             WHERE code = $1",
    postgres: "UPDATE classes SET version = $2::bigint, state = $3, touched = now() WHERE code = $1",
};
const UPDATE_ROOMS: Statement = Statement {
    sqlite: "UPDATE rooms SET version = value ->> 1, state = value ->> 2, touched = unixepoch()
             FROM jsonb_each($1) WHERE code = value ->> 0",
    postgres:
        "UPDATE rooms SET version = (value ->> 1)::bigint, state = value ->> 2, touched = now()
               FROM jsonb_array_elements($1::jsonb) WHERE code = value ->> 0",
};
/// No request for a room made these, so each has its code for an origin.
const INSERT_ROOMS: Statement = Statement {
    sqlite: "INSERT INTO rooms (code, origin, version, state, class)
             SELECT value ->> 0, value ->> 0, value ->> 1, value ->> 2, $2 FROM jsonb_each($1)",
    postgres: "INSERT INTO rooms (code, origin, version, state, class)
               SELECT value ->> 0, value ->> 0, (value ->> 1)::bigint, value ->> 2, $2
               FROM jsonb_array_elements($1::jsonb)",
};
const DELETE_ROOMS: Statement =
    Statement::same("DELETE FROM rooms WHERE class = $1 RETURNING code");
const DELETE: Statement = Statement::same("DELETE FROM classes WHERE code = $1");

/// What the database has of a class, compared with a version that is known.
pub enum Found {
    Nothing,
    NoNewer,
    Newer(Box<Class>),
}

/// What came of an action.
pub enum Applied {
    NoSuchClass,
    Refused(Refusal),
    /// The class and the rooms that were written or deleted. There are none for a repeat.
    Changed(Vec<Code>),
}

impl Store {
    /// The class called `code`, if it has changed since version `known`.
    pub async fn load_class(&self, code: Code, known: i64) -> Result<Found, StoreError> {
        Ok(
            match self.read(IF_NEWER, &[code.as_str(), &known.to_string()]).await?.pop().as_deref()
            {
                None => Found::Nothing,
                Some("") => Found::NoNewer,
                Some(state) => Found::Newer(read_class(state)?.into()),
            },
        )
    }

    /// The class that was inserted with this `origin`.
    pub async fn load_class_by_origin(&self, origin: &str) -> Result<Option<Class>, StoreError> {
        self.read(BY_ORIGIN, &[origin]).await?.pop().as_deref().map(read_class).transpose()
    }

    /// Those of these rooms that have changed since the version beside their code.
    pub async fn load_newer(&self, known: &[(Code, i64)]) -> Result<Vec<Room>, StoreError> {
        if known.is_empty() {
            return Ok(Vec::new());
        }
        Ok(readable_rooms(&self.read(NEWER_ROOMS, &[&json!(known).to_string()]).await?))
    }

    /// Those of `codes` that no room or class has, each once.
    pub async fn unused(&self, codes: &[Code]) -> Result<Vec<Code>, StoreError> {
        Ok(super::read_codes(&self.read(UNUSED_CODES, &[&json!(codes).to_string()]).await?))
    }

    /// Adds a class, and says whether it did: its code or its `origin` may be taken.
    pub async fn insert_class(&self, class: &Class, origin: &str) -> Result<bool, StoreError> {
        let (code, state) = (class.code(), serde_json::to_string(class)?);
        let _turn = timeout(LONGEST_QUEUE, self.turns.acquire()).await?;
        let arguments = [code.as_str(), origin, &state];
        let inserted = in_time(either!(self, write(INSERT, &arguments))).await;
        Ok(self.writes.note(inserted)?.len() == 1)
    }

    /// Asks the stored class what `action` leads to, and stores all of that or none.
    pub async fn apply(
        &self,
        code: Code,
        token: TokenHash,
        action: &Action,
    ) -> Result<Applied, StoreError> {
        // One at a time, so that a class that joins all at once queues here, and not before moves.
        let _class_turn = timeout(LONGEST_QUEUE, self.class_turn.lock()).await?;
        let _turn = timeout(LONGEST_QUEUE, self.turns.acquire()).await?;
        let applying = Box::pin(either!(self, apply(code, token, action)));
        timeout(QUERY_TIMEOUT, applying).await?
    }

    async fn read(&self, sql: Statement, arguments: &[&str]) -> Result<Vec<String>, StoreError> {
        let _turn = timeout(LONGEST_QUEUE, self.turns.acquire()).await?;
        in_time(either!(self, read(sql, arguments))).await
    }
}

impl Transaction<'_, '_> {
    /// The steps of [`Store::apply`] that come before the commit.
    pub(super) async fn apply(
        &mut self,
        code: Code,
        token: TokenHash,
        action: &Action,
    ) -> Result<Applied, StoreError> {
        let Some(state) = self.run(LOCK, &[code.as_str()]).await?.pop() else {
            return Ok(Applied::NoSuchClass);
        };
        let class = read_class(&state)?;
        let rooms = match class.rooms_concerned(action).as_slice() {
            [] => Vec::new(),
            codes => readable_rooms(&self.run(LOCK_ROOMS, &[&json!(codes).to_string()]).await?),
        };
        Ok(match class.after(token, action, &rooms) {
            Ok(Some(change)) => Applied::Changed(self.write(code, change).await?),
            Ok(None) => Applied::Changed(Vec::new()),
            Err(refusal) => Applied::Refused(refusal),
        })
    }

    async fn write(&mut self, code: Code, change: Change) -> Result<Vec<Code>, StoreError> {
        let mut codes = vec![code];
        match change {
            Change::Update { class, changed_rooms, new_rooms } => {
                let (version, state) =
                    (class.version().to_string(), serde_json::to_string(&class)?);
                self.run(UPDATE, &[code.as_str(), &version, &state]).await?;
                if !changed_rooms.is_empty() {
                    self.run(UPDATE_ROOMS, &[&as_rows(&changed_rooms)?]).await?;
                }
                if !new_rooms.is_empty() {
                    self.run(INSERT_ROOMS, &[&as_rows(&new_rooms)?, code.as_str()]).await?;
                }
                codes.extend(changed_rooms.iter().chain(&new_rooms).map(Room::code));
            }
            Change::Delete => {
                codes.extend(super::read_codes(&self.run(DELETE_ROOMS, &[code.as_str()]).await?));
                self.run(DELETE, &[code.as_str()]).await?;
            }
        }
        Ok(codes)
    }
}

/// serde's own message may quote the row, and so a name.
fn read_class(state: &str) -> Result<Class, StoreError> {
    serde_json::from_str(state).map_err(|error| StoreError::DamagedClass(error.column()))
}

/// `[[code, version, state], …]`
fn as_rows(rooms: &[Room]) -> serde_json::Result<String> {
    let row = |room: &Room| Ok((room.code(), room.version(), serde_json::to_string(room)?));
    serde_json::to_string(&rooms.iter().map(row).collect::<serde_json::Result<Vec<_>>>()?)
}
