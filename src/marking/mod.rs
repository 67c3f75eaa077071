//! Marks for a class, from the hand-in words in any files.
//!
//! ```
//! use gridplay::Seed;
//! use gridplay::engine::{Solver, system_clock};
//! use gridplay::homework::{Assignment, Attempt, HandIn};
//! use gridplay::marking::Gradebook;
//!
//! let assignment: Assignment = "puzzle maxit 4,9".parse()?;
//! let mut hand_in = HandIn::new("Zoë", assignment.clone())?;
//! hand_in.add(Attempt { task: 0, seed: Seed(1), rounds: vec!["maxit 4,9 1,2 1,1".parse()?] })?;
//!
//! let mut book = Gradebook::default();
//! book.set_assignment(assignment);
//! book.add_file("mail.txt", hand_in.word()?.as_bytes());
//! let book = Solver::new(Solver::DEFAULT_MEMORY, system_clock).finish(book);
//!
//! assert_eq!(book.rows(None)[0].cells(), ["Zoë", "1", "1", "", "mail.txt", "1", "1"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | module | job |
//! | --- | --- |
//! | `inbox` | Reads the words out of files. |
//! | `column` | Gives each attempt at one task its `verdict`, by `best_play` or by `replay`. |
//! | `roster` | Reads a class list, and finds a name in it. |
//! | `students` | Gathers each student's hand-ins into one `row`. |
//! | `gradebook` | Holds all of that, and does the work in slices. |
//! | `marker` | Marks one hand-in at a time, for a class on a server. |

mod best_play;
mod column;
mod gradebook;
mod inbox;
#[cfg(feature = "server")]
mod marker;
mod replay;
mod roster;
pub(crate) mod row;
mod students;
pub(crate) mod verdict;

pub use gradebook::Gradebook;
#[cfg(feature = "server")]
pub(crate) use marker::Marker;
#[cfg(feature = "server")]
pub(crate) use roster::name;
pub use roster::{MOST_STUDENTS, Roster, RosterError};
pub use row::MarkRow;

use crate::handin::link_setting;
use crate::homework::{Assignment, AssignmentError};
use verdict::Verdict;

/// Reads the `tasks` setting, or a link that holds it.
pub fn read_assignment(text: &str) -> Result<Assignment, AssignmentError> {
    link_setting(text.trim(), "tasks").as_deref().unwrap_or(text).parse()
}
