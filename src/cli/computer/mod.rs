//! Players that aren't people: the built-in levels, and programs that speak the bot protocol.

mod process;
mod program;

use std::str::FromStr;
use std::time::Duration;
use std::{fmt, io};

#[cfg(unix)]
pub use process::supervisor;
pub use process::{Errors, Process, end_all_programs, on_interrupt};
pub use program::Forfeit;

use super::settings::MoveLimits;
use crate::engine::{Choice, Opponent, Solver};
use crate::notation::quoted;
use crate::record::{Move, Record};
use crate::seed::Seed;
use program::Program;

/// Chooses one side's moves in a game.
pub trait Computer {
    /// A legal move in `record`, which isn't over.
    fn choose(&mut self, record: &Record) -> Result<Move, NoMove>;
}

/// Why a computer has not moved.
#[derive(Debug, derive_more::From)]
pub enum NoMove {
    /// By its own fault.
    Forfeit(Forfeit),
    /// The system refused the referee a process, a thread or a pipe, which says nothing of the bot.
    Referee(io::Error),
}

/// A computer player as the command line names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Bot {
    /// One of ours.
    Level(Opponent),
    /// `cmd:COMMAND`. Only a command line can name one: a link or a room never runs a program.
    Command(String),
}

impl Bot {
    /// Gets ready for one game, knowing nothing of any other.
    pub fn seat(&self, seed: Seed, limits: MoveLimits, errors: Errors) -> Box<dyn Computer> {
        match self {
            Bot::Level(level) => Box::new(BuiltIn::new(*level, seed, limits)),
            Bot::Command(command) => Box::new(Program::new(command, limits, errors)),
        }
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Bot::Level(level) => level.fmt(f),
            Bot::Command(command) => write!(f, "cmd:{command}"),
        }
    }
}

impl FromStr for Bot {
    type Err = String;

    fn from_str(text: &str) -> Result<Bot, String> {
        match text.strip_prefix("cmd:") {
            Some(command) if command.trim().is_empty() => {
                Err("the command is missing: write it like 'cmd:python3 bot.py'".to_owned())
            }
            Some(command) => Ok(Bot::Command(command.to_owned())),
            None => level(text).map(Bot::Level).map_err(|choices| choices + ", or cmd:COMMAND"),
        }
    }
}

/// Reads the name of a level.
pub fn level(text: &str) -> Result<Opponent, String> {
    let levels = Opponent::choices();
    Opponent::named(text)
        .ok_or(format!("{} is not a computer player: choose from {levels}", quoted(text)))
}

/// A level at play.
pub struct BuiltIn {
    level: Opponent,
    seed: Seed,
    time: Duration,
    solver: Solver,
}

impl BuiltIn {
    /// A player whose choices follow from `seed`.
    pub fn new(level: Opponent, seed: Seed, limits: MoveLimits) -> BuiltIn {
        BuiltIn { level, seed, time: limits.time, solver: limits.memory.solver() }
    }

    /// Its move, or `None` once the game is over.
    pub fn reply(&mut self, record: &Record) -> Option<Move> {
        self.solver.finish(Choice::by(record, self.level, self.seed, self.time)).analysis().best
    }
}

impl Computer for BuiltIn {
    fn choose(&mut self, record: &Record) -> Result<Move, NoMove> {
        Ok(self.reply(record).expect("every level has a move until the game is over"))
    }
}
