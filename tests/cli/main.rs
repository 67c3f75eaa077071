//! The real `gridplay` binary, run as people and their scripts run it.
#![cfg(all(feature = "cli", unix))]

mod archives;
mod bots;
mod check;
mod contests;
mod folder;
mod formats;
mod given_lines;
mod interruptions;
mod mark;
mod play;
mod processes;
mod programs;
mod resume;
mod run;
mod solve;
mod starters;
mod terminal;
