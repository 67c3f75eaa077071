//! Every room at once: ask the referee, store the change, then tell those who watch.

mod capacity;
mod classes;
mod commit;
mod other_servers;
mod periodic_tasks;
mod presence;
#[cfg(test)]
mod tests;
mod watchers;

use std::sync::Arc;
use std::time::UNIX_EPOCH;

use capacity::Capacity;
pub use classes::{ClassError, ClassWatch, NextRound};
use classes::{LiveClasses, MarkingQueues};
use commit::Change;
use presence::Presence;
use tokio::sync::mpsc;
pub use watchers::Watch;
use watchers::Watchers;

use super::room::{Action, Code, Member, Name, Refusal, Room, TokenHash};
use super::store::{Person, Store, StoreError};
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
    /// Days that an untouched room or class is kept.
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

/// The rooms and classes in one database.
pub struct Hub {
    store: Store,
    watchers: Arc<Watchers>,
    classes: LiveClasses,
    marking: MarkingQueues,
    presence: Presence,
    capacity: Capacity,
    changes: mpsc::Sender<Change>,
    heard: mpsc::Sender<(Code, Person)>,
}

impl Hub {
    /// Starts the tasks that look after the rooms in `store`. They end with the runtime.
    pub async fn start(store: Store, retention: Retention) -> Arc<Hub> {
        let Retention { keep_days, max_rooms } = retention;
        let capacity = Capacity::new(max_rooms);
        let (changes, changes_to_write) = mpsc::channel(QUEUE);
        let (heard, heard_to_announce) = mpsc::channel(QUEUE);
        let (watchers, classes, marking, presence) = Default::default();
        let hub =
            Arc::new(Hub { store, watchers, classes, marking, presence, capacity, changes, heard });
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
            let place = self.capacity.reserve(1).ok_or(RoomError::ServerFull)?;
            if self.store.insert(&room, &starter.origin(&setup.to_string())).await? {
                place.keep();
                tracing::debug!(code = %room.code(), "room made");
                return Ok(room);
            }
            if let Some(room) = self.made_before(starter, setup).await? {
                return Ok(room);
            }
        }
    }

    /// The room as it is stored now.
    pub async fn read(&self, code: Code) -> Result<Arc<Room>, RoomError> {
        let room = Arc::new(self.store.load(code).await?.ok_or(RoomError::Unknown)?);
        // A write that seemed to fail may have been stored, unknown to the watchers.
        self.publish(&room);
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
            if let Some(next) = proposal.map(|next| Arc::new(next.acted_at(unix_time()))) {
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
            self.note_person(room.code(), Person::Player(member));
        }
    }

    /// Whether any server has heard from this player lately.
    pub fn is_present(&self, code: Code, member: Member) -> bool {
        self.presence.is_present(code, Person::Player(member))
    }

    fn note_person(&self, code: Code, person: Person) {
        self.mark_present(code, person);
        // This fails with no other servers to tell, or a full queue. Neither is worth a wait.
        let _ = self.heard.try_send((code, person));
    }

    fn mark_present(&self, code: Code, person: Person) {
        if self.presence.note_activity(code, person) {
            self.watchers.wake(code);
            self.classes.get(code).inspect(|class| class.wake_teacher());
        }
    }

    /// Shows a stored room to its watchers, and to its class's.
    fn publish(&self, room: &Arc<Room>) {
        self.watchers.publish(room);
        let class = room.class_match().and_then(|class_match| self.classes.get(class_match.class));
        class.inspect(|class| class.show_room(room));
    }

    /// Shows the watchers of these rooms and classes whatever they have missed.
    async fn reread(&self, mut codes: Vec<Code>) -> Result<(), StoreError> {
        let classes: Vec<_> = codes.iter().filter_map(|&code| self.classes.get(code)).collect();
        codes.retain(|&code| self.watchers.is_watching(code));
        for class in classes {
            match self.reread_class(&class).await {
                // Its own requests report that. It must not keep the others from being read.
                Err(StoreError::DamagedClass(_)) => {}
                outcome => outcome?,
            }
        }
        for some in codes.chunks(REREAD_AT_ONCE) {
            let rooms = self.store.load_all(some).await?;
            let gone = some.iter().filter(|&&code| rooms.iter().all(|room| room.code() != code));
            gone.for_each(|&code| self.watchers.forget(code));
            rooms.into_iter().for_each(|room| self.publish(&Arc::new(room)));
        }
        Ok(())
    }

    /// Shows every watcher whatever they have missed.
    async fn reread_all(&self) -> Result<(), StoreError> {
        let classes = self.classes.keep_those_in_use();
        self.reread([classes, self.watchers.codes()].concat()).await
    }
}

/// Seconds since 1970.
pub fn unix_time() -> u64 {
    UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs())
}
