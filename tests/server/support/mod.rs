//! What the tests are built from: databases, servers, players, classes and a faulty network.

mod class;
mod cluster;
mod database;
mod http;
mod player;
mod proxy;
mod server;
mod socket;

use std::thread::sleep;
use std::time::{Duration, Instant};

pub use class::{Person, assert_has, column};
pub use cluster::Cluster;
pub use database::Database;
pub use http::{Address, Reply};
pub use player::{Player, first_legal_move, new_token};
pub use proxy::{Fault, Proxy};
pub use server::{Server, serve};
pub use socket::Socket;

/// Long enough for anything that happens at all, even on a loaded machine.
pub const TIMEOUT: Duration = Duration::from_secs(40);

/// Tries `attempt` until it gives something.
#[track_caller]
pub fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(start.elapsed() < TIMEOUT, "it never happened");
        sleep(Duration::from_millis(20));
    }
}

/// Runs `task` on every item at the same moment, each on its own thread.
pub fn at_once<I: Send, T: Send>(items: Vec<I>, task: impl Fn(I) -> T + Sync) -> Vec<T> {
    let start = std::sync::Barrier::new(items.len());
    std::thread::scope(|scope| {
        let spawn = |item| {
            scope.spawn(|| {
                start.wait();
                task(item)
            })
        };
        let threads: Vec<_> = items.into_iter().map(spawn).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}
