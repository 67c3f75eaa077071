//! Marks hand-ins one at a time, as they reach a server.

use std::time::Duration;

use super::Verdict;
use super::column::Column;
use crate::engine::{Solver, system_clock};
use crate::homework::{Assignment, HandIn, Task};

/// The most that the solver may take. It is given back after every hand-in.
const SOLVER_MEMORY: usize = 64 << 20;

/// Remembers best play in the latest assignment's puzzles, so that a class's are solved once.
#[derive(Default)]
pub struct Marker {
    assignment: Assignment,
    /// One for each task.
    columns: Vec<Column>,
}

impl Marker {
    /// The tasks that `hand_in` has done, of those whose places are `wanted`, unless marking them
    /// takes longer than `time`.
    pub fn done(
        &mut self,
        hand_in: &HandIn,
        wanted: &[usize],
        time: Duration,
    ) -> Option<Vec<Task>> {
        let mut solver = Solver::new(SOLVER_MEMORY, system_clock);
        let stop_at = system_clock().saturating_add(time);
        if self.assignment != *hand_in.assignment() {
            self.assignment = hand_in.assignment().clone();
            self.columns = self.assignment.tasks().iter().cloned().map(Column::new).collect();
        }
        let mut done = Vec::new();
        for (place, column) in self.columns.iter_mut().enumerate() {
            let attempt = hand_in.attempts().iter().find(|attempt| attempt.task == place);
            while column.verdicts.is_empty() {
                if system_clock() >= stop_at {
                    column.abandon();
                    return None;
                }
                column.step(attempt.filter(|_| wanted.contains(&place)), &mut solver, stop_at);
            }
            if column.verdicts.pop() == Some(Verdict::Done) {
                done.push(self.assignment.tasks()[place].clone());
            }
        }
        Some(done)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Game;
    use crate::homework::Attempt;
    use crate::record::Record;
    use crate::seed::Seed;

    #[test]
    fn a_hand_in_that_ran_out_of_time_leaves_the_next_to_be_marked_from_its_start() {
        let hand_in = |game: &Record| {
            let mut hand_in = HandIn::new("", "puzzle dots 9x9".parse().unwrap()).unwrap();
            hand_in.add(Attempt { task: 0, seed: Seed(1), rounds: vec![game.clone()] }).unwrap();
            hand_in
        };
        let mut game: Record = "dots 9x9".parse().unwrap();
        for line in game.legal_moves().collect::<Vec<_>>() {
            game.play(line).unwrap();
        }
        let mut marker = Marker::default();
        assert_eq!(marker.done(&hand_in(&game), &[0], Duration::from_millis(50)), None);
        let unfinished = hand_in(&game.truncated(3));
        assert_eq!(marker.done(&unfinished, &[0], Duration::from_secs(10)), Some(Vec::new()));
    }
}
