//! Marking a pupil's hand-in by replaying it, on a thread that no game waits for.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Mutex, OwnedMutexGuard, oneshot};

use super::{ClassError, UNAVAILABLE};
use crate::homework::{HandIn, Task};
use crate::marking::Marker;
use crate::server::class::{Action, Class, Homework, Refusal};
use crate::server::hub::Hub;
use crate::server::room::{Code, TokenHash};

/// How long a hand-in may take before it must queue with the other slow ones.
const QUICK: Duration = Duration::from_secs(1);

/// Two queues, so that no number of hard puzzles holds up the marks of classes with easy ones.
#[derive(Default)]
pub struct MarkingQueues {
    quick: Arc<Mutex<()>>,
    slow: Mutex<()>,
}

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
        let marker = live.marker.clone().lock_owned().await;
        let class = self.read_class(code).await?.class().clone();
        let marking = Marking { tasks_left: class.tasks_left(token)?, marker, class, word };
        let quick_turn = self.marking.quick.clone().lock_owned().await;

        let hub = self.clone();
        let task = async move {
            let (mut marking, mut done) = marking.on_own_thread(QUICK).await?;
            drop(quick_turn);
            if done.is_none() {
                let _slow_turn = hub.marking.slow.lock().await;
                (marking, done) = marking.on_own_thread(Duration::MAX).await?;
            }
            let done = done.unwrap_or_default();
            let stored = hub.act_on_class(code, token, Action::Marked { done }).await;
            drop((marking, live));
            stored
        };
        tokio::spawn(task).await?
    }
}

/// One hand-in. The class's next waits until this is dropped.
struct Marking {
    marker: OwnedMutexGuard<Marker>,
    class: Arc<Class>,
    tasks_left: Vec<usize>,
    word: String,
}

/// The tasks that are done, or `None` if the time ran out.
type Done = Option<Vec<Task>>;

impl Marking {
    /// Not on one of the runtime's threads, for which a server that is stopping would wait.
    async fn on_own_thread(mut self, time: Duration) -> Result<(Marking, Done), ClassError> {
        let (sender, receiver) = oneshot::channel();
        let work = move || drop(sender.send(self.mark(time).map(|done| (self, done))));
        std::thread::Builder::new().spawn(work).map_err(|_| UNAVAILABLE)?;
        receiver.await.map_err(|_| UNAVAILABLE)?
    }

    fn mark(&mut self, time: Duration) -> Result<Done, ClassError> {
        let hand_in: HandIn = self.word.parse()?;
        if self.class.homework().map(Homework::setting) != Some(hand_in.assignment().to_string()) {
            return Err(Refusal::OtherAssignment.into());
        }
        Ok(self.marker.done(&hand_in, &self.tasks_left, time))
    }
}
