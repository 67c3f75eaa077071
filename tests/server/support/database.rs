//! A new, empty database of either kind.

use std::path::PathBuf;
use std::sync::LazyLock;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, PgConnection};
use tempfile::TempDir;

use super::{Cluster, new_token};

pub enum Database {
    Sqlite(PathBuf, #[expect(dead_code, reason = "deleted when dropped")] TempDir),
    Postgres(String),
}

impl Database {
    pub fn sqlite() -> Database {
        let folder = tempfile::tempdir().unwrap();
        Database::Sqlite(folder.path().join("rooms.sqlite"), folder)
    }

    /// A database in the cluster that most tests share.
    pub fn postgres() -> Database {
        static SHARED: LazyLock<Cluster> = LazyLock::new(Cluster::new);
        let name = new_token();
        Database::on_port(SHARED.port).sql(&format!("CREATE DATABASE \"{name}\""));
        Database::Postgres(format!("postgres://gridplay@127.0.0.1:{}/{name}", SHARED.port))
    }

    /// The first database of the cluster that answers on `port`.
    pub fn on_port(port: u16) -> Database {
        Database::Postgres(format!("postgres://gridplay@127.0.0.1:{port}/postgres"))
    }

    /// The value of `--db`.
    pub fn option(&self) -> &str {
        match self {
            Database::Sqlite(path, _) => path.to_str().unwrap(),
            Database::Postgres(url) => url,
        }
    }

    /// Runs SQL that returns one column of text, or nothing.
    pub fn sql(&self, sql: &str) -> String {
        let Database::Sqlite(path, _) = self else { return Cluster::psql(self.option(), sql) };
        runtime().block_on(async {
            let mut connection =
                SqliteConnectOptions::new().filename(path).connect().await.unwrap();
            let rows = sqlx::query_scalar(AssertSqlSafe(sql)).fetch_all(&mut connection).await;
            connection.close().await.unwrap();
            rows.unwrap().into_iter().map(|row: String| row + "\n").collect()
        })
    }

    /// Runs `sql` as another program would, and keeps its transaction open for as long as `task`.
    pub fn while_holding(&self, sql: &'static str, task: impl FnOnce()) {
        runtime().block_on(async {
            if let Database::Sqlite(path, _) = self {
                let mut other = SqliteConnectOptions::new().filename(path).connect().await.unwrap();
                sqlx::raw_sql(sql).execute(&mut other).await.unwrap();
                task();
            } else {
                let mut other = PgConnection::connect(self.option()).await.unwrap();
                sqlx::raw_sql(sql).execute(&mut other).await.unwrap();
                task();
            }
        });
    }

    /// Makes it as if nobody had touched the room or class for `days`.
    pub fn age(&self, code: &str, days: u32) {
        let span = match self {
            Database::Sqlite(..) => format!("{days} * 86400"),
            Database::Postgres(_) => format!("interval '{days} days'"),
        };
        let age =
            |table| format!("UPDATE {table} SET touched = touched - {span} WHERE code = '{code}';");
        self.sql(&["rooms", "classes"].map(age).concat());
    }
}

fn runtime() -> tokio::runtime::Runtime {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap()
}
