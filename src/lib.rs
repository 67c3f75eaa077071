//! MaxIt and Dots (dots and boxes): the rules, a one-line record of a game, and computer players.
//!
//! ```
//! use gridplay::{Game, Player, Record};
//!
//! let mut game: Record = "dots 1x1 b1 a2 c2".parse()?;
//! game.play("b3".parse()?)?;
//!
//! assert_eq!(game.scores()[Player::Two], 1);
//! assert_eq!(game.to_string(), "dots 1x1 b1 a2 c2 b3");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Each module imports only from the rows above its own.
//!
//! | modules | job |
//! | --- | --- |
//! | [`game`], [`notation`], [`seed`], `terminal_text` | What all games share, and the traits that each implements. |
//! | [`maxit`], [`dots`] | One game each: its rules, its deal, and its look in a terminal and the page. |
//! | [`record`], `problem` | Any of the games, to and from text; errors as the page gets them. |
//! | [`engine`] | Computer players and analysis, with a folder for each game's search. |
//! | `documents` | The text or the table in a file, however it was saved. |
//! | [`session`], [`homework`] | A game being played, with undo and redo; tasks, and the word that hands them in. |
//! | [`open`] | The games in a text that a player opens in the page. |
//! | [`handin`] | The games in a file that a student saved, each with its verdict. |
//! | [`marking`], `pairing` | A class's marks, from its hand-in words; who plays whom in a tournament. |
//! | `wasm`, `server`, `cli` | The page's, the network's and the terminal's way in. |

pub mod game;
pub mod notation;
pub mod seed;
mod terminal_text;

pub mod dots;
pub mod maxit;

#[cfg(target_arch = "wasm32")]
mod problem;
pub mod record;

pub mod engine;

pub mod homework;
pub mod open;
pub mod session;

#[cfg(target_arch = "wasm32")]
mod wasm;

mod documents;
pub mod handin;
pub mod marking;

#[cfg(feature = "cli")]
mod pairing;

#[cfg(feature = "cli")]
pub mod cli;
#[cfg(feature = "server")]
pub mod server;

pub use game::{ByPlayer, Game, IllegalMove, Outcome, Player};
pub use record::{Move, Position, Record, RecordError, Setup};
pub use seed::Seed;
pub use session::{Seat, Session};
