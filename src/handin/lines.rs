//! The lines of a text, with a view of those to come.

use std::collections::VecDeque;

pub use crate::documents::Line;

/// Lines that can be looked at before they are taken.
pub struct Lines<'a> {
    ahead: VecDeque<Line>,
    source: Box<dyn Iterator<Item = Line> + 'a>,
}

impl<'a> Lines<'a> {
    /// Starts at the first line of `source`.
    pub fn new(source: impl Iterator<Item = Line> + 'a) -> Lines<'a> {
        Lines { ahead: VecDeque::new(), source: Box::new(source.fuse()) }
    }

    /// The line that comes after `skipped` others.
    pub fn peek(&mut self, skipped: usize) -> Option<&Line> {
        while self.ahead.len() <= skipped {
            self.ahead.push_back(self.source.next()?);
        }
        self.ahead.get(skipped)
    }

    /// Makes `line` the next.
    pub fn put_back(&mut self, line: Line) {
        self.ahead.push_front(line);
    }
}

impl Iterator for Lines<'_> {
    type Item = Line;

    fn next(&mut self) -> Option<Line> {
        self.ahead.pop_front().or_else(|| self.source.next())
    }
}
