//! The cells of one game in the records.

use super::settings::Settings;
use crate::cli::contest::{Contest, ContestGame};
use crate::game::Game;
use crate::handin::{CONTEST_HEADER, csv_line, result_cell};

/// The most characters that the page takes for a player's name.
const LONGEST_NAME: usize = 24;

/// Writes the rows of one contest.
pub struct RowWriter<'a> {
    contest: &'a Contest,
    pub(super) settings: Settings,
}

impl<'a> RowWriter<'a> {
    pub fn new(contest: &'a Contest) -> RowWriter<'a> {
        RowWriter { contest, settings: Settings::of(contest) }
    }

    /// A game that has been played, as a line of CSV.
    pub fn line(&self, game: &ContestGame) -> String {
        csv_line(&self.cells(game))
    }

    pub(super) fn cells(&self, game: &ContestGame) -> [String; CONTEST_HEADER.len()] {
        let [player1, player2] = game.seats.0.map(|seat| self.contest.entrants[seat].name.clone());
        let [score1, score2] = game.record.scores().0.map(|score| score.to_string());
        let result = result_cell(Some(game.outcome())).to_owned();
        let forfeit = game.forfeit.as_ref().map(|it| it.notice.clone()).unwrap_or_default();
        let (number, round) = (game.number.to_string(), game.round.to_string());
        let (record, settings) = (game.record.to_string(), self.settings.to_string());
        let link = self.link(&record, [&player1, &player2]);
        [number, player1, player2, record, score1, score2, result, forfeit, round, link, settings]
    }

    /// Opens the game on the analysis board. Both seats are people's, so no computer plays on.
    fn link(&self, record: &str, names: [&str; 2]) -> String {
        let [name1, name2] = names.map(|name| name.chars().take(LONGEST_NAME).collect::<String>());
        let settings = form_urlencoded::Serializer::new(String::new())
            .extend_pairs([("game", record), ("name1", &name1), ("name2", &name2)])
            .extend_pairs([("p2", "human"), ("view", "analysis")])
            .finish();
        format!("{}#{settings}", self.contest.options.page)
    }
}

/// Reads the address of the page. The settings that it may have give way to each link's own.
pub fn page_address(text: &str) -> Result<String, String> {
    let address = text.trim().split('#').next().unwrap_or_default();
    if ["https://", "http://", "file://"].iter().any(|scheme| address.starts_with(scheme)) {
        Ok(address.replace(' ', "%20"))
    } else {
        Err("an address starts with https://, http:// or file://".to_owned())
    }
}
