//! The `tasks` setting: `look-behind;puzzle maxit 9,8/1,2;beat level4 dots 4x4`.

use std::fmt;
use std::str::FromStr;

use crate::engine::Opponent;
use crate::engine::lessons::puzzles;
use crate::game::{Game, Player};
use crate::notation::quoted;
use crate::record::{Record, RecordError, Setup};
use crate::seed::Seed;

/// The most tasks in an assignment.
pub const MOST_TASKS: usize = 20;

/// The most bytes in the `tasks` setting.
pub const LONGEST_ASSIGNMENT: usize = 16 * 1024;

/// One thing for a student to do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Task {
    /// Reach the goal of one of the course's lessons, against the solver.
    Lesson {
        /// The lesson's id.
        id: &'static str,
        /// Its position, in which the student is to move.
        record: Record,
        /// The final margin to reach.
        goal: i32,
    },
    /// Reach the margin of best play from this position, against the solver.
    Puzzle(Record),
    /// Win as Player 1, or over both rounds if the task [is a match](Task::is_match).
    Beat {
        /// Any but the solver, whose moves could not be checked.
        opponent: Opponent,
        /// The board, or the size that the student's seed deals.
        game: Setup,
    },
}

/// Why some text is not a task.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum TaskError {
    #[error("a task is a lesson's id, puzzle RECORD, or beat LEVEL GAME")]
    Unknown,
    #[error("{} is not a level to beat: choose level1 to level10, random, greedy or minimax", quoted(.0))]
    Level(String),
    #[error("the game is over")]
    GameOver,
    #[error(transparent)]
    Record(#[from] RecordError),
}

impl Task {
    /// The position that a student with this seed starts from.
    pub fn start(&self, seed: Seed) -> Record {
        match self {
            Task::Lesson { record, .. } | Task::Puzzle(record) => record.clone(),
            Task::Beat { game, .. } => game.start(seed),
        }
    }

    /// The student's side, or in a match that of the first round.
    pub(crate) fn students_seat(&self) -> Option<Player> {
        match self {
            Task::Lesson { record, .. } | Task::Puzzle(record) => record.turn(),
            Task::Beat { .. } => Some(Player::One),
        }
    }

    /// Whether the student plays the board from each seat in turn, because a deal may favour one.
    pub fn is_match(&self) -> bool {
        matches!(self, Task::Beat { .. })
            && self.start(Seed(0)).position().kind().variant().is_dealt
    }
}

impl FromStr for Task {
    type Err = TaskError;

    fn from_str(text: &str) -> Result<Task, TaskError> {
        let (first, rest) = first_word(text);
        let task = if first.eq_ignore_ascii_case("puzzle") {
            Task::Puzzle(rest.parse()?)
        } else if first.eq_ignore_ascii_case("beat") {
            let (level, game) = first_word(rest);
            let opponent = Opponent::named(level).filter(|opponent| opponent.is_repeatable());
            let opponent = opponent.ok_or_else(|| TaskError::Level(level.to_owned()))?;
            Task::Beat { opponent, game: game.parse()? }
        } else {
            let lesson = puzzles().find(|lesson| lesson.id.eq_ignore_ascii_case(text.trim()));
            let lesson = lesson.ok_or(TaskError::Unknown)?;
            Task::Lesson { id: lesson.id, record: lesson.record.parse()?, goal: lesson.goal }
        };
        task.start(Seed(0)).turn().map(|_| task).ok_or(TaskError::GameOver)
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    text.split_once(char::is_whitespace).unwrap_or((text, ""))
}

impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Task::Lesson { id, .. } => f.write_str(id),
            Task::Puzzle(record) => write!(f, "puzzle {record}"),
            Task::Beat { opponent, game } => write!(f, "beat {opponent} {game}"),
        }
    }
}

/// Tasks in order. With none, it stands for a game that was not set as homework.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Assignment(Vec<Task>);

/// Why some text is not an assignment.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum AssignmentError {
    #[error("an assignment is at most {MOST_TASKS} tasks and {} KiB long", LONGEST_ASSIGNMENT / 1024)]
    TooLong,
    #[error("task {number}, {}: {cause}", quoted(.text))]
    Task { number: usize, text: String, cause: TaskError },
}

impl Assignment {
    /// The tasks.
    pub fn tasks(&self) -> &[Task] {
        &self.0
    }
}

impl FromStr for Assignment {
    type Err = AssignmentError;

    fn from_str(setting: &str) -> Result<Assignment, AssignmentError> {
        if setting.len() > LONGEST_ASSIGNMENT {
            return Err(AssignmentError::TooLong);
        }
        let mut tasks = Vec::new();
        for text in setting.split(';').map(str::trim).filter(|text| !text.is_empty()) {
            let number = tasks.len() + 1;
            if number > MOST_TASKS {
                return Err(AssignmentError::TooLong);
            }
            let named = |cause| AssignmentError::Task { number, text: text.to_owned(), cause };
            tasks.push(text.parse().map_err(named)?);
        }
        // A word holds the standard form, which may be longer than what was typed.
        let assignment = Assignment(tasks);
        let fits = assignment.to_string().len() <= LONGEST_ASSIGNMENT;
        fits.then_some(assignment).ok_or(AssignmentError::TooLong)
    }
}

impl fmt::Display for Assignment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        self.0
            .iter()
            .try_for_each(|task| write!(f, "{}{task}", std::mem::replace(&mut separator, ";")))
    }
}
