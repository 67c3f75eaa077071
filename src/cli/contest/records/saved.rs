//! Reading the records back, to go on from them. Every game is replayed, and no result is trusted.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

use csv::{ReaderBuilder, StringRecord};

use super::RowWriter;
use super::settings::Settings;
use crate::cli::Stop;
use crate::cli::console::remark;
use crate::cli::contest::ContestGame;
use crate::cli::contest::game::Forfeited;
use crate::documents::decode;
use crate::game::Game;
use crate::handin::{CONTEST_HEADER, csv_line};
use crate::notation::quoted;
use crate::record::Record;
use crate::seed::Seed;

/// The first release wrote only so many columns, and no settings.
const FIRST_COLUMNS: usize = 8;
/// How a refusal ends when a file has no settings that could name the difference.
const SAME_OPTIONS: &str = "give the options that it was played with, --seed among them";

/// The games of an earlier run that have not been taken yet.
pub struct SavedGames {
    path: PathBuf,
    rows: BTreeMap<u64, StringRecord>,
    is_cut: bool,
}

impl SavedGames {
    /// Reads the file as it was written, or as a spreadsheet saves it.
    pub fn read(path: &Path) -> Result<SavedGames, Stop> {
        let mut saved = SavedGames { path: path.to_owned(), rows: BTreeMap::new(), is_cut: false };
        if !path.metadata().map_err(Stop::in_file(path))?.is_file() {
            return Err(saved.refusal("it is not a file"));
        }
        let bytes = fs::read(path).map_err(Stop::in_file(path))?;
        let text = decode(&bytes).map_err(|_| saved.refusal("it is not CSV"))?;
        // A line is whole once it has its ending.
        let (whole, cut) = text.split_at(text.rfind(['\n', '\r']).map_or(0, |end| end + 1));
        saved.is_cut = !cut.trim().is_empty();
        if whole.is_empty() && CONTEST_HEADER.join(",").starts_with(cut) {
            return Ok(saved);
        }

        let separator = whole.bytes().find(|byte| b",;\t".contains(byte)).unwrap_or(b',');
        let mut reader = ReaderBuilder::new();
        reader.has_headers(false).flexible(true).delimiter(separator);
        let mut rows = reader.from_reader(whole.as_bytes()).into_records().flatten();
        let header = rows.next().unwrap_or_default();
        if header != CONTEST_HEADER[..] && header != CONTEST_HEADER[..FIRST_COLUMNS] {
            return Err(saved.refusal("its first line is not the header of a tournament's records"));
        }
        for (place, row) in (2..).zip(rows).filter(|(_, row)| !row.as_slice().trim().is_empty()) {
            let Some(number) = row[0].parse().ok().filter(|_| row.len() == header.len()) else {
                return Err(saved.refusal(format!("row {place} is damaged")));
            };
            if saved.rows.insert(number, row).is_some() {
                return Err(saved.refusal(format!("it has game {number} twice")));
            }
        }
        Ok(saved)
    }

    /// The seed that the games were played with, if the file says.
    pub fn seed(&self) -> Option<Seed> {
        Settings::seed_in(cell(self.rows.values().next()?, "settings")?)
    }

    /// Whether every game has been taken.
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Refuses games that were played under other settings than those that `writer` writes.
    pub fn check_settings(&self, writer: &RowWriter) -> Result<(), Stop> {
        let mut cells = self.rows.values().filter_map(|row| cell(row, "settings"));
        let difference = cells.find_map(|cell| writer.settings.difference(cell));
        difference.map_or(Ok(()), |difference| Err(self.refusal(difference)))
    }

    /// `game` as it was played, if it was.
    pub fn take(
        &mut self,
        game: ContestGame,
        writer: &RowWriter,
    ) -> Result<Option<ContestGame>, Stop> {
        let number = game.number;
        let played = self.rows.remove(&number).map(|row| replay(game, &row, writer));
        played.transpose().map_err(|problem| self.refusal(format!("game {number} {problem}")))
    }

    /// Refuses games that are left over once a round that has a game `missing`, or the last, is taken.
    pub fn finish(self, games: u64, missing: Option<u64>) -> Result<(), Stop> {
        if let Some(&extra) = self.rows.keys().next() {
            return Err(self.refusal(match missing.filter(|_| (1..=games).contains(&extra)) {
                Some(missing) => format!("it lacks game {missing}, which decides later pairings"),
                None => format!("it has a game {extra}, and this tournament has {games} games"),
            }));
        }
        if self.is_cut {
            remark(format!(
                "The last line of {} was cut short, and is left out.",
                self.path.display()
            ));
        }
        Ok(())
    }

    fn refusal(&self, problem: impl Display) -> Stop {
        Stop::because(format!("can't resume from {}: {problem}", self.path.display()))
    }
}

/// The scheduled `game` after the moves in `row`, or what is wrong with that row.
fn replay(
    mut game: ContestGame,
    row: &StringRecord,
    writer: &RowWriter,
) -> Result<ContestGame, String> {
    let text = |column| cell(row, column).unwrap_or_default();
    let advice =
        if row.len() == FIRST_COLUMNS { format!("; {SAME_OPTIONS}") } else { String::new() };
    let record: Record = text("record").parse().map_err(|cause| format!("is damaged: {cause}"))?;
    if !record.continues(&game.record) {
        return Err(format!("has another board or opening{advice}"));
    }
    game.forfeit = match (record.turn(), text("forfeit")) {
        (None, "") => None,
        (None, _) => return Err("is finished, and yet has a forfeit".to_owned()),
        (Some(_), "") => return Err("is unfinished, and has no forfeit".to_owned()),
        (Some(player), notice) => {
            Some(Forfeited { player, notice: notice.to_owned(), may_be_from_shortage: false })
        }
    };
    game.record = record;

    let as_written = |text: &str| csv_line(&[text.to_owned()]);
    for (column, due) in CONTEST_HEADER.into_iter().zip(writer.cells(&game)) {
        let is_checked = matches!(column, "player1" | "player2" | "score1" | "score2" | "result");
        if is_checked && as_written(text(column)) != as_written(&due) {
            let (found, due) = (quoted(text(column)), quoted(&due));
            return Err(format!("has {found} as its {column}, where {due} is due{advice}"));
        }
    }
    Ok(game)
}

fn cell<'a>(row: &'a StringRecord, column: &str) -> Option<&'a str> {
    row.get(CONTEST_HEADER.iter().position(|&name| name == column)?)
}
