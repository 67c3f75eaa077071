//! What some text that starts like a game turns out to be.

use super::{link, word};
use crate::game::Game;
use crate::handin::row::Invalid;
use crate::record::{Record, RecordError};

/// The verdict on `text` and the words left over, or `None` if it is only a title.
/// `before` is what stands before it in its cell.
pub fn judge(before: &str, text: &str) -> Option<(Result<Record, Invalid>, String)> {
    let link = link::is_link(word::first_word(text)).then(|| link::read(text));
    let (game, after_link) = link.as_ref().map_or((text, ""), |(game, after)| (game, after));

    // A cell of a table may have commas between its moves.
    let without_commas = |cause| {
        let words = game.split(' ').map(|word| word.trim_end_matches(','));
        words.collect::<Vec<_>>().join(" ").parse().map_err(|_| cause)
    };
    let whole = game.parse::<Record>().or_else(without_commas);
    if link.is_none() && is_title(before, text, whole.as_ref().ok()) {
        return None;
    }
    let (verdict, remark) = match whole {
        Ok(record) => (Ok(record), ""),
        Err(cause @ RecordError::TooLong) => (Err(Invalid::new("", cause)), ""),
        Err(cause) => match without_remark(game) {
            Some((record, remark)) => (Ok(record), remark),
            None => (Err(Invalid::new(&word::single_spaced(game), cause)), ""),
        },
    };
    Some((verdict, [remark, after_link].join(" ")))
}

/// Whether `text` is like "Dots", "MaxIt 2" or "my dots 3x3 game". `record` is how it reads.
fn is_title(before: &str, text: &str, record: Option<&Record>) -> bool {
    let mut words = word::words(text).map(|(_, word)| word::unpunctuated(word));
    let (Some(name), Some(board)) = (words.next(), words.next()) else { return true };
    let has_board = !board.is_empty() && word::starts_like_number(board);
    let has_moves = words.any(word::is_move) || record.is_some_and(|r| !r.plies().is_empty());

    // Our own records are in lower case, and aren't part of a sentence or a path.
    let is_in_prose = before.trim_end().ends_with(|c: char| c.is_ascii_alphabetic() || c == '/');
    let is_game = if is_in_prose || name.contains(|c: char| c.is_ascii_uppercase()) {
        (has_board && has_moves) || (record.is_some() && !word::is_digits(board))
    } else {
        has_board || has_moves
    };
    !is_game
}

/// Reads a game with a remark at its end, such as "(I won)".
///
/// In an unfinished game a plain word could be a mistyped move, so that is no remark.
fn without_remark(text: &str) -> Option<(Record, &str)> {
    let mut end = 0;
    for (index, (at, word)) in word::words(text).enumerate() {
        let bare = word::unpunctuated(word);
        if index < 2 || word::is_move(bare) {
            end = at + bare.len();
        } else if !word::is_ordinal(word) {
            break;
        }
    }
    let (game, remark) = text.split_at(end);
    let record: Record = game.parse().ok()?;
    let is_set_apart = !remark.trim_start().starts_with(word::is_word_character)
        && !word::words(remark).any(|(_, word)| word::is_move(word));
    (is_set_apart || record.turn().is_none()).then_some((record, remark))
}
