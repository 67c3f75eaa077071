//! Whether the database can be written.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// Anyone may ask for a check, and a write costs a sync, so a write this recent stands in for one.
const PROOF_LASTS: Duration = Duration::from_secs(1);

/// Each kind of write, on a row that is gone before the commit. No room has an empty code.
pub const TRIAL_WRITE: &str = "
    INSERT INTO rooms (code, origin, version, state) VALUES ('', '', 0, '');
    UPDATE rooms SET version = 1 WHERE code = '';
    DELETE FROM rooms WHERE code = '';";

/// How the last write went.
#[derive(Default)]
pub struct Writes {
    succeeded_at: Mutex<Option<Instant>>,
    trial: tokio::sync::Mutex<()>,
}

impl Writes {
    /// Notes the outcome of a write, and passes it on.
    pub fn note<T, E>(&self, outcome: Result<T, E>) -> Result<T, E> {
        *self.succeeded_at() = outcome.is_ok().then(Instant::now);
        outcome
    }

    /// Succeeds if the last write did, a moment ago; or else runs `trial`, one caller at a time.
    pub async fn check<E>(&self, trial: impl Future<Output = Result<(), E>>) -> Result<(), E> {
        let _turn = self.trial.lock().await;
        if self.succeeded_at().is_some_and(|time| time.elapsed() < PROOF_LASTS) {
            return Ok(());
        }
        self.note(trial.await)
    }

    fn succeeded_at(&self) -> MutexGuard<'_, Option<Instant>> {
        self.succeeded_at.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
