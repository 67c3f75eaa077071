//! Many games between computer players: what `match` and `tournament` have in common.
//!
//! The first seat is worth a lot, so games come in pairs: the same start, with the seats swapped.
//!
//! | module | job |
//! | --- | --- |
//! | `schedule` | Lists the games of each round. |
//! | `workers`, `game` | Play several games at once, and each of them. |
//! | `referee` | Has a game played again if the machine may have spoilt it. |
//! | `tally` | Adds up one entrant's results. |
//! | `records` | Keeps the games in a file, and reads them back. |
//! | `progress` | Puts these together. |

mod game;
mod progress;
mod records;
mod referee;
mod schedule;
mod tally;
mod workers;

use std::sync::Arc;

pub use game::{ContestGame, Entrant};
pub use progress::Progress;
pub use records::SavedGames;
pub use referee::{cores, jobs};
pub use schedule::Format;
pub use tally::Tally;
pub use workers::BotErrors;

use super::Stop;
use super::settings::{GameWords, MoveLimits, SeedOption};
use crate::record::Setup;
use crate::seed::Seed;

/// The options that say what is played.
#[derive(clap::Args)]
pub struct ContestOptions {
    #[command(flatten)]
    game: GameWords,

    /// Games between two players, in pairs on the same board with the seats swapped
    #[arg(long, value_name = "N", default_value_t = 100)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,

    /// Random moves that open each game, the same for both games of a pair
    #[arg(long, value_name = "MOVES", default_value_t = 0)]
    opening: usize,

    #[command(flatten)]
    pub seed_option: SeedOption,

    #[command(flatten)]
    limits: MoveLimits,

    /// The page that the links in the records open; the default is that of gridplay serve
    #[arg(long, value_name = "URL", default_value = "http://127.0.0.1:8080/")]
    #[arg(value_parser = records::page_address)]
    page: String,
}

/// Who plays, and under which settings.
pub struct Contest {
    /// The seed of the first pair of games.
    pub seed: Seed,
    /// In a gauntlet, the opponents come last.
    pub entrants: Arc<[Entrant]>,
    format: Format,
    options: ContestOptions,
    setup: Setup,
}

impl Contest {
    /// Reads the options.
    pub fn new(
        options: ContestOptions,
        entrants: Vec<Entrant>,
        format: Format,
    ) -> Result<Contest, Stop> {
        Ok(Contest {
            seed: options.seed_option.seed()?,
            setup: options.game.setup()?,
            entrants: entrants.into(),
            format,
            options,
        })
    }

    /// How many games there are in all.
    pub fn games(&self) -> u64 {
        self.format.meetings(self.entrants.len()) as u64 * u64::from(self.options.games)
    }
}
