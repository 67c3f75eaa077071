//! The text of one game, while its end is still being looked for.

use std::collections::VecDeque;

use super::starts::game_starts;
use super::{link, word};
use crate::game::Game;
use crate::handin::lines::Line;
use crate::maxit::Board;
use crate::record::{LONGEST_RECORD, Record};

/// No terminal or mail program is narrower than this, so a shorter line wasn't cut in mid-word.
const NARROWEST_WRAP: usize = 30;

/// Text that starts like a game.
pub struct GameText {
    /// All that it has taken so far.
    pub text: String,
    is_link: bool,
    /// The length of the line that it ends on.
    width: usize,
    /// Whether it has taken a word that stood alone. The game is replayed to judge only the first
    /// of those, or a list of moves would take quadratic time.
    has_lone_words: bool,
}

impl GameText {
    /// Begins with `text`, which reaches `width` bytes into its line.
    pub fn new(text: &str, width: usize) -> GameText {
        let is_link = link::is_link(word::first_word(text));
        GameText { text: text.to_owned(), is_link, width, has_lone_words: false }
    }

    /// Takes the next cells, if the game was spread over them. After a cell of several moves they
    /// are something else, such as a seat or a mark, unless the game `may_fill_line` and does.
    pub fn take_cells(&mut self, cells: &mut VecDeque<Line>, may_fill_line: bool) {
        let mut longer = GameText::new(&self.text, self.width);
        let taken = cells.iter().take_while(|cell| longer.take_moves(&cell.text)).count();
        let (before, after) = (word::count_moves(&self.text), word::count_moves(&longer.text));
        let has_several_more = after > before + 1;
        let is_spread = !self.text.trim().contains(' ')
            || (has_several_more
                && (before <= 1 || longer.is_finished(&longer.text) == Some(true)));
        if !self.is_link && (is_spread || (may_fill_line && taken == cells.len())) {
            *self = longer;
            cells.drain(..taken);
        }
    }

    /// Takes the next line, if the game was wrapped onto it.
    pub fn take_line(&mut self, below: &Line, is_above_game: bool) -> bool {
        let line = below.text.strip_prefix("> ").unwrap_or(&below.text);
        let first = line.split(' ').next().unwrap_or_default();
        let was_full = self.width >= NARROWEST_WRAP && !self.text.ends_with(' ');
        self.width = line.len();
        if self.is_link {
            was_full && link::is_continued_by(first) && self.take_rest_of_word(first, line)
        } else if was_full && is_cut_between(self.last_word(), first) {
            self.take_rest_of_word(first, line)
        } else {
            !self.is_name(line, below.follows_blank, is_above_game) && self.take_moves(line)
        }
    }

    /// Whether a line like "jd42" or "B7 Ann" is the next student's name, by where it stands.
    fn is_name(&self, line: &str, follows_blank: bool, is_above_game: bool) -> bool {
        let heads_block = follows_blank && is_above_game;
        let is_apart = heads_block || (!self.has_lone_words && (follows_blank || is_above_game));
        if !is_apart || word::count_moves(line) > 1 || word::count_moves(&self.text) == 0 {
            return false;
        }
        match self.is_finished(&format!("{} {}", self.text, word::unpunctuated(line))) {
            Some(is_finished) => heads_block && !is_finished && !self.has_lone_words,
            None => heads_block || self.is_finished(&self.text).is_some(),
        }
    }

    fn take_moves(&mut self, more: &str) -> bool {
        if !self.is_continued_by(more) || !self.has_room_for(more) {
            return false;
        }
        // Below a finished game, something like "Q2" is the heading of the next.
        let is_lone = word::count_moves(more) <= 1;
        if is_lone && !self.has_lone_words && self.is_finished(&self.text) == Some(true) {
            return false;
        }
        self.has_lone_words |= is_lone;
        self.text.extend([" ", more]);
        true
    }

    fn take_rest_of_word(&mut self, first: &str, line: &str) -> bool {
        // "1" or "1 Ann" below a game that stops at "b1" is a heading, unless "b11" ends the game.
        let is_heading = first.len() <= 5
            && first.chars().all(char::is_alphanumeric)
            && word::count_moves(&line[first.len()..]) == 0
            && self.is_finished(&self.text).is_some()
            && self.is_finished(&[&self.text, first].concat()) != Some(true);
        let is_taken = !is_heading && self.has_room_for(line);
        self.text.extend(is_taken.then_some(line));
        is_taken
    }

    fn has_room_for(&self, more: &str) -> bool {
        self.text.len() <= LONGEST_RECORD && game_starts(more).is_empty()
    }

    /// Whether `more` looks like the board that is still missing, or like moves.
    fn is_continued_by(&self, more: &str) -> bool {
        let mut words = word::words(more).map(|(_, word)| word).filter(|w| !word::is_ordinal(w));
        let Some(first) = words.next() else { return false };
        let is_board = !self.text.trim_end().contains(' ') && word::is_board(first);
        let is_joined = first.starts_with('/') || self.text.trim_end().ends_with([',', '/']);
        let is_more_maxit = self.text.starts_with(['m', 'M'])
            && word::is_numeric(first)
            && (first.contains(',') || is_joined);
        let first = word::unpunctuated(first);
        let is_moves = word::is_move(first) || first.split(',').all(word::is_move);
        let is_mostly_moves = 2 * word::count_moves(more) > 1 + words.count();
        is_board || is_more_maxit || is_moves || is_mostly_moves
    }

    /// Whether the game in `text` is over; `None` if it is invalid.
    fn is_finished(&self, text: &str) -> Option<bool> {
        let record = if self.is_link { link::read(text).0.parse() } else { text.parse::<Record>() };
        Some(record.ok()?.turn().is_none())
    }

    fn last_word(&self) -> &str {
        self.text.rsplit(' ').next().unwrap_or_default()
    }
}

/// Whether the word that ends a line and the one that starts the next are the halves of one.
fn is_cut_between(last: &str, first: &str) -> bool {
    /// More than the largest board takes.
    const LONGEST_WORD: usize = 4096;
    if last.len() > LONGEST_WORD || first.is_empty() {
        return false;
    }
    let is_last_whole =
        word::is_move(last) || (last.contains('/') && last.parse::<Board>().is_ok());
    let word = [last, first].concat();
    let is_word = word::is_move(&word)
        || word::is_size_with_lines(&word)
        || (last.contains(',') && word::is_board(&word));
    is_word && !(is_last_whole && word::is_move(first))
}
