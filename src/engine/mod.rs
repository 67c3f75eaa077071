//! Computer players and analysis.
//!
//! A [`Solver`] does [`Job`]s, in one call or in slices: a [`Question`] about one position, a
//! [`Choice`] of move by an [`Opponent`], the [`Values`] of all moves, the [`Review`] of a game,
//! a [`Daily`] puzzle, or the [`Trace`] of a search.
//! Each game's folder gives it a `Strategy`: a gain for `greedy`, an estimate for `minimax`, and a
//! [`Search`].
//!
//! To learn how a computer plays, read `greedy.rs`, then `minimax.rs`, then `maxit/`.

mod choice;
mod daily;
mod date;
pub mod dots;
mod greedy;
mod ladder;
pub(crate) mod lessons;
mod level;
mod maxit;
mod memory;
mod minimax;
mod opponent;
mod question;
mod ranking;
mod review;
mod solver;
mod threads;
mod trace;
mod trap;
mod turn;
mod values;

pub use crate::dots::chains::{Chain, chains};
pub use crate::game::rung::Rung;
pub use crate::game::search::{Analysis, Search, Timer};
pub use choice::Choice;
pub use daily::{Daily, DailyPuzzle};
pub use date::{Date, NotADate};
pub use greedy::greedy_moves;
pub use lessons::{Lesson, lessons};
pub use level::{Level, random_move};
pub use minimax::Switches;
pub use opponent::{Opponent, repeatable_move};
pub use question::Question;
pub use review::{Cost, Review, Standing};
#[cfg(not(target_arch = "wasm32"))]
pub use solver::system_clock;
pub use solver::{Clock, Job, Solver};
pub use trace::{GameTree, SearchStep, Trace};
pub use values::{MoveValue, Values};
