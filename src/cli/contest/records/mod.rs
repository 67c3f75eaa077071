//! The file that keeps every game of a contest, as CSV that `gridplay check` reads.

mod file;
mod row;
mod saved;
mod settings;

pub use file::RecordsFile;
pub use row::{RowWriter, page_address};
pub use saved::SavedGames;
