//! The solver: each game's search behind one type, with a clock and a limit on memory.

use std::num::NonZero;
use std::time::Duration;

use super::question::Question;
use super::{Analysis, Timer};
use crate::record::any_game::AnySearch;
use crate::record::{Move, Position};

/// The time since any fixed moment. It is passed in because a browser has no `Instant`.
pub type Clock = fn() -> Duration;

/// The operating system's [`Clock`].
#[cfg(not(target_arch = "wasm32"))]
pub fn system_clock() -> Duration {
    static START: std::sync::OnceLock<std::time::Instant> = std::sync::OnceLock::new();
    START.get_or_init(std::time::Instant::now).elapsed()
}

/// Work for a [`Solver`] that can be done in slices. To cancel it, drop it.
pub trait Job {
    /// Does a little of the work, stopping once the solver's clock reads `pause_at`, and says
    /// whether all of it is done.
    fn step(&mut self, solver: &mut Solver, pause_at: Duration) -> bool;
}

/// Finds the value and the best move of any position, and proves them if time allows.
///
/// It takes memory only as a search needs it, and keeps what it learns for the next position.
///
/// ```
/// use gridplay::Record;
/// use gridplay::engine::{Solver, system_clock};
///
/// let record: Record = "maxit 9,8/1,2".parse()?;
/// let mut solver = Solver::new(Solver::DEFAULT_MEMORY, system_clock);
/// let analysis = solver.solve(record.position(), None);
///
/// assert_eq!((analysis.value, analysis.exact), (2, true));
/// # Ok::<(), gridplay::RecordError>(())
/// ```
pub struct Solver {
    memory: usize,
    threads: NonZero<usize>,
    pub(super) clock: Clock,
    /// One search at a time, so that each may use all of the memory.
    search: Option<Box<dyn AnySearch>>,
    /// The position that `search` is working on.
    subject: Option<Position>,
}

impl Solver {
    /// The limit on memory outside the page: 256 MB.
    pub const DEFAULT_MEMORY: usize = 256 << 20;

    /// A solver whose tables never hold more than `memory` bytes.
    pub fn new(memory: usize, clock: Clock) -> Solver {
        Solver { memory, threads: NonZero::<usize>::MIN, clock, search: None, subject: None }
    }

    /// A new solver that shares each proof among `threads`, within the same memory. A proved value
    /// is the same with any number, but which best move is found may differ from run to run.
    #[cfg(not(target_arch = "wasm32"))]
    #[must_use]
    pub fn with_threads(self, threads: NonZero<usize>) -> Solver {
        Solver { threads, ..Solver::new(self.memory, self.clock) }
    }

    /// Searches until it has a proof or `limit` has passed.
    pub fn solve(&mut self, position: &Position, limit: Option<Duration>) -> Analysis<Move> {
        self.finish(Question::new(position.clone(), limit)).answer
    }

    /// Does the whole of `job`, and hands it back to be read.
    pub fn finish<J: Job>(&mut self, mut job: J) -> J {
        while !job.step(self, Duration::MAX) {}
        job
    }

    /// Works on `job` for about `slice`, and says whether it is done.
    pub fn work(&mut self, job: &mut dyn Job, slice: Duration) -> bool {
        let pause_at = self.now().saturating_add(slice);
        while !job.step(self, pause_at) {
            if self.now() >= pause_at {
                return false;
            }
        }
        true
    }

    pub(super) fn now(&self) -> Duration {
        (self.clock)()
    }

    /// Whether the search is still at `position`, or has been given another since.
    pub(super) fn is_at(&self, position: &Position) -> bool {
        self.subject.as_ref() == Some(position)
    }

    pub(super) fn is_decided(&self) -> bool {
        self.search.as_deref().is_some_and(AnySearch::is_decided)
    }

    pub(super) fn begin(&mut self, position: &Position) {
        let earlier = self.search.take();
        self.search = Some(position.game().begin_search(earlier, self.memory, self.threads));
        self.subject = Some(position.clone());
    }

    pub(super) fn advance(&mut self, timer: &Timer) -> Analysis<Move> {
        self.search.as_deref_mut().expect("a search begins before it advances").advance(timer)
    }
}
