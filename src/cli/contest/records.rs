//! The file that keeps every game of a contest, as CSV that `gridplay check` reads.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use super::{ContestGame, Entrant};
use crate::cli::Stop;
use crate::game::Game;
use crate::handin::{csv_line, result_cell};

const HEADER: [&str; 8] =
    ["game", "player1", "player2", "record", "score1", "score2", "result", "forfeit"];

/// An open file of games. Each is written as it ends, so an interruption loses none.
pub struct Records {
    path: PathBuf,
    file: File,
}

impl Records {
    /// Starts the file afresh.
    pub fn create(path: PathBuf) -> Result<Records, Stop> {
        let file = File::create(&path).map_err(Stop::in_file(&path))?;
        let mut records = Records { path, file };
        records.write(&HEADER.map(String::from))?;
        Ok(records)
    }

    /// Adds a game that has been played.
    pub fn add(
        &mut self,
        number: u64,
        game: &ContestGame,
        entrants: &[Entrant],
    ) -> Result<(), Stop> {
        let [player1, player2] = game.seats.0.map(|entrant| entrants[entrant].name.clone());
        let [score1, score2] = game.record.scores().0.map(|score| score.to_string());
        let result = result_cell(Some(game.outcome())).to_owned();
        let forfeit = game.forfeit_notice(entrants).unwrap_or_default();
        let (number, record) = (number.to_string(), game.record.to_string());
        self.write(&[number, player1, player2, record, score1, score2, result, forfeit])
    }

    fn write(&mut self, cells: &[String]) -> Result<(), Stop> {
        self.file.write_all(csv_line(cells).as_bytes()).map_err(Stop::in_file(&self.path))
    }
}
