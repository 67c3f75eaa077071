//! How one student did on one task.

use crate::game::{Game, Player};
use crate::homework::{Attempt, Task};

/// What replaying an attempt showed. A margin is the student's, at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "code", rename_all = "camelCase"),
    tsify(rename = "TaskVerdict")
)]
pub enum Verdict {
    #[display("done")]
    Done,
    #[display("not tried")]
    NotTried,
    #[display("not finished")]
    Unfinished,
    #[display("the goal was missed: the margin is {margin} and best play gives {goal}")]
    Missed { margin: i32, goal: i32 },
    #[display("not won: the margin is {margin}")]
    NotWon { margin: i32 },
    #[display("the board is not the task's")]
    WrongBoard,
    #[display("the computer would not make move {number} of round {round}")]
    WrongMove { round: usize, number: usize },
    #[display("the solver could not prove this puzzle in time")]
    Unproved,
}

impl Verdict {
    /// What rules `attempt` out without asking the computer anything, if something does.
    pub(super) fn of_a_plain_failure(task: &Task, attempt: &Attempt) -> Option<Verdict> {
        let (start, rounds) = (task.start(attempt.seed), &attempt.rounds);
        let expected_rounds = if task.is_match() { 2 } else { 1 };
        if rounds.len() > expected_rounds || !rounds.iter().all(|round| round.continues(&start)) {
            return Some(Verdict::WrongBoard);
        }
        if rounds.len() < expected_rounds || rounds.iter().any(|round| round.turn().is_some()) {
            return Some(Verdict::Unfinished);
        }
        let margins =
            rounds.iter().zip(Player::BOTH).map(|(round, seat)| round.scores().margin(seat));
        let margin = margins.sum();
        (matches!(task, Task::Beat { .. }) && margin <= 0).then_some(Verdict::NotWon { margin })
    }
}
