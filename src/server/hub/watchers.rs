//! Who is watching which room on this server, and the copy of the room that they watch.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::watch;

use crate::server::room::{Code, Room};

/// A watcher sees only the latest room, so a slow one never makes a queue grow. A channel is empty
/// until the room has been read once.
type Channel = watch::Sender<Option<Arc<Room>>>;

/// The rooms that are being watched.
#[derive(Default)]
pub struct Watchers(Mutex<HashMap<Code, Channel>>);

impl Watchers {
    /// Starts to watch a room. Read the room afterwards, or a change could slip in between.
    pub fn watch(self: &Arc<Self>, code: Code) -> Watch {
        let receiver = self.channels().entry(code).or_default().subscribe();
        Watch { watchers: self.clone(), code, receiver }
    }

    /// The room as its watchers know it.
    pub fn latest(&self, code: Code) -> Option<Arc<Room>> {
        self.channels().get(&code)?.borrow().clone()
    }

    /// The watchers' copy of `room` if it is the same version, so that they all hold only one.
    pub fn shared(&self, room: Arc<Room>) -> Arc<Room> {
        self.latest(room.code()).filter(|known| known.version() == room.version()).unwrap_or(room)
    }

    /// Shows a stored room to its watchers, unless they know a later version.
    pub fn publish(&self, room: &Arc<Room>) {
        if let Some(channel) = self.channels().get(&room.code()) {
            channel.send_if_modified(|known| {
                let is_newer = known.as_ref().is_none_or(|known| known.version() < room.version());
                if is_newer {
                    *known = Some(room.clone());
                }
                is_newer
            });
        }
    }

    /// Makes a room's watchers look again at who is present.
    pub fn wake(&self, code: Code) {
        if let Some(channel) = self.channels().get(&code) {
            channel.send_modify(|_| {});
        }
    }

    /// Ends the watches of a room that has been deleted.
    pub fn forget(&self, code: Code) {
        self.channels().remove(&code);
    }

    /// Whether anyone watches this room.
    pub fn is_watching(&self, code: Code) -> bool {
        self.channels().contains_key(&code)
    }

    /// Every room that someone watches.
    pub fn codes(&self) -> Vec<Code> {
        self.channels().keys().copied().collect()
    }

    fn channels(&self) -> MutexGuard<'_, HashMap<Code, Channel>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// One watcher of one room.
pub struct Watch {
    watchers: Arc<Watchers>,
    code: Code,
    receiver: watch::Receiver<Option<Arc<Room>>>,
}

impl Watch {
    /// Waits until the room changes or one of its players arrives. `None` means that it is deleted.
    pub async fn next(&mut self) -> Option<Arc<Room>> {
        loop {
            self.receiver.changed().await.ok()?;
            if let Some(room) = self.receiver.borrow_and_update().clone() {
                return Some(room);
            }
        }
    }
}

/// The last watcher to leave takes the room out of memory.
impl Drop for Watch {
    fn drop(&mut self) {
        let mut channels = self.watchers.channels();
        // Swapping in a receiver of nothing lets ours go while the lock is held, so that two
        // watchers who leave together can't each count the other.
        self.receiver = Channel::default().subscribe();
        if channels.get(&self.code).is_some_and(Channel::is_closed) {
            channels.remove(&self.code);
        }
    }
}
