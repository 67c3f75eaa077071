//! What is done by the clock, and not for a request.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;

use super::Hub;

impl Hub {
    /// Brings what this server holds in memory up to date, twice a minute.
    pub(super) async fn refresh(self: Arc<Self>) {
        loop {
            sleep(Duration::from_secs(30)).await;
            self.presence.forget_the_absent();
            // A write that timed out may have been stored after all. If its player never asks
            // again, only this tells the opponent.
            if let Err(error) = self.reread_all().await {
                tracing::error!(%error, "cannot reread the watched rooms");
            }
        }
    }

    pub(super) async fn delete_hourly(self: Arc<Self>, keep_days: u16) {
        loop {
            sleep(Duration::from_secs(60 * 60)).await;
            self.delete_untouched(keep_days).await;
        }
    }

    /// Deletes old rooms and classes, and counts those that are left.
    pub(super) async fn delete_untouched(&self, keep_days: u16) {
        match self.store.delete_untouched(keep_days).await {
            Ok([0, 0]) => {}
            Ok([rooms, classes]) => {
                self.store.erase_deleted().await;
                tracing::info!(rooms, classes, keep_days, "deleted untouched rooms");
            }
            Err(error) => tracing::error!(%error, "cannot delete untouched rooms"),
        }
        match self.store.count().await {
            Ok(rooms) => self.capacity.set_used(rooms),
            Err(error) => tracing::error!(%error, "cannot count the rooms"),
        }
    }
}
