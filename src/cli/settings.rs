//! The options that several commands share.

use std::ffi::OsString;
use std::time::Duration;

use super::Stop;
use crate::engine::{Solver, system_clock};
use crate::record::Setup;
use crate::seed::Seed;

/// The `game` setting, as words of the command line.
#[derive(clap::Args)]
pub struct GameWords {
    /// A record, or its start: maxit, maxit 6x4, maxit-classic, dots, dots 4x3
    #[arg(value_name = "GAME", default_value = "maxit", allow_negative_numbers = true)]
    words: Vec<String>,

    /// The same as one option
    #[arg(long, conflicts_with = "words")]
    game: Option<String>,
}

impl GameWords {
    /// Reads the setting.
    pub fn setup(&self) -> Result<Setup, Stop> {
        self.game.clone().unwrap_or_else(|| self.words.join(" ")).parse().map_err(Stop::because)
    }
}

/// Keeps a board such as `-2,4/*,1` from being read as an option, by a space that records ignore.
pub fn escape_board(word: OsString) -> OsString {
    match word.as_encoded_bytes() {
        [b'-', b'0'..=b'9', rest @ ..] if rest.contains(&b',') || rest.contains(&b'/') => {
            [OsString::from(" "), word].into_iter().collect()
        }
        _ => word,
    }
}

/// The `seed` setting.
#[derive(clap::Args)]
pub struct SeedOption {
    /// Fixes the deal and the computer's choices [default: from the system's randomness]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<Seed>,
}

impl SeedOption {
    /// Takes `seed` unless one was given.
    pub fn default_to(&mut self, seed: Option<Seed>) {
        self.seed = self.seed.or(seed);
    }

    /// The seed that was given, or else a fresh one.
    pub fn seed(&self) -> Result<Seed, Stop> {
        self.seed.map_or_else(Seed::fresh, Ok).map_err(Stop::because)
    }
}

/// The memory of one solver.
#[derive(Clone, Copy, clap::Args)]
pub struct Memory {
    /// Megabytes that each solver may use
    #[arg(long = "memory", value_name = "MB", default_value_t = Memory::DEFAULT)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=65_536))]
    megabytes: u32,
}

impl Memory {
    const DEFAULT: u32 = (Solver::DEFAULT_MEMORY >> 20) as u32;

    /// A solver that keeps within it.
    pub fn solver(self) -> Solver {
        Solver::new((self.megabytes as usize).saturating_mul(1 << 20), system_clock)
    }
}

/// What a computer player may spend on a move.
#[derive(Clone, Copy, clap::Args)]
pub struct MoveLimits {
    /// Seconds that solver or a cmd: player may take for a move
    #[arg(long, value_name = "SECONDS", default_value = MoveLimits::TIME, value_parser = seconds)]
    pub time: Duration,

    /// Seconds more for the first move of a cmd: player, whose program has to start
    #[arg(long, value_name = "SECONDS", default_value = MoveLimits::STARTUP, value_parser = seconds)]
    pub startup: Duration,

    #[command(flatten)]
    pub memory: Memory,
}

impl MoveLimits {
    const TIME: &str = "1";
    const STARTUP: &str = "5";

    /// The options that give these limits, without those that say what is the default anyway.
    pub fn words(&self) -> Vec<String> {
        let defaults = [MoveLimits::TIME, MoveLimits::STARTUP, &Memory::DEFAULT.to_string()];
        let changed = self.values().into_iter().zip(defaults);
        changed
            .filter(|((_, value), default)| value != default)
            .flat_map(|((option, value), _)| [format!("--{option}"), value])
            .collect()
    }

    /// The name of each option, with its value.
    pub fn values(&self) -> [(&'static str, String); 3] {
        [
            ("time", self.time.as_secs_f64().to_string()),
            ("startup", self.startup.as_secs_f64().to_string()),
            ("memory", self.memory.megabytes.to_string()),
        ]
    }
}

/// Reads a time, such as `0.5`.
pub fn seconds(text: &str) -> Result<Duration, String> {
    const SHORTEST: f64 = 0.001;
    const LONGEST: f64 = 86_400.0;
    let seconds = text.trim().parse().ok().filter(|seconds| (SHORTEST..=LONGEST).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or(format!("a time is a number of seconds from {SHORTEST} to {LONGEST}, like 0.5"))
}
