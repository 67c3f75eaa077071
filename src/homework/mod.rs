//! Homework: the tasks that a teacher sets, and the word that a student hands in.
//!
//! ```
//! use gridplay::Seed;
//! use gridplay::homework::{Attempt, HandIn};
//!
//! let mut hand_in = HandIn::new("Zoë", "puzzle maxit 9,8/1,2".parse()?)?;
//! let rounds = vec!["maxit 9,8/1,2 1,1 1,2".parse()?];
//! hand_in.add(Attempt { task: 0, seed: Seed(1), rounds })?;
//!
//! let mail = format!("Here is my homework: {} Thanks!", hand_in.word()?);
//! assert_eq!(mail.parse::<HandIn>()?, hand_in);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod hand_in;
mod task;
mod word;

pub use hand_in::{Attempt, HandIn, HandInError, LONGEST_NAME};
pub use task::{Assignment, AssignmentError, LONGEST_ASSIGNMENT, MOST_TASKS, Task, TaskError};
pub use word::{FoundWord, LONGEST_WORD, WordError, find_words, may_continue_word, may_start_word};
