//! Tasks, hand-in words and marks.

mod support;
mod tasks;
mod words;
