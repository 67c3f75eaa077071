//! A table with a game in each row, as `gridplay tournament --records` writes it and as a
//! spreadsheet saves it again. Its columns are known by their headings.

use std::{iter, mem};

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::{FoundGame, Source};
use crate::notation::count;

const HEADINGS: [&str; 5] = ["record", "game", "player1", "player2", "forfeit"];

/// The header is among the first bytes, though a title may stand above it.
const HEADER_WITHIN: usize = 4096;

/// Cells further to the right are dropped, so that no row can fill the memory.
const MOST_COLUMNS: usize = 64;

/// A table that has been read up to the end of its header.
pub struct Header {
    rows: Rows,
    /// The place of each of [`HEADINGS`] in a row.
    columns: [Option<usize>; HEADINGS.len()],
}

/// The first row that has a `record` among several cells, whichever sign divides them.
pub fn find_header(text: &str) -> Option<Header> {
    let start = &text.as_bytes()[..text.len().min(HEADER_WITHIN)];
    for &delimiter in b",;\t" {
        let mut rows = Rows { reader: ReaderBuilder::new().delimiter(delimiter).build(), read: 0 };
        while let Some(cells) = rows.next(start) {
            let place = |heading| cells.iter().position(|cell| cell.eq_ignore_ascii_case(heading));
            let columns = HEADINGS.map(place);
            if cells.len() > 1 && columns[0].is_some() {
                return Some(Header { rows, columns });
            }
        }
    }
    None
}

impl Header {
    /// The games in the rest of `text`, which this is the header of.
    pub fn games(mut self, text: String) -> impl Iterator<Item = FoundGame> {
        iter::from_fn(move || {
            loop {
                let mut cells = self.rows.next(text.as_bytes())?;
                let [record, number, one, two, note] = self.columns.map(|column| {
                    column.and_then(|at| cells.get_mut(at)).map(mem::take).unwrap_or_default()
                });
                // Tables that were joined repeat their header.
                if !record.is_empty() && !record.eq_ignore_ascii_case(HEADINGS[0]) {
                    // Tools for tables of numbers write 7 as 7.0.
                    let number = count(number.strip_suffix(".0").unwrap_or(&number));
                    let source = Source::Record(record);
                    return Some(FoundGame { source, number, names: [one, two], note });
                }
            }
        })
    }
}

struct Rows {
    reader: Reader,
    /// How many bytes of the text have been read.
    read: usize,
}

impl Rows {
    fn next(&mut self, text: &[u8]) -> Option<Vec<String>> {
        let (mut cells, mut cell, mut buffer) = (Vec::new(), Vec::new(), [0; 512]);
        loop {
            let (result, read, written) = self.reader.read_field(&text[self.read..], &mut buffer);
            self.read += read;
            cell.extend_from_slice(&buffer[..written]);
            match result {
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
                ReadFieldResult::End => return None,
                ReadFieldResult::Field { record_end } => {
                    if cells.len() < MOST_COLUMNS {
                        cells.push(str::from_utf8(&cell).unwrap_or_default().trim().to_owned());
                    }
                    cell.clear();
                    if record_end {
                        return Some(cells);
                    }
                }
            }
        }
    }
}
