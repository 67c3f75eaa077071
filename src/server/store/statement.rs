//! SQL that is written once for each dialect, and a transaction in either.

use sqlx::query::QueryScalar;
use sqlx::{Database, Encode, Type};

/// A statement that takes text, and returns one column of text or nothing. A list goes as JSON.
#[derive(Clone, Copy)]
pub struct Statement {
    pub sqlite: &'static str,
    pub postgres: &'static str,
}

impl Statement {
    /// One that reads alike in both dialects.
    pub const fn same(sql: &'static str) -> Statement {
        Statement { sqlite: sql, postgres: sql }
    }
}

/// `sql` with its arguments bound.
pub fn query<'q, DB: Database>(
    sql: &'static str,
    arguments: &[&'q str],
) -> QueryScalar<'q, DB, String, DB::Arguments>
where
    &'q str: Encode<'q, DB> + Type<DB>,
    (String,): for<'row> sqlx::FromRow<'row, DB::Row>,
{
    arguments.iter().fold(sqlx::query_scalar(sql), |query, &argument| query.bind(argument))
}

/// An open transaction. Dropping it rolls it back.
pub enum Transaction<'open, 'connection> {
    Sqlite(&'open mut sqlx::SqliteTransaction<'connection>),
    Postgres(&'open mut sqlx::PgTransaction<'connection>),
}

impl Transaction<'_, '_> {
    /// Runs `statement`, and returns its rows.
    pub async fn run(
        &mut self,
        statement: Statement,
        arguments: &[&str],
    ) -> sqlx::Result<Vec<String>> {
        match self {
            Transaction::Sqlite(open) => {
                query(statement.sqlite, arguments).fetch_all(&mut ***open).await
            }
            Transaction::Postgres(open) => {
                query(statement.postgres, arguments).fetch_all(&mut ***open).await
            }
        }
    }
}
