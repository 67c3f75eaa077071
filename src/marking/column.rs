//! One task's verdicts for the whole class.

use std::time::Duration;

use super::Verdict;
use super::best_play::BestPlay;
use super::replay::Replay;
use crate::engine::Solver;
use crate::homework::{Attempt, Task};

pub struct Column {
    task: Task,
    /// One for each hand-in that has been marked, in their order.
    pub verdicts: Vec<Verdict>,
    /// Kept from one student to the next.
    best_play: Option<BestPlay>,
    /// Of the attempt that is being marked.
    replay: Option<Replay>,
    is_midway: bool,
}

impl Column {
    pub fn new(task: Task) -> Column {
        Column { task, verdicts: Vec::new(), best_play: None, replay: None, is_midway: false }
    }

    /// Works on the next hand-in's attempt, and adds its verdict if that is reached.
    pub fn step(&mut self, attempt: Option<&Attempt>, solver: &mut Solver, pause_at: Duration) {
        let verdict = match attempt {
            Some(attempt) => self.judge(attempt, solver, pause_at),
            None => Some(Verdict::NotTried),
        };
        self.is_midway = verdict.is_none();
        if let Some(verdict) = verdict {
            self.verdicts.push(verdict);
            self.replay = None;
        }
    }

    /// Gives up the attempt that is being marked, so that the next step may be about any other.
    #[cfg(feature = "server")]
    pub fn abandon(&mut self) {
        (self.replay, self.is_midway) = (None, false);
        self.best_play.iter_mut().for_each(BestPlay::abandon);
    }

    fn judge(
        &mut self,
        attempt: &Attempt,
        solver: &mut Solver,
        pause_at: Duration,
    ) -> Option<Verdict> {
        if !self.is_midway
            && let Some(failure) = Verdict::of_a_plain_failure(&self.task, attempt)
        {
            return Some(failure);
        }
        match &self.task {
            Task::Lesson { record, .. } | Task::Puzzle(record) => {
                let best_play = self.best_play.get_or_insert_with(|| BestPlay::new(record));
                best_play.step(&attempt.rounds[0], solver, pause_at)
            }
            Task::Beat { opponent, game } => {
                let begin = || Replay::new(*opponent, game.start(attempt.seed));
                self.replay.get_or_insert_with(begin).step(attempt, solver, pause_at)
            }
        }
    }
}
