//! The steps that bring a database up to this release.
//!
//! A released step is never edited, not even its comments: databases hold its checksum.

use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{AssertSqlSafe, SqlSafeStr};

/// The steps for SQLite.
pub fn for_sqlite() -> Migrator {
    migrator(&[
        ("rooms", include_str!("migrations/sqlite/1_rooms.sql")),
        ("classes", include_str!("migrations/sqlite/2_classes.sql")),
    ])
}

/// The steps for PostgreSQL.
pub fn for_postgres() -> Migrator {
    migrator(&[
        ("rooms", include_str!("migrations/postgres/1_rooms.sql")),
        ("classes", include_str!("migrations/postgres/2_classes.sql")),
    ])
}

fn migrator(steps: &[(&'static str, &str)]) -> Migrator {
    let steps = (1..).zip(steps).map(|(version, &(name, sql))| {
        // A checkout with Windows line endings must arrive at the same checksum.
        let sql = AssertSqlSafe(sql.replace("\r\n", "\n")).into_sql_str();
        Migration::new(version, name.into(), MigrationType::Simple, sql, false)
    });
    Migrator::with_migrations(steps.collect())
}
