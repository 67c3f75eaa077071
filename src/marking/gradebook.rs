//! An assignment, what was handed in, and the verdicts so far.

use std::time::Duration;

use super::column::Column;
use super::inbox::Inbox;
use super::row::{MarkRow, Note, Work};
use super::{Roster, students};
use crate::documents::{self, Document};
use crate::engine::{Job, Solver};
use crate::handin::csv_line;
use crate::homework::{Assignment, HandIn};

/// The [`Job`] of marking a class. Files may be added at any time, and only they are then marked.
#[derive(Default)]
pub struct Gradebook {
    inbox: Inbox,
    assignment: Assignment,
    /// One for each task. Its verdicts are in the order of `to_mark`.
    columns: Vec<Column>,
    /// The places of the entries that are for this assignment, among the first `sorted`.
    to_mark: Vec<usize>,
    sorted: usize,
}

impl Gradebook {
    /// Marks all the files against these tasks from now on.
    pub fn set_assignment(&mut self, assignment: Assignment) {
        if assignment != self.assignment {
            let columns = assignment.tasks().iter().cloned().map(Column::new).collect();
            let inbox = std::mem::take(&mut self.inbox);
            *self = Gradebook { inbox, assignment, columns, ..Gradebook::default() };
        }
    }

    /// Adds the words in a file of any kind that [`check`](crate::handin::check) reads.
    pub fn add_file(&mut self, name: &str, bytes: &[u8]) {
        self.add_documents(documents::read(name, bytes));
    }

    pub(crate) fn add_documents(&mut self, documents: Vec<Document>) {
        self.inbox.add(documents);
    }

    /// Notes a file that the system can't open or read.
    #[cfg(feature = "cli")]
    pub(crate) fn add_unreadable(&mut self, file: String, cause: impl ToString) {
        self.inbox.add_unreadable(file, crate::handin::problem::Problem::System(cause.to_string()));
    }

    /// The assignment of each word that has been read, if it is for one.
    pub fn assignments_seen(&self) -> impl Iterator<Item = &Assignment> {
        let hand_ins = self.inbox.entries.iter().filter_map(|entry| entry.hand_in.as_ref().ok());
        hand_ins.map(HandIn::assignment).filter(|assignment| !assignment.tasks().is_empty())
    }

    /// How many verdicts there are, and how many the words that have been read need.
    pub fn progress(&self) -> (usize, usize) {
        let given = self.columns.iter().map(|column| column.verdicts.len()).sum();
        (given, self.to_mark.len() * self.columns.len())
    }

    /// These [`rows`](Gradebook::rows) under their header, as CSV.
    pub fn csv(&self, rows: &[MarkRow]) -> String {
        let tasks = (1..=self.columns.len()).map(|number| format!("task{number}"));
        let first = ["name", "mark", "out_of", "problem", "file"].map(String::from);
        let header = first.into_iter().chain(tasks).chain(["hand_ins".to_owned()]).collect();
        let lines = [header].into_iter().chain(rows.iter().map(MarkRow::cells));
        lines.map(|cells: Vec<String>| csv_line(&cells)).collect()
    }

    /// A row for each student, those of `roster` first. It has only what is marked so far.
    pub fn rows(&self, roster: Option<&Roster>) -> Vec<MarkRow<'_>> {
        let entries = self.inbox.entries[..self.sorted].iter().enumerate();
        let found = entries.filter_map(|(place, entry)| {
            let work = match (&entry.hand_in, self.to_mark.binary_search(&place)) {
                (Ok(hand_in), Ok(row)) => {
                    let verdicts =
                        self.columns.iter().map(|column| column.verdicts.get(row).copied());
                    Ok(Work { hand_in, verdicts: verdicts.collect::<Option<_>>()? })
                }
                (Ok(hand_in), _) if hand_in.assignment().tasks().is_empty() => {
                    Err(Note::NotHomework)
                }
                (Ok(_), _) => Err(Note::OtherAssignment),
                (Err(note), _) => Err(note.clone()),
            };
            Some((entry, work))
        });
        students::rows(found, roster, self.columns.len())
    }
}

impl Job for Gradebook {
    fn step(&mut self, solver: &mut Solver, pause_at: Duration) -> bool {
        if let Some(entry) = self.inbox.entries.get(self.sorted) {
            if entry.hand_in.as_ref().is_ok_and(|word| *word.assignment() == self.assignment) {
                self.to_mark.push(self.sorted);
            }
            self.sorted += 1;
            return false;
        }
        if !self.inbox.step() {
            return false;
        }
        // One task at a time, so that the solver's table stays full of that task's positions.
        for (task, column) in self.columns.iter_mut().enumerate() {
            if let Some(&place) = self.to_mark.get(column.verdicts.len()) {
                let mut attempts =
                    self.inbox.entries[place].hand_in.iter().flat_map(HandIn::attempts);
                column.step(attempts.find(|attempt| attempt.task == task), solver, pause_at);
                return false;
            }
        }
        true
    }
}
