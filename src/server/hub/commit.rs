//! Group commit: the changes that arrive while the disk is busy share its next write.
//!
//! A quiet server stores a move at once. The busier it gets, the less each move costs.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};

use super::{Hub, RoomError};
use crate::server::room::Room;
use crate::server::store::Notification;

/// A sync costs more CPU than several moves, and disks ration them. So once changes come fast
/// enough to share a write, writes start this far apart, which is less than a screen's frame.
const BUSY_WRITE_INTERVAL: Duration = Duration::from_millis(8);

/// A changed room on its way to the disk.
pub struct Change {
    room: Arc<Room>,
    is_stored: oneshot::Sender<bool>,
}

impl Hub {
    /// Stores `room` and shows it to its watchers. False means that another change came first.
    pub(super) async fn commit(&self, room: Arc<Room>) -> Result<bool, RoomError> {
        let (is_stored, answer) = oneshot::channel();
        self.changes.send(Change { room, is_stored }).await.map_err(|_| RoomError::Unavailable)?;
        answer.await.map_err(|_| RoomError::Unavailable)
    }

    /// Writes batch after batch. This is a task of its own because a request's task ends when its
    /// client hangs up, and a stored move must reach the opponent all the same.
    pub(super) async fn write_changes(self: Arc<Self>, mut queue: mpsc::Receiver<Change>) {
        let mut batch = Vec::new();
        while let size @ 1.. = queue.recv_many(&mut batch, Notification::LONGEST).await {
            let start = Instant::now();
            self.write(std::mem::take(&mut batch)).await;
            if size > 1 && queue.len() < Notification::LONGEST {
                sleep_until(start + BUSY_WRITE_INTERVAL).await;
            }
        }
    }

    async fn write(&self, batch: Vec<Change>) {
        // Of two changes to one room only the first can win.
        let mut codes = HashSet::new();
        let (firsts, rivals): (Vec<Change>, Vec<Change>) =
            batch.into_iter().partition(|change| codes.insert(change.room.code()));

        let rooms: Vec<&Room> = firsts.iter().map(|change| &*change.room).collect();
        let stored = match self.store.update(&rooms).await {
            Ok(stored) => stored,
            // Dropping the changes tells their requests.
            Err(error) => return tracing::error!(%error, "cannot write to the database"),
        };
        for change in firsts {
            let is_stored = stored.contains(&change.room.code());
            if is_stored {
                self.publish(&change.room);
            }
            change.answer(is_stored);
        }
        rivals.into_iter().for_each(|change| change.answer(false));
    }
}

impl Change {
    fn answer(self, is_stored: bool) {
        // A client that has hung up learns the answer when it asks again.
        let _ = self.is_stored.send(is_stored);
    }
}
