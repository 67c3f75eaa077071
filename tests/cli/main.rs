//! The real `gridplay` binary, run as people and their scripts run it.
#![cfg(all(feature = "cli", unix))]

mod archives;
mod bots;
mod check;
mod contests;
mod given_lines;
mod mark;
mod play;
mod programs;
mod run;
mod solve;
mod starters;
mod terminal;
