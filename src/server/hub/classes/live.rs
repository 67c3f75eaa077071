//! The classes that are in use on this server, each with the copy that its watchers share.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::{Instant, sleep_until};

use crate::marking::Marker;
use crate::server::class::{Class, Snapshot};
use crate::server::hub::watchers::{Watch, Watchers};
use crate::server::room::{Code, Room};

/// A watcher hears of a class no more often than this, however many of its games move.
const SHORTEST_GAP: Duration = Duration::from_millis(200);

/// The classes that have been asked for lately.
#[derive(Default)]
pub struct LiveClasses(Mutex<HashMap<Code, Arc<LiveClass>>>);

impl LiveClasses {
    /// The class called `code`, if it is in use.
    pub fn get(&self, code: Code) -> Option<Arc<LiveClass>> {
        self.classes().get(&code).cloned()
    }

    /// The class called `code`, which is empty until it has been read.
    pub fn get_or_add(&self, code: Code) -> Arc<LiveClass> {
        self.classes().entry(code).or_insert_with(|| Arc::new(LiveClass::new(code))).clone()
    }

    /// Drops a class that the database does not have, and tells its watchers.
    pub fn forget(&self, live: &LiveClass) {
        self.classes().remove(&live.code);
        *live.copy() = None;
        live.wake_everyone();
    }

    /// Drops the classes that no request or socket is using, and returns the codes of the others.
    pub fn keep_those_in_use(&self) -> Vec<Code> {
        let mut classes = self.classes();
        classes.retain(|_, live| Arc::strong_count(live) > 1);
        classes.keys().copied().collect()
    }

    fn classes(&self) -> MutexGuard<'_, HashMap<Code, Arc<LiveClass>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// One class in memory.
pub struct LiveClass {
    pub code: Code,
    /// Held while the class is read from the database. It holds when the last good read began.
    pub reading: tokio::sync::Mutex<Option<Instant>>,
    /// Held while a round is started.
    pub starting: tokio::sync::Mutex<()>,
    /// Held while a hand-in is marked and stored.
    pub marker: Arc<tokio::sync::Mutex<Marker>>,
    copy: Mutex<Option<SharedCopy>>,
    // Two signals, so that a move wakes the wall and not 300 pupils.
    for_teacher: watch::Sender<()>,
    for_pupils: watch::Sender<()>,
}

struct SharedCopy {
    snapshot: Arc<Snapshot>,
    /// A room that is watched is kept up to date with the moves made on other servers.
    _rooms: Vec<Watch>,
}

impl LiveClass {
    fn new(code: Code) -> LiveClass {
        let (reading, starting, marker, copy, for_teacher, for_pupils) = Default::default();
        LiveClass { code, reading, starting, marker, copy, for_teacher, for_pupils }
    }

    /// The class as this server knows it: `None` before it is read, and once it is deleted.
    pub fn snapshot(&self) -> Option<Arc<Snapshot>> {
        self.copy().as_ref().map(|copy| copy.snapshot.clone())
    }

    /// Takes in a later version of the class. `rooms` watch those of its latest round.
    pub fn show_class(&self, class: Arc<Class>, rooms: Vec<Watch>, watchers: &Watchers) {
        // Locked first, or a move could fall between the old snapshot and the new.
        let mut copy = self.copy();
        let latest = class.latest_rooms().into_iter().filter_map(|code| watchers.latest(code));
        *copy = Some(SharedCopy { snapshot: Snapshot::new(class, latest).into(), _rooms: rooms });
        self.wake_everyone();
    }

    /// Takes in a stored version of one of the class's rooms.
    pub fn show_room(&self, room: &Arc<Room>) {
        let update = |copy: &mut SharedCopy| Arc::make_mut(&mut copy.snapshot).update(room);
        if self.copy().as_mut().is_some_and(update) {
            self.for_pupils.send_replace(());
        }
        self.wake_teacher();
    }

    /// Makes the teacher's watchers look again, as when a pupil arrives.
    pub fn wake_teacher(&self) {
        self.for_teacher.send_replace(());
    }

    fn wake_everyone(&self) {
        self.wake_teacher();
        self.for_pupils.send_replace(());
    }

    fn copy(&self) -> MutexGuard<'_, Option<SharedCopy>> {
        self.copy.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// One watcher of one class.
pub struct ClassWatch {
    live: Arc<LiveClass>,
    for_teacher: watch::Receiver<()>,
    for_pupils: watch::Receiver<()>,
    last_woken: Instant,
}

impl ClassWatch {
    /// Starts to watch.
    pub fn new(live: Arc<LiveClass>) -> ClassWatch {
        let (for_teacher, for_pupils) = (live.for_teacher.subscribe(), live.for_pupils.subscribe());
        ClassWatch { live, for_teacher, for_pupils, last_woken: Instant::now() }
    }

    /// The class as this server knows it, unless it has been deleted.
    pub fn snapshot(&self) -> Option<Arc<Snapshot>> {
        self.live.snapshot()
    }

    /// Waits until this watcher may be told something again.
    pub async fn pause(&self) {
        sleep_until(self.last_woken + SHORTEST_GAP).await;
    }

    /// Waits until the teacher's view, or a pupil's, may have changed.
    pub async fn changed(&mut self, is_teacher: bool) {
        self.pause().await;
        let signal = if is_teacher { &mut self.for_teacher } else { &mut self.for_pupils };
        signal.changed().await.expect("a watcher keeps its class's signals open");
        self.last_woken = Instant::now();
    }
}
