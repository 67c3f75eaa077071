//! Which players have been heard from lately. None of this is stored: it is true for seconds only.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::server::room::Code;
use crate::server::store::Person;

/// A connected player is heard at least every 5 s, so this allows for a slow network.
const AWAY_AFTER: Duration = Duration::from_secs(8);

/// When each player was last heard from, by any server.
#[derive(Default)]
pub struct Presence(Mutex<HashMap<(Code, Person), Instant>>);

impl Presence {
    /// Notes a sign of life, and says whether the player had been away.
    pub fn note_activity(&self, code: Code, person: Person) -> bool {
        !self.times().insert((code, person), Instant::now()).as_ref().is_some_and(is_recent)
    }

    /// Whether the player has been heard from lately.
    pub fn is_present(&self, code: Code, person: Person) -> bool {
        self.times().get(&(code, person)).is_some_and(is_recent)
    }

    /// Frees the memory of those who have left.
    pub fn forget_the_absent(&self) {
        self.times().retain(|_, heard| is_recent(heard));
    }

    fn times(&self) -> MutexGuard<'_, HashMap<(Code, Person), Instant>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn is_recent(heard: &Instant) -> bool {
    heard.elapsed() < AWAY_AFTER
}
