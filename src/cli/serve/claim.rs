//! Lets a second double-click find the server that the first one started.
//!
//! Two servers on one SQLite file would not hear of each other's moves. So the first locks a file
//! beside the database, and writes its address in another: Windows lets nobody read a locked file.
//! The system frees the lock however the server ends.

use std::fs::{self, File, TryLockError};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{io, thread};

/// How long another server may take to start or to stop.
const LONGEST_WAIT: Duration = Duration::from_secs(30);
const RETRY_AFTER: Duration = Duration::from_millis(50);

/// The right to serve a database, until this is dropped.
pub struct Claim {
    _lock: File,
    address_file: PathBuf,
}

/// Who serves a database.
pub enum Outcome {
    Ours(Claim),
    ServedAt(SocketAddr),
}

impl Claim {
    /// Waits for a server that is starting or stopping, which has the lock and no address.
    pub fn take(database: &Path) -> io::Result<Outcome> {
        database.parent().map(fs::create_dir_all).transpose()?;
        let lock = File::create(database.with_added_extension("lock"))?;
        let address_file = database.with_added_extension("address");
        let start = Instant::now();
        while start.elapsed() < LONGEST_WAIT {
            match lock.try_lock() {
                Ok(()) => {
                    let claim = Claim { _lock: lock, address_file };
                    // A server that was killed has left its own.
                    claim.withdraw();
                    return Ok(Outcome::Ours(claim));
                }
                Err(TryLockError::WouldBlock) => {}
                Err(TryLockError::Error(error)) => return Err(error),
            }
            match fs::read_to_string(&address_file).map(|text| text.parse()) {
                Ok(Ok(address)) => return Ok(Outcome::ServedAt(address)),
                _ => thread::sleep(RETRY_AFTER),
            }
        }
        Err(io::Error::other("another Gridplay has it, and is not serving: close that one"))
    }

    /// Tells later starts where this server listens.
    pub fn publish(&self, address: SocketAddr) -> io::Result<()> {
        fs::write(&self.address_file, address.to_string())
    }

    /// Makes later starts wait for the lock.
    pub fn withdraw(&self) {
        // Usually there is none. One that stays is harmless, since it counts only with the lock.
        let _ = fs::remove_file(&self.address_file);
    }
}
