//! A class list, as teachers have them.

mod columns;
pub mod name;

use std::collections::HashMap;

use crate::documents::{self, Content, Table};

/// The most students on a class list.
pub const MOST_STUDENTS: usize = 10_000;

/// The students who should hand something in.
pub struct Roster {
    names: Vec<String>,
    /// The places in `names` that each way of writing a name may mean.
    places: HashMap<String, Vec<usize>>,
}

/// Why a file is not a class list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum RosterError {
    #[error("the class list can't be read: save it as .xlsx, .docx, CSV or plain text")]
    Unreadable,
    #[error("the class list has several sheets or files: keep only the one with the names")]
    SeveralSheets,
    #[error("there are no names in the class list")]
    NoNames,
    #[error(
        "it is unclear which columns hold the names: head one \"Name\", or two \"First name\" and \"Last name\""
    )]
    UnclearColumns,
    #[error("a class list has at most {MOST_STUDENTS} students")]
    TooLong,
}

impl Roster {
    /// Reads a column of names, or a table that has them in one column or two.
    pub fn read(bytes: &[u8]) -> Result<Roster, RosterError> {
        // Under this name, lines that are all split alike are a table.
        let documents = documents::read("class list.csv", bytes);
        let mut sheets = Vec::new();
        for document in documents {
            let content = document.content.as_ref().map_err(|_| RosterError::Unreadable)?;
            sheets.extend(Some(rows(content)).filter(|rows| !rows.is_empty()));
        }
        let names = match &sheets[..] {
            [] => Vec::new(),
            [rows] => columns::names(rows)?,
            _ => return Err(RosterError::SeveralSheets),
        };
        match names.len() {
            0 => return Err(RosterError::NoNames),
            count if count > MOST_STUDENTS => return Err(RosterError::TooLong),
            _ => {}
        }
        let mut roster = Roster { names: Vec::new(), places: HashMap::new() };
        names.iter().for_each(|cells| roster.add(cells));
        Ok(roster)
    }

    /// A name whose two parts are known may be given in either order, as families differ in that.
    fn add(&mut self, cells: &[&str]) {
        let [first, surnames @ ..] = cells else { return };
        let written = format!("{first}, {}", surnames.join(" "));
        let parts = name::parts(&written);
        let mut forms = vec![parts.join(" "), name::spoken(&written)];
        if cells.len() == 1 {
            forms.push(parts.join(", "));
        }
        for form in forms {
            let places = self.places.entry(form).or_default();
            if places.last() != Some(&self.names.len()) {
                places.push(self.names.len());
            }
        }
        self.names.push(cells.join(" "));
    }

    /// The names, in the list's order.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The places of the students whom `name` may mean.
    pub(super) fn find(&self, name: &str) -> &[usize] {
        let as_written = self.places.get(&name::parts(name).join(", "));
        as_written.or_else(|| self.places.get(&name::spoken(name))).map_or(&[], Vec::as_slice)
    }
}

/// The rows that aren't empty. Far more than a list may have are not read.
fn rows(content: &Content) -> Vec<Vec<String>> {
    let rows: Box<dyn Iterator<Item = Vec<String>>> = match content {
        Content::Text(text) => Box::new(text.lines().map(|line| vec![name_on(&line.text)])),
        Content::Table(table) => Box::new(table.rows().map(|row| rejoined(table, row.cells))),
    };
    rows.filter(|row| row.iter().any(|cell| !cell.trim().is_empty()))
        .take(2 * MOST_STUDENTS)
        .collect()
}

/// A spreadsheet with one filled column is saved as lines, which may have quotes and empty cells.
fn name_on(line: &str) -> String {
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .buffer_capacity(256)
        .from_reader(line.as_bytes());
    let cells = reader.into_records().flatten().next().unwrap_or_default();
    let filled: Vec<&str> = cells.iter().filter(|cell| !cell.trim().is_empty()).collect();
    match filled[..] {
        [] => String::new(),
        [only] => without_number(only),
        _ => without_number(line),
    }
}

/// Drops the `12.`, the `12` or the bullet of a list.
fn without_number(line: &str) -> String {
    let line = line.trim().trim_start_matches(['•', '-', '*']).trim_start();
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let name = rest.strip_prefix(['.', ')', ' ']).filter(|_| rest.len() < line.len());
    name.unwrap_or(line).to_owned()
}

/// A person puts a space after the comma of "Last, First". A spreadsheet has none between cells.
fn rejoined(table: &Table, cells: Vec<String>) -> Vec<String> {
    match &cells[..] {
        [last, first] if table.is_split_at_commas() && first.starts_with(' ') => {
            let last = without_number(last);
            let is_one_name = columns::could_be_name(&last) && columns::could_be_name(first);
            if is_one_name { vec![format!("{last},{first}")] } else { cells }
        }
        _ => cells,
    }
}
