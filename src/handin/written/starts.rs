//! Where a game may begin among other words.

use super::link;
use super::word::{is_board, is_move, is_numeric, is_word_character, words};
use crate::notation::DASHES;
use crate::record::Kind;

/// Where games may begin in `text`: at a link, at a game's name, or at whatever stands before a
/// board and a move, so that a misspelt name gets a row too.
pub fn game_starts(text: &str) -> Vec<usize> {
    let words: Vec<(usize, &str)> = words(text).collect();
    let start = |(index, &(at, word)): (usize, &(usize, &str))| {
        let name =
            word.rsplit(|c| !is_word_character(c) && !DASHES.contains(&c)).next().unwrap_or(word);
        let name = name.trim_start_matches(DASHES);
        match words[index + 1..] {
            _ if link::is_link(word) => Some(at + link::start(word)),
            _ if Kind::named(name).is_some() => Some(at + word.len() - name.len()),
            [(_, board), (_, first), ..] if is_board(board) && is_move(first) => {
                (!is_numeric(word)).then_some(at)
            }
            _ => None,
        }
    };
    words.iter().enumerate().filter_map(start).collect()
}
