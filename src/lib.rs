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
//! | [`game`], [`notation`], [`seed`] | What all games share: players, sizes, repeatable chance. |
//! | [`maxit`], [`dots`] | The rules of one game each. |
//! | [`record`] | A game of either kind, to and from text. |
//! | [`engine`] | Computer players and analysis. |
//! | [`session`], `screen` | A game being played: seats, undo and redo; its look in a terminal. |
//! | [`handin`] | The games in a file that a student saved, each with its verdict. |
//! | `wasm`, `server`, `cli` | The page's, the network's and the terminal's way in. |

pub mod game;
pub mod notation;
pub mod seed;

pub mod dots;
pub mod maxit;

#[cfg(target_arch = "wasm32")]
mod problem;
pub mod record;

pub mod engine;

mod screen;
pub mod session;

#[cfg(target_arch = "wasm32")]
mod wasm;

pub mod handin;

#[cfg(feature = "cli")]
pub mod cli;
#[cfg(feature = "server")]
pub mod server;

pub use game::{ByPlayer, Game, IllegalMove, Outcome, Player};
pub use record::{Move, Position, Record, RecordError, Setup};
pub use seed::Seed;
pub use session::{Seat, Session};
