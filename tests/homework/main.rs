//! Tasks, hand-in words and marks.

mod class_lists;
mod marks;
mod plain_check;
mod support;
mod tasks;
mod words;
