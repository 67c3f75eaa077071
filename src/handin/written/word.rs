//! What words look like. Only the record's reader says whether they are right.

use crate::notation::{DASHES, Size};

/// Each word with its offset.
pub fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut next = 0;
    let placed = text.split([' ', '\t', '\n']).map(move |word| {
        let at = next;
        next += word.len() + 1;
        (at, word)
    });
    placed.filter(|(_, word)| !word.is_empty())
}

/// The first word, or nothing.
pub fn first_word(text: &str) -> &str {
    words(text).next().map_or("", |(_, word)| word)
}

/// How many of the words look like moves.
pub fn count_moves(text: &str) -> usize {
    words(text).filter(|(_, word)| is_move(unpunctuated(word))).count()
}

/// `text` with one space between its words.
pub fn single_spaced(text: &str) -> String {
    words(text).map(|(_, word)| word).collect::<Vec<_>>().join(" ")
}

/// Whether `c` can be part of a word: a digit, or a letter or mark of any script.
pub fn is_word_character(c: char) -> bool {
    c.is_ascii_alphanumeric() || (c >= 'À' && !('\u{2000}'..='\u{2bff}').contains(&c))
}

/// A size with or without lines, or rows of numbers: a word that can hardly be anything but a board.
pub fn is_board(word: &str) -> bool {
    let is_rows = is_numeric(word) && word.contains(',') && word.contains('/');
    is_rows || word.parse::<Size>().is_ok() || is_size_with_lines(word)
}

/// `3x3/b1/d1`, which may be cut off anywhere after its first `/`.
pub fn is_size_with_lines(word: &str) -> bool {
    word.split_once('/')
        .is_some_and(|(size, lines)| size.parse::<Size>().is_ok() && is_lines(lines))
}

/// Any part of `b1/d1/a2`.
pub fn is_lines(text: &str) -> bool {
    text.split('/').all(|line| {
        let digits = line.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        line.len() - digits.len() <= 2
            && digits.len() <= 2
            && (digits.is_empty() || is_digits(digits))
    })
}

/// A word made of the signs of a MaxIt board.
pub fn is_numeric(word: &str) -> bool {
    word.chars().all(|c| c.is_ascii_digit() || matches!(c, ',' | '/' | '*') || DASHES.contains(&c))
}

/// Whether `text` starts like a value on a MaxIt board, or ends here and so may be wrapped.
pub fn starts_like_number(text: &str) -> bool {
    let text = text.trim_start_matches(' ');
    text.is_empty()
        || text.starts_with(|c: char| c.is_ascii_digit() || c == '*' || c == '%')
        || text.starts_with(DASHES)
}

/// `2,5`, `b1` or `a1-c1`, with or without a number before it.
pub fn is_move(word: &str) -> bool {
    let is_count = |digits: &str| matches!(digits.len(), 1 | 2) && is_digits(digits);
    let is_point = |point: &str| {
        let digits = point.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        matches!(point.len() - digits.len(), 1 | 2) && is_count(digits)
    };
    let word = unnumbered(word);
    match word.split_once(',') {
        Some((row, column)) => is_count(row) && is_count(column),
        None => word.splitn(2, DASHES).all(is_point),
    }
}

/// `12.` or `12)`.
pub fn is_ordinal(word: &str) -> bool {
    word.strip_suffix(['.', ')']).is_some_and(is_digits)
}

/// A word without the `12.` at its start.
pub fn unnumbered(word: &str) -> &str {
    word.split_once('.').filter(|(number, _)| is_digits(number)).map_or(word, |(_, rest)| rest)
}

/// A word without the quote, bracket, full stop or Markdown's star at its end.
pub fn unpunctuated(word: &str) -> &str {
    let word = word.trim_end_matches(|c| !is_word_character(c) && c != '*');
    // The star that marks a square of a board never follows a digit.
    word.strip_suffix('*').filter(|it| it.ends_with(|c: char| c.is_ascii_digit())).unwrap_or(word)
}

/// A whole number with no sign.
pub fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}
