//! `gridplay serve`, as its clients and its administrator meet it: the real binary on loopback,
//! with real SQLite files and a real PostgreSQL cluster.

#![cfg(feature = "server")]

/// Runs each function, which takes a new database, as two tests: one for each kind of database.
macro_rules! on_both_databases {
    ($($test:ident),+ $(,)?) => {
        mod sqlite {
            $(#[test]
            fn $test() {
                super::$test(crate::support::Database::sqlite());
            })+
        }
        mod postgres {
            $(#[test]
            #[ignore = "needs PostgreSQL; make test runs it"]
            fn $test() {
                super::$test(crate::support::Database::postgres());
            })+
        }
    };
}

mod support;

mod api;
mod bad_clients;
mod classes;
mod command;
mod faults;
mod health;
// Elsewhere a real browser would open.
#[cfg(target_os = "linux")]
mod launcher;
mod limits;
mod names;
mod storage;
mod two_servers;
