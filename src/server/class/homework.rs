//! A class's assignment, and who has done which of its tasks.

use serde::{Deserialize, Serialize};

use super::{Class, Pupil, Refusal, Title};
use crate::homework::{Assignment, Task};
use crate::server::room::TokenHash;

/// The assignment that is set.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Homework {
    pub title: Title,
    /// Each in its standard form.
    tasks: Vec<String>,
}

impl Homework {
    /// The `tasks` setting.
    pub fn setting(&self) -> String {
        self.tasks.join(";")
    }
}

impl Class {
    /// The assignment, if one is set.
    pub fn homework(&self) -> Option<&Homework> {
        self.homework.as_ref()
    }

    /// The assignment's tasks. There are none without one.
    pub fn tasks(&self) -> &[String] {
        self.homework().map_or(&[], |homework| &homework.tasks)
    }

    /// For each task, whether `pupil` has done it.
    pub fn tasks_done(&self, pupil: &Pupil) -> Vec<bool> {
        (0..self.tasks().len()).map(|task| pupil.done.contains(&task)).collect()
    }

    /// The places of the tasks that the pupil with this token has still to do.
    pub fn tasks_left(&self, token: TokenHash) -> Result<Vec<usize>, Refusal> {
        let pupil = self.holder(token)?;
        Ok((0..self.tasks().len()).filter(|task| !pupil.done.contains(task)).collect())
    }

    /// A task that stays keeps its marks, wherever it moves to.
    pub(super) fn assign(&mut self, assignment: &Assignment, title: &Title) {
        let tasks: Vec<String> = assignment.tasks().iter().map(Task::to_string).collect();
        let old_tasks = self.homework.take().map(|old| old.tasks).unwrap_or_default();
        for pupil in &mut self.pupils {
            let done: Vec<_> = pupil.done.iter().filter_map(|&task| old_tasks.get(task)).collect();
            pupil.done = (0..tasks.len()).filter(|&task| done.contains(&&tasks[task])).collect();
        }
        self.homework = (!tasks.is_empty()).then(|| Homework { title: title.clone(), tasks });
    }

    /// The tasks are found by their text, because the assignment may have changed during the replay.
    pub(super) fn note_done(&mut self, token: TokenHash, done: &[Task]) -> Result<(), Refusal> {
        let id = self.holder(token)?.id;
        let (tasks, done) = (self.tasks(), done.iter().map(Task::to_string).collect::<Vec<_>>());
        let places: Vec<_> = (0..tasks.len()).filter(|&task| done.contains(&tasks[task])).collect();
        self.pupil_mut(id)?.done.extend(places);
        Ok(())
    }
}
