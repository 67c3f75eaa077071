//! The games in a text that a player opens in the page: records, links and hand-in words, a table
//! of records such as a tournament's, or a file of Dabble's.
//!
//! ```
//! use gridplay::open::{Source, games_in};
//!
//! let table = "game,player1,player2,record\n7,Ada,Bo,dots 1x1 b1 a2\n";
//! let game = games_in(table.to_owned())?.next().unwrap()?;
//!
//! assert_eq!((game.number, game.names), (Some(7), ["Ada", "Bo"].map(String::from)));
//! assert_eq!(game.source, Source::Record("dots 1x1 b1 a2".to_owned()));
//! # Ok::<(), gridplay::open::OpenError>(())
//! ```
//!
//! This is small enough for the player's page. `handin` reads far more, to mark it.

mod prose;
mod table;

use crate::dots::dabble;
pub use crate::dots::dabble::{DabbleError, DabbleFault};
use crate::homework::WordError;

/// The most bytes in a table of records.
pub const LARGEST_TABLE: usize = 128 << 20;

/// The most bytes in any other text.
pub const LARGEST_TEXT: usize = 1 << 20;

/// A game, and what its text says about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FoundGame {
    /// The game itself.
    pub source: Source,
    /// Its number in a table.
    pub number: Option<usize>,
    /// Player 1's and Player 2's. An empty one is not known.
    pub names: [String; 2],
    /// Who forfeited it and why, or who handed it in.
    pub note: String,
}

/// A game as it was written. It is not replayed here, because a table may hold very many.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// A record.
    Record(String),
    /// The settings of a link, from its `#` on. The page reads them as if it had been followed.
    Link(String),
}

/// Why a text, or one game in it, can't be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum OpenError {
    #[error("a table is at most {} MiB, and other text {} MiB", LARGEST_TABLE >> 20, LARGEST_TEXT >> 20)]
    TooLarge,
    #[error("this is not plain text: save it as text or CSV first")]
    NotText,
    #[error(transparent)]
    Dabble(#[from] DabbleError),
    #[error(transparent)]
    HandIn(#[from] WordError),
}

/// The games in a text, in order.
pub type Games = Box<dyn Iterator<Item = Result<FoundGame, OpenError>>>;

/// The games in `text`, if it has any. A table is read only as far as its games are asked for.
pub fn games_in(text: String) -> Result<Games, OpenError> {
    if text.contains('\0') {
        return Err(OpenError::NotText);
    }
    let header = table::find_header(&text);
    if text.len() > if header.is_some() { LARGEST_TABLE } else { LARGEST_TEXT } {
        return Err(OpenError::TooLarge);
    }
    if let Some(header) = header {
        return Ok(Box::new(header.games(text).map(Ok)));
    }
    // Old Macs end a line with a carriage return alone.
    let text = if text.contains('\n') { text } else { text.replace('\r', "\n") };
    let text = text.trim_start_matches('\u{feff}');
    let games = match dabble::read(text) {
        Some(record) => vec![Ok(Source::Record(record?).into())],
        None => prose::games(text),
    };
    Ok(Box::new(games.into_iter()))
}

impl From<Source> for FoundGame {
    fn from(source: Source) -> FoundGame {
        FoundGame { source, number: None, names: Default::default(), note: String::new() }
    }
}
