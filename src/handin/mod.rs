//! Hand-ins: the games in a file, however it was saved, each with its verdict.
//!
//! ```
//! let file = "Ada\r\nhttps://example.org/#game=maxit+4%2C9+1%2C2+1%2C1\r\n";
//! let rows: Vec<_> = gridplay::handin::check(file.bytes()).collect();
//!
//! let cells = ["ada.txt", "2", "ok", "maxit 4,9 1,2 1,1", "9", "4", "1", "", "Ada"];
//! assert_eq!(rows[0].cells("ada.txt"), cells);
//! ```
//!
//! A file flows through these modules, and only a few of its lines are held at a time.
//!
//! | module | job |
//! | --- | --- |
//! | `text` | Bytes become clean lines, whatever the encoding. |
//! | `finder` | Decides what each line begins, and gives each game its label. |
//! | `written` | Finds records and links among other words, cells and lines. |
//! | `capture` | Marks a terminal session of someone's own MaxIt program. |
//! | `problem`, `fault` | What can be wrong with a file or a game, and with such a session. |
//! | `row`, `csv` | The verdicts, as a table. |

mod capture;
mod csv;
pub(crate) mod fault;
mod finder;
pub(crate) mod problem;
mod row;
mod text;
mod written;

use std::iter;

pub use csv::csv_line;
pub use problem::LARGEST_FILE;
#[cfg(feature = "cli")]
pub(crate) use row::result_cell;
pub use row::{HEADER, Row};

use finder::Finder;
use problem::Problem;

/// A row for each game in a file, in order. A file that has none gets one row, which says so.
pub fn check<'a>(bytes: impl Iterator<Item = u8> + 'a) -> impl Iterator<Item = Row> + 'a {
    let (mut finder, mut if_none) = match text::lines(Box::new(bytes)) {
        Ok(lines) => (Some(Finder::new(lines)), Some(Problem::NoGame)),
        Err(cause) => (None, Some(cause)),
    };
    iter::from_fn(move || {
        let problem = if_none.take();
        finder.as_mut().and_then(Finder::next).or_else(|| problem.map(Row::without_game))
    })
}
