//! What a student hands in: a name, the tasks, and the games played for them.

use super::{Assignment, LONGEST_WORD};
use crate::record::Record;
use crate::seed::Seed;

/// The most characters in a name, which is as many as a SCORM platform may give.
pub const LONGEST_NAME: usize = 255;

/// A student's work. It claims no result: marks come from replaying the games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandIn {
    name: String,
    assignment: Assignment,
    attempts: Vec<Attempt>,
}

/// The play for one task, finished or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// The task's place in the assignment, counted from 0. A game with no assignment has 0.
    pub task: usize,
    /// The seed of the deal and of the computer's choices, in every round.
    pub seed: Seed,
    /// One game, or a match's two. The student is Player 2 in the second.
    pub rounds: Vec<Record>,
}

/// Why a hand-in can't be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum HandInError {
    #[error("a name has at most {LONGEST_NAME} characters")]
    LongName,
    #[error("a hand-in holds one attempt at each of its tasks, of one game or two")]
    BadAttempt,
    #[error("a hand-in has at most {LONGEST_WORD} characters")]
    TooLong,
}

impl HandIn {
    /// A hand-in with no attempt yet. The name's spaces are tidied, and it may be empty.
    pub fn new(name: &str, assignment: Assignment) -> Result<HandIn, HandInError> {
        Ok(HandIn { name: tidy_name(name)?, assignment, attempts: Vec::new() })
    }

    /// Adds the attempt at a task that has none yet.
    pub fn add(&mut self, attempt: Attempt) -> Result<(), HandInError> {
        let is_a_task = attempt.task < self.assignment.tasks().len().max(1);
        let is_first = self.attempts.iter().all(|earlier| earlier.task != attempt.task);
        if !(is_a_task && is_first && matches!(attempt.rounds.len(), 1 | 2)) {
            return Err(HandInError::BadAttempt);
        }
        self.attempts.push(attempt);
        Ok(())
    }

    /// The name that the student gave.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The tasks that the student was given.
    pub fn assignment(&self) -> &Assignment {
        &self.assignment
    }

    /// The attempts, in the order that they were added.
    pub fn attempts(&self) -> &[Attempt] {
        &self.attempts
    }
}

/// `name` with single spaces in place of any white space and control characters.
pub(super) fn tidy_name(name: &str) -> Result<String, HandInError> {
    let mut tidy = String::new();
    for part in name.split(|c: char| c.is_whitespace() || c.is_control()) {
        if !tidy.is_empty() && !part.is_empty() {
            tidy.push(' ');
        }
        tidy.push_str(part);
    }
    if tidy.chars().nth(LONGEST_NAME).is_some() {
        return Err(HandInError::LongName);
    }
    Ok(tidy)
}
