//! A class together with the rooms of its latest round: all that a view of it needs.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Class, Pupil, Standing, Table};
use crate::server::room::{Code, Room};

/// More than the changes that a round's rooms can see between them.
const STEP: i64 = 1_000_000;

/// A class at one moment. A move changes only its room, and so costs the class no write.
#[derive(Clone)]
pub struct Snapshot {
    class: Arc<Class>,
    rooms: HashMap<Code, Arc<Room>>,
    standings: Arc<[Standing]>,
}

impl Snapshot {
    /// `rooms` are those of the class's latest round.
    pub fn new(class: Arc<Class>, rooms: impl IntoIterator<Item = Arc<Room>>) -> Snapshot {
        let rooms = rooms.into_iter().map(|room| (room.code(), room)).collect();
        let mut snapshot = Snapshot { class, rooms, standings: Arc::default() };
        snapshot.count_points();
        snapshot
    }

    /// The class itself.
    pub fn class(&self) -> &Arc<Class> {
        &self.class
    }

    /// The room of a table in the latest round, unless its row is damaged.
    pub fn room(&self, table: &Table) -> Option<&Room> {
        self.rooms.get(&table.room).map(Arc::as_ref)
    }

    /// Each pupil's standing, which counts the open round's finished matches.
    pub fn standings(&self) -> impl Iterator<Item = (&Pupil, &Standing)> {
        self.class.pupils().iter().zip(self.standings.iter())
    }

    /// The standing of one of the class's pupils.
    pub fn standing(&self, pupil: &Pupil) -> &Standing {
        &self.standings[self.class.place_of(pupil.id).expect("the pupil is from this class")]
    }

    /// Grows with every change to the class or its rooms, and is the same on every server.
    pub fn version_for_teacher(&self) -> i64 {
        self.class.version() * STEP + self.rooms.values().map(|room| room.version()).sum::<i64>()
    }

    /// Grows with every change to the class, and when a match ends.
    pub fn version_for_pupils(&self) -> i64 {
        let ended = self.rooms.values().filter(|room| room.match_result().is_some());
        self.class.version() * STEP + ended.count() as i64
    }

    /// Takes in a later version of one of the rooms, and says whether its match has just ended.
    pub fn update(&mut self, room: &Arc<Room>) -> bool {
        let known = self.rooms.get_mut(&room.code());
        let Some(known) = known.filter(|known| known.version() < room.version()) else {
            return false;
        };
        let has_ended =
            std::mem::replace(known, room.clone()).match_result() != room.match_result();
        if has_ended {
            self.count_points();
        }
        has_ended
    }

    fn count_points(&mut self) {
        self.standings = self.class.standings(|table| self.room(table)?.match_result()).into();
    }
}
