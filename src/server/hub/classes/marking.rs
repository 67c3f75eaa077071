//! Marking a pupil's hand-in by replaying it, on a thread that no game waits for.

use std::sync::Arc;

use tokio::sync::oneshot;

use super::{ClassError, UNAVAILABLE};
use crate::engine::{Solver, system_clock};
use crate::homework::{HandIn, Task};
use crate::marking::Marker;
use crate::server::class::{Action, Class, Homework, Refusal};
use crate::server::hub::Hub;
use crate::server::room::{Code, TokenHash};

/// A class uses one at a time, so one class's hard puzzle does not hold up the others' marks.
pub const MARKING_THREADS: usize = 2;
/// The most that each thread's solver may take. It is given back after every hand-in.
const SOLVER_MEMORY: usize = 64 << 20;

impl Hub {
    /// Marks `word`, and returns once the tasks that it has done are on disk.
    pub async fn hand_in(
        self: &Arc<Self>,
        code: Code,
        token: TokenHash,
        word: String,
    ) -> Result<(), ClassError> {
        // A request that is given up while it waits costs nothing. One that has begun is finished,
        // so that its repeat finds the tasks done.
        let live = self.classes.get_or_add(code);
        let mut marker = live.marker.clone().lock_owned().await;
        let class = self.read_class(code).await?.class().clone();
        let tasks_left = class.tasks_left(token)?;
        let turn = self.marking.clone().acquire_owned().await.map_err(|_| UNAVAILABLE)?;

        let (marked, marks) = oneshot::channel();
        // Not one of the runtime's threads, for which a server that is stopping would wait.
        let thread = std::thread::Builder::new().spawn(move || {
            let done = mark(&mut marker, &class, &tasks_left, &word);
            drop(turn);
            let _ = marked.send((done, marker));
        });
        thread.map_err(|_| UNAVAILABLE)?;

        let hub = self.clone();
        let store = async move {
            let (done, _held_until_stored) = marks.await.map_err(|_| UNAVAILABLE)?;
            let stored = hub.act_on_class(code, token, Action::Marked { done: done? }).await;
            drop(live);
            stored
        };
        tokio::spawn(store).await?
    }
}

fn mark(
    marker: &mut Marker,
    class: &Class,
    tasks_left: &[usize],
    word: &str,
) -> Result<Vec<Task>, ClassError> {
    let hand_in: HandIn = word.parse()?;
    if class.homework().map(Homework::setting) != Some(hand_in.assignment().to_string()) {
        return Err(Refusal::OtherAssignment.into());
    }
    Ok(marker.done(&hand_in, tasks_left, &mut Solver::new(SOLVER_MEMORY, system_clock)))
}
