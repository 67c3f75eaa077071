//! Connections to PostgreSQL that wait for its disk, and never wait long for a lock or a dead link.
//!
//! sqlx's pool pings each connection that comes back, with no time limit. After a failover or a
//! firewall's silent drop, those pings could hold every connection for good.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use sqlx::postgres::{PgArguments, PgConnectOptions};
use sqlx::query::Query;
use sqlx::{ConnectOptions, Connection, PgConnection, Postgres, Row};
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::timeout;

use super::AT_ONCE;

/// One more for moves, and one for presence.
const CONNECTIONS: usize = AT_ONCE + 2;
const PING_TIMEOUT: Duration = Duration::from_secs(1);
/// A connection that worked this recently is used without a ping first.
const TRUSTED_FOR: Duration = Duration::from_secs(1);

/// Any `synchronous_commit` but `off` waits for the disk; the stricter ones are the administrator's
/// choice. It is set in any case, or it would follow a reload of the configuration.
///
/// PostgreSQL does not notice that we have given up on a query, so it must give up on a lock first.
/// Nor does it notice a server that dies without a word, whose transaction would keep its locks.
const SETTINGS: &str = "
    SELECT set_config('synchronous_commit',
                      coalesce(nullif(current_setting('synchronous_commit'), 'off'), 'on'), false),
           set_config('lock_timeout', '3s', false),
           set_config('idle_in_transaction_session_timeout', '5s', false)";

/// Connections, each opened when it is first needed.
pub struct Pool {
    pub options: PgConnectOptions,
    places: Semaphore,
    /// Each with the time when it last worked, the latest last.
    idle: Mutex<Vec<(PgConnection, Instant)>>,
}

/// A connection in use. Unless the pool takes it back, it is closed without a goodbye.
pub struct Lease<'pool> {
    pub connection: PgConnection,
    _place: SemaphorePermit<'pool>,
}

impl Pool {
    /// A pool with no connection yet.
    pub fn new(options: PgConnectOptions) -> Pool {
        Pool { options, places: Semaphore::new(CONNECTIONS), idle: Mutex::default() }
    }

    /// The one column of text that `query` returns, once it has committed. If it fails or is
    /// abandoned, its connection is closed without a goodbye, and leaves nothing to wait for.
    pub async fn fetch(
        &self,
        query: Query<'_, Postgres, PgArguments>,
    ) -> sqlx::Result<Vec<String>> {
        let mut lease = self.lease().await?;
        let rows = query.fetch_all(&mut lease.connection).await?;
        self.take_back(lease);
        rows.iter().map(|row| row.try_get(0)).collect()
    }

    /// A connection for as many queries as a transaction needs.
    pub async fn lease(&self) -> sqlx::Result<Lease<'_>> {
        let _place = self.places.acquire().await.map_err(|_| sqlx::Error::PoolClosed)?;
        let connection = match self.take_idle().await {
            Some(connection) => connection,
            None => self.connect().await?,
        };
        Ok(Lease { connection, _place })
    }

    /// Keeps a connection that has just worked.
    pub fn take_back(&self, lease: Lease) {
        self.idle().push((lease.connection, Instant::now()));
    }

    /// Says goodbye on each idle connection.
    pub async fn close(&self) -> sqlx::Result<()> {
        self.places.close();
        let idle = std::mem::take(&mut *self.idle());
        for (connection, _) in idle {
            connection.close().await?;
        }
        Ok(())
    }

    async fn take_idle(&self) -> Option<PgConnection> {
        let (mut connection, worked) = self.idle().pop()?;
        if worked.elapsed() < TRUSTED_FOR
            || matches!(timeout(PING_TIMEOUT, connection.ping()).await, Ok(Ok(())))
        {
            return Some(connection);
        }
        // The others have been idle for longer, and went the same way.
        self.idle().clear();
        None
    }

    async fn connect(&self) -> sqlx::Result<PgConnection> {
        let mut connection = self.options.connect().await?;
        sqlx::query(SETTINGS).execute(&mut connection).await?;
        Ok(connection)
    }

    fn idle(&self) -> MutexGuard<'_, Vec<(PgConnection, Instant)>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
