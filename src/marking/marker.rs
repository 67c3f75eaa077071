//! Marks hand-ins one at a time, as they reach a server.

use std::time::Duration;

use super::Verdict;
use super::column::Column;
use crate::engine::Solver;
use crate::homework::{Assignment, HandIn, Task};

/// Remembers best play in the latest assignment's puzzles, so that a class's are solved once.
#[derive(Default)]
pub struct Marker {
    assignment: Assignment,
    /// One for each task.
    columns: Vec<Column>,
}

impl Marker {
    /// The tasks that `hand_in` has done, of those whose places are `wanted`.
    pub fn done(&mut self, hand_in: &HandIn, wanted: &[usize], solver: &mut Solver) -> Vec<Task> {
        if self.assignment != *hand_in.assignment() {
            self.assignment = hand_in.assignment().clone();
            self.columns = self.assignment.tasks().iter().cloned().map(Column::new).collect();
        }
        let mut done = Vec::new();
        for (place, column) in self.columns.iter_mut().enumerate() {
            let attempt = hand_in.attempts().iter().find(|attempt| attempt.task == place);
            while column.verdicts.is_empty() {
                column.step(attempt.filter(|_| wanted.contains(&place)), solver, Duration::MAX);
            }
            if column.verdicts.pop() == Some(Verdict::Done) {
                done.push(self.assignment.tasks()[place].clone());
            }
        }
        done
    }
}
