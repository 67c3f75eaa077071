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
//! The crate's `documents` module reads the file. These modules find and mark the games in it.
//!
//! | module | job |
//! | --- | --- |
//! | `prose`, `table` | Go through a text's `lines`, or a table's rows. |
//! | `written` | Finds records and links among other words. |
//! | `words` | Finds hand-in words. |
//! | `capture` | Marks a terminal session of someone's own MaxIt program. |
//! | `labels` | Decides whose each game is. |
//! | `problem`, `fault` | What can be wrong with a file or a game, and with such a session. |
//! | `row`, `csv` | The verdicts, as a table. |

mod capture;
mod csv;
pub(crate) mod fault;
mod labels;
mod lines;
pub(crate) mod problem;
mod prose;
mod row;
mod table;
pub(crate) mod words;
mod written;

pub use csv::csv_line;
#[cfg(feature = "cli")]
pub(crate) use row::result_cell;
pub use row::{HEADER, Row};
#[cfg(feature = "cli")]
pub(crate) use table::CONTEST_HEADER;
pub(crate) use written::link_setting;
// `check --run` reads a running program's lines as a captured session's are read.
#[cfg(feature = "cli")]
pub(crate) use {
    capture::marker::marks_column,
    capture::output::{LineKind, OutputLine, tokens, unmarked},
};

pub use crate::documents::LARGEST_FILE;
use crate::documents::{self, Content, Document};
use problem::Problem;

/// A row for each game in a file, in order. A file that has none gets one row, which says so.
pub fn check<'a>(bytes: impl Iterator<Item = u8> + 'a) -> impl Iterator<Item = Row> + 'a {
    let bytes: Vec<u8> = bytes.take(documents::MOST_UNPACKED + 1).collect();
    let documents = documents::read("", &bytes).into_iter();
    documents.flat_map(|document| rows(&document).collect::<Vec<_>>())
}

/// The same for one document, row by row.
pub(crate) fn rows(document: &Document) -> impl Iterator<Item = Row> {
    let (mut found, if_none): (Box<dyn Iterator<Item = Row>>, _) = match &document.content {
        Ok(Content::Text(text)) => (Box::new(prose::rows(|| text.lines())), Problem::NoGame),
        Ok(Content::Table(table)) => (table::rows(table), Problem::NoGame),
        Err(cause) => (Box::new(std::iter::empty()), Problem::File(*cause)),
    };
    [found.next().unwrap_or_else(|| Row::without_game(if_none))].into_iter().chain(found)
}
