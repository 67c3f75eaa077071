//! From the bytes of a file to the lines that its author saw.

mod controls;
mod encoding;
mod html;

use std::collections::VecDeque;
use std::iter::{self, Peekable};

use super::problem::Problem;
use crate::record::LONGEST_RECORD;
use encoding::Bytes;

/// A line whose only white space is spaces and tabs, and that has no other control characters.
#[derive(Clone, Debug, Default)]
pub struct Line {
    /// As an editor counts them, from 1.
    pub number: usize,
    /// What it says; nothing if it is too long.
    pub text: String,
    /// Whether it was past the limit.
    pub is_too_long: bool,
}

impl Line {
    /// A line, or a part of one, within the limit.
    pub fn new(number: usize, text: &str) -> Line {
        Line { number, text: text.to_owned(), is_too_long: false }
    }
}

/// The lines that aren't blank, with a view of those to come.
pub struct Lines<'a> {
    ahead: VecDeque<Line>,
    source: Box<dyn Iterator<Item = Line> + 'a>,
}

impl<'a> Lines<'a> {
    /// Leaves out the blank lines of `source`.
    pub fn new(source: impl Iterator<Item = Line> + 'a) -> Lines<'a> {
        let source = source.filter(|line| line.is_too_long || !line.text.trim().is_empty());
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

/// Reads a file as text, unless its start shows that it is something else.
pub fn lines(bytes: Bytes<'_>) -> Result<Lines<'_>, Problem> {
    let (head, bytes) = with_head(bytes);
    let (head, bytes) = with_head(encoding::without_utf16(&head, bytes)?);
    let bytes = if html::is_html(&head) { html::without_markup(bytes) } else { bytes };
    let mut splitter = Splitter { bytes: bytes.peekable(), number: 1, has_line_feeds: false };
    Ok(Lines::new(iter::from_fn(move || splitter.next_line())))
}

/// A copy of the first bytes, and the whole stream.
fn with_head(mut bytes: Bytes<'_>) -> (Vec<u8>, Bytes<'_>) {
    let head: Vec<u8> = bytes.by_ref().take(64).collect();
    (head.clone(), Box::new(head.into_iter().chain(bytes)))
}

struct Splitter<'a> {
    bytes: Peekable<Bytes<'a>>,
    number: usize,
    has_line_feeds: bool,
}

impl Splitter<'_> {
    fn next_line(&mut self) -> Option<Line> {
        self.bytes.peek()?;
        let (mut bytes, mut is_too_long) = (Vec::new(), false);
        while let Some(byte) = self.bytes.next_if(|&byte| byte != b'\r' && byte != b'\n') {
            is_too_long = bytes.len() == LONGEST_RECORD;
            if !is_too_long {
                bytes.push(byte);
            }
        }
        let text = if is_too_long { String::new() } else { encoding::decoded(bytes) };
        let line = Line { number: self.number, text: controls::as_shown(text), is_too_long };
        self.skip_line_ending();
        Some(line)
    }

    /// A carriage return always ends a line. Terminals are sent many that editors don't count, so
    /// one only gets a new number in a file without line feeds.
    fn skip_line_ending(&mut self) {
        let mut returns = 0;
        while self.bytes.next_if_eq(&b'\r').is_some() {
            returns += 1;
        }
        if self.bytes.next_if_eq(&b'\n').is_some() {
            self.has_line_feeds = true;
            self.number += 1;
        } else if !self.has_line_feeds {
            self.number += returns;
        }
    }
}
