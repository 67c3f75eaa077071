//! Every room at once: ask the referee, store the change, then tell those who watch.

mod capacity;
mod commit;
mod other_servers;
mod periodic_tasks;
mod presence;
#[cfg(test)]
mod tests;
mod watchers;

use std::sync::Arc;

use capacity::Capacity;
use commit::Change;
use presence::Presence;
use tokio::sync::mpsc;
pub use watchers::Watch;
use watchers::Watchers;

use super::room::{Action, Code, Member, Name, Refusal, Room, TokenHash};
use super::store::{Store, StoreError};
use crate::{Seed, Setup};

/// The most changes, and the most signs of life, that may wait for the database.
const QUEUE: usize = 16 * 1024;
/// Few enough rooms that replaying them all delays no move noticeably.
const REREAD_AT_ONCE: usize = 32;

/// Why a room can't be read or changed.
#[derive(Debug, thiserror::Error)]
pub enum RoomError {
    #[error("no room has that code")]
    Unknown,
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("the server cannot use its database just now; send the request again")]
    Unavailable,
    #[error("the server holds as many rooms as it may; games under way go on")]
    ServerFull,
}

/// How much the database may hold.
#[derive(Clone, Copy)]
pub struct Retention {
    /// Days that an untouched room is kept.
    pub keep_days: u16,
    /// The number of rooms at which new ones are refused. 0 is no limit.
    pub max_rooms: u64,
}

/// The cause goes to the log, and not to the client.
impl From<StoreError> for RoomError {
    fn from(error: StoreError) -> RoomError {
        tracing::error!(%error, "cannot use the database");
        RoomError::Unavailable
    }
}

/// The rooms in one database.
pub struct Hub {
    store: Store,
    watchers: Arc<Watchers>,
    presence: Presence,
    capacity: Capacity,
    changes: mpsc::Sender<Change>,
    heard: mpsc::Sender<(Code, Member)>,
}

impl Hub {
    /// Starts the tasks that look after the rooms in `store`. They end with the runtime.
    pub async fn start(store: Store, retention: Retention) -> Arc<Hub> {
        let Retention { keep_days, max_rooms } = retention;
        let capacity = Capacity::new(max_rooms);
        let (changes, changes_to_write) = mpsc::channel(QUEUE);
        let (heard, heard_to_announce) = mpsc::channel(QUEUE);
        let (watchers, presence) = Default::default();
        let hub = Arc::new(Hub { store, watchers, presence, capacity, changes, heard });
        hub.delete_untouched(keep_days).await;
        tokio::spawn(hub.clone().write_changes(changes_to_write));
        tokio::spawn(hub.clone().sync_with_other_servers(heard_to_announce));
        tokio::spawn(hub.clone().delete_hourly(keep_days));
        tokio::spawn(hub.clone().refresh());
        hub
    }

    /// The database.
    pub fn store(&self) -> &Store {
        &self.store
    }

    /// The room that `starter` has already made for `setup`.
    pub async fn made_before(
        &self,
        starter: TokenHash,
        setup: &Setup,
    ) -> Result<Option<Room>, RoomError> {
        Ok(self.store.load_by_origin(&starter.origin(&setup.to_string())).await?)
    }

    /// Makes a room, unless a copy of the same request has.
    pub async fn create(
        &self,
        starter: TokenHash,
        name: Name,
        setup: &Setup,
    ) -> Result<Room, RoomError> {
        loop {
            let seed = Seed::fresh().map_err(|_| RoomError::Unavailable)?;
            let room = Room::new(Code::roll(seed), starter, name.clone(), setup.start(seed));
            if !self.capacity.reserve() {
                return Err(RoomError::ServerFull);
            }
            let inserted = self.store.insert(&room, &starter.origin(&setup.to_string())).await;
            if let Ok(true) = inserted {
                tracing::debug!(code = %room.code(), "room made");
                return Ok(room);
            }
            self.capacity.release();
            inserted?;
            if let Some(room) = self.made_before(starter, setup).await? {
                return Ok(room);
            }
        }
    }

    /// The room as it is stored now.
    pub async fn read(&self, code: Code) -> Result<Arc<Room>, RoomError> {
        let room = Arc::new(self.store.load(code).await?.ok_or(RoomError::Unknown)?);
        // A write that seemed to fail may have been stored, unknown to the watchers.
        self.watchers.publish(&room);
        Ok(self.watchers.shared(room))
    }

    /// The room as it is stored now, and its changes from then on.
    pub async fn watch(&self, code: Code) -> Result<(Arc<Room>, Watch), RoomError> {
        let watch = self.watchers.watch(code);
        Ok((self.read(code).await?, watch))
    }

    /// Does `action` for `token`, and returns the room once that is on disk.
    pub async fn act(
        &self,
        code: Code,
        token: TokenHash,
        action: &Action,
    ) -> Result<Arc<Room>, RoomError> {
        // The watchers' copy saves a read. It may be outdated, so only its "yes" is used, which
        // the conditional update checks; a "no" or a "done already" must come from the database.
        let copy = self.watchers.latest(code);
        let mut proposal = copy.and_then(|room| room.after(token, action).ok().flatten());
        loop {
            if let Some(next) = proposal.map(Arc::new) {
                self.note_activity(&next, token);
                if self.commit(next.clone()).await? {
                    tracing::debug!(%code, version = next.version(), ?action, "room changed");
                    return Ok(next);
                }
            }
            let room = self.read(code).await?;
            self.note_activity(&room, token);
            proposal = room.after(token, action)?;
            if proposal.is_none() {
                return Ok(room);
            }
        }
    }

    /// Notes a sign of life, if `token` has a seat in `room`.
    pub fn note_activity(&self, room: &Room, token: TokenHash) {
        if let Some(member) = room.member(token) {
            self.mark_present(room.code(), member);
            // This fails with no other servers to tell, or a full queue. Neither is worth a wait.
            let _ = self.heard.try_send((room.code(), member));
        }
    }

    /// Whether any server has heard from this player lately.
    pub fn is_present(&self, code: Code, member: Member) -> bool {
        self.presence.is_present(code, member)
    }

    fn mark_present(&self, code: Code, member: Member) {
        if self.presence.note_activity(code, member) {
            self.watchers.wake(code);
        }
    }

    /// Shows the watchers of these rooms whatever they have missed.
    async fn reread(&self, mut codes: Vec<Code>) -> Result<(), StoreError> {
        codes.retain(|&code| self.watchers.is_watching(code));
        for some in codes.chunks(REREAD_AT_ONCE) {
            for room in self.store.load_all(some).await? {
                self.watchers.publish(&Arc::new(room));
            }
        }
        Ok(())
    }
}
