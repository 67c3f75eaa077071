//! Keeps this server's watchers in step with the other servers on the same PostgreSQL database.

use std::collections::HashSet;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::sleep;

use super::Rooms;
use crate::server::room::{Code, Member};
use crate::server::store::{News, Postgres, StoreError};

/// Signs of life gather for this long, and then travel together.
const GATHERING: Duration = Duration::from_millis(200);
const RETRY: Duration = Duration::from_millis(500);

impl Rooms {
    /// Listens to the other servers, and tells them of the players in `heard`.
    pub(super) async fn relay(self: Arc<Self>, mut heard: mpsc::Receiver<(Code, Member)>) {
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
                for some in players.chunks(News::LONGEST) {
                    if postgres.announce(&News::Heard(some.to_vec())).await.is_err() {
                        // These players will be heard again in a few seconds.
                        break;
                    }
                }
                sleep(GATHERING).await;
            }
        };
        tokio::join!(listen, tell);
    }

    async fn follow(&self, postgres: &Postgres) -> Result<Infallible, StoreError> {
        let mut subscription = postgres.subscribe().await?;
        // Any room may have changed while nobody listened.
        self.reread(self.audience.codes()).await?;
        loop {
            match subscription.next().await? {
                News::Changed(codes) => self.reread(codes).await?,
                News::Heard(players) => {
                    players.into_iter().for_each(|(code, member)| self.mark_present(code, member));
                }
            }
        }
    }
}
