//! Games and solvers for the tests to work with.

use std::cell::Cell;
use std::time::Duration;

use gridplay::engine::{Solver, random_move};
use gridplay::{Game, Record, Seed, Setup};

/// More time than any test's search needs.
pub const PLENTY_OF_TIME: Duration = Duration::from_secs(1_000_000);

/// A clock that gains 100 µs each time it is read, so that tests of time run alike on any machine.
pub fn ticks() -> Duration {
    thread_local!(static READINGS: Cell<u32> = const { Cell::new(0) });
    READINGS.set(READINGS.get() + 1);
    Duration::from_micros(100) * READINGS.get()
}

pub fn solver() -> Solver {
    Solver::new(16 << 20, ticks)
}

pub fn record(text: &str) -> Record {
    text.parse().unwrap()
}

/// A new game of `setting` after up to `moves` random moves.
pub fn opened(setting: &str, seed: u64, moves: usize) -> Record {
    let mut record = setting.parse::<Setup>().unwrap().start(Seed(seed));
    for _ in 0..moves {
        if let Some(choice) = random_move(&record, Seed(seed)) {
            record.play(choice).unwrap();
        }
    }
    record
}
