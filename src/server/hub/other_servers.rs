//! Keeps this server's watchers in step with the other servers on the same PostgreSQL database.

use std::collections::HashSet;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::sleep;

use super::Hub;
use crate::server::room::Code;
use crate::server::store::{Notification, Person, Postgres, StoreError};

/// Signs of life gather for this long, and then travel together.
const BATCH_DELAY: Duration = Duration::from_millis(200);
const RETRY: Duration = Duration::from_millis(500);

impl Hub {
    /// Listens to the other servers, and tells them of the players in `heard`.
    pub(super) async fn sync_with_other_servers(
        self: Arc<Self>,
        mut heard: mpsc::Receiver<(Code, Person)>,
    ) {
        let Some(postgres) = self.store.shared() else { return };
        let listen = async {
            loop {
                let Err(error) = self.follow(postgres).await;
                tracing::warn!(%error, "cannot hear the other servers");
                sleep(RETRY).await;
            }
        };
        let tell = async {
            let mut signs = Vec::new();
            while heard.recv_many(&mut signs, usize::MAX).await > 0 {
                // However often a player was heard, the others are told once.
                let players = Vec::from_iter(signs.drain(..).collect::<HashSet<_>>());
                for some in players.chunks(Notification::LONGEST) {
                    if postgres.announce(&Notification::Heard(some.to_vec())).await.is_err() {
                        // These players will be heard again in a few seconds.
                        break;
                    }
                }
                sleep(BATCH_DELAY).await;
            }
        };
        tokio::join!(listen, tell);
    }

    async fn follow(&self, postgres: &Postgres) -> Result<Infallible, StoreError> {
        let mut subscription = postgres.subscribe().await?;
        // Anything may have changed while nobody listened.
        self.reread_all().await?;
        loop {
            match subscription.next().await? {
                Notification::Changed(codes) => self.reread(codes).await?,
                Notification::Heard(players) => {
                    players.into_iter().for_each(|(code, person)| self.mark_present(code, person));
                }
            }
        }
    }
}
