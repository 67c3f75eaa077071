//! One student's marks, and their cells in the table.

use super::Verdict;
use crate::handin::problem::Problem;
use crate::homework::HandIn;

/// A student, or something that was handed in and can't be given to one.
pub struct MarkRow<'a> {
    /// As the class list has it, or else as the student gave it.
    pub(crate) name: String,
    /// Where the best hand-in is, or else the first thing that was found.
    pub(crate) file: &'a str,
    pub(crate) best: Option<Work<'a>>,
    /// The different hand-ins for this assignment under this name.
    pub(crate) hand_ins: Vec<&'a HandIn>,
    pub(crate) notes: Vec<Note>,
    out_of: usize,
}

/// A hand-in with a verdict for each task.
pub struct Work<'a> {
    pub hand_in: &'a HandIn,
    pub verdicts: Vec<Verdict>,
}

/// What a teacher should know of a row, besides its tasks.
#[derive(Clone, Debug, PartialEq, Eq, derive_more::Display)]
pub enum Note {
    #[display("nothing was handed in")]
    Absent,
    #[display("the hand-in has no name")]
    NoName,
    #[display("this name is not on the class list")]
    NotListed,
    #[display("a hand-in's name fits more than one student on the class list")]
    Ambiguous,
    #[display("a hand-in is damaged: part of it is missing or was changed")]
    Damaged,
    #[display("a hand-in is for another assignment")]
    OtherAssignment,
    #[display("a hand-in is for a game outside any assignment")]
    NotHomework,
    #[display("there is no hand-in in this file: one starts with gridplay1")]
    NoWord,
    #[display("{_0}")]
    Unreadable(Problem),
}

impl Work<'_> {
    fn mark(&self) -> usize {
        self.verdicts.iter().filter(|&&verdict| verdict == Verdict::Done).count()
    }
}

impl<'a> MarkRow<'a> {
    pub(super) fn new(name: &str, out_of: usize) -> MarkRow<'a> {
        let (hand_ins, notes) = (Vec::new(), Vec::new());
        MarkRow { name: name.to_owned(), file: "", best: None, hand_ins, notes, out_of }
    }

    pub(super) fn note(&mut self, note: Note) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// Takes something that was found under this name. Of equal marks the first stands.
    pub(super) fn add(&mut self, file: &'a str, work: Result<Work<'a>, Note>) {
        if self.file.is_empty() {
            self.file = file;
        }
        let work = match work {
            Ok(work) => work,
            Err(note) => return self.note(note),
        };
        if self.hand_ins.iter().all(|seen| seen.attempts() != work.hand_in.attempts()) {
            self.hand_ins.push(work.hand_in);
        }
        if self.best.as_ref().is_none_or(|best| work.mark() > best.mark()) {
            (self.file, self.best) = (file, Some(work));
        }
    }

    /// The number of tasks that are done.
    pub fn mark(&self) -> usize {
        self.best.as_ref().map_or(0, Work::mark)
    }

    /// Whether the mark may be wrong, or someone else's, until the teacher has looked into it.
    pub fn is_in_doubt(&self) -> bool {
        self.notes.iter().any(|note| *note != Note::Absent)
            || self.verdicts().contains(&Verdict::Unproved)
    }

    /// There are none without a hand-in.
    pub(crate) fn verdicts(&self) -> &[Verdict] {
        self.best.as_ref().map_or(&[], |best| &best.verdicts)
    }

    /// Its cells in the [CSV](super::Gradebook::csv).
    pub fn cells(&self) -> Vec<String> {
        let failures = (1..).zip(self.verdicts()).filter(|(_, verdict)| **verdict != Verdict::Done);
        let failures = failures.map(|(number, verdict)| format!("task {number}: {verdict}"));
        let problems: Vec<String> =
            self.notes.iter().map(Note::to_string).chain(failures).collect();

        let is_done = |task| self.verdicts().get(task) == Some(&Verdict::Done);
        let tasks = (0..self.out_of).map(|task| u8::from(is_done(task)).to_string());
        let [mark, out_of] = [self.mark(), self.out_of].map(|number| number.to_string());
        let first = [self.name.clone(), mark, out_of, problems.join("; "), self.file.to_owned()];
        first.into_iter().chain(tasks).chain([self.hand_ins.len().to_string()]).collect()
    }
}
