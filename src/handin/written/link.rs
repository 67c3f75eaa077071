//! Links to a game: `https://host/index.html#game=dots+3x2+b1+a2&p2=greedy`.

use super::word;

const PARAMETER: &str = "game=";
/// The same within another link, as when a mail filter has put its own address around ours.
const WRAPPED_PARAMETER: &str = "game%3D";

/// What a link's `hide` parameter may list, with commas between. `www/settings.ts` reads them.
const FEATURES: [&str; 8] =
    ["settings", "new", "undo", "hints", "review", "lessons", "share", "online"];

/// Whether `word` has a `game` parameter.
pub fn is_link(word: &str) -> bool {
    word.contains(['=', '%']) && (value_start(word).is_some() || word.contains(WRAPPED_PARAMETER))
}

/// Whether `word` is a link to a game of MaxIt, whose board is full of commas.
pub fn is_to_maxit(word: &str) -> bool {
    let word = word.to_ascii_lowercase();
    word.contains("game=maxit") || word.contains("game%3dmaxit")
}

/// Whether the first word of `text` is one that a link's `hide` may list.
pub fn starts_with_feature(text: &str) -> bool {
    let word = text.split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
    FEATURES.contains(&word)
}

/// Where the link begins in `word`, which may have a bracket or a name before it.
pub fn start(word: &str) -> usize {
    let scheme = word.split_once("://").map_or("", |(scheme, _)| scheme);
    scheme.trim_end_matches(|c: char| c.is_ascii_alphabetic()).len()
}

/// Whether `word`, at the start of a line, is more of a link that filled the line above.
pub fn is_continued_by(word: &str) -> bool {
    let is_last_bit = word.len() <= 5 && word.ends_with(|c: char| c.is_ascii_digit());
    let has_signs = word.contains(['+', '%', '&', '='])
        || (word.contains(',') && word::is_numeric(word))
        || (word.contains('/') && word::is_lines(word));
    (is_last_bit || has_signs) && !word.contains([':', '@']) && !is_link(word)
}

/// The game in the link that starts `text`, and the text after the link.
pub fn read(text: &str) -> (String, &str) {
    let (link, rest) = text.split_once(' ').unwrap_or((text, ""));
    let link = if value_start(link).is_some() { link.to_owned() } else { decoded(link, '+') };
    let value = &link[value_start(&link).unwrap_or(link.len())..];
    let value = value.split(['&', '#', '"', '\'', '<', '>', ')', ']']).next().unwrap_or_default();
    if value.contains(['+', '%']) || !link.ends_with(value) {
        return (decoded(word::unpunctuated(value), ' '), rest);
    }
    // Some browsers show a link with its spaces.
    ([value, rest.split('&').next().unwrap_or_default()].join(" "), "")
}

fn value_start(link: &str) -> Option<usize> {
    let is_whole_name = |&at: &usize| at == 0 || link[..at].ends_with(['#', '?', '&']);
    let at = link.match_indices(PARAMETER).map(|(at, _)| at).find(is_whole_name)?;
    Some(at + PARAMETER.len())
}

/// Undoes percent-encoding. A `+` becomes `plus`, and anything unprintable a space.
fn decoded(text: &str, plus: char) -> String {
    let (mut bytes, mut at) = (Vec::new(), 0);
    while let Some(&byte) = text.as_bytes().get(at) {
        let digits = text.get(at + 1..at + 3).filter(|_| byte == b'%');
        let escaped = digits.and_then(|digits| u8::from_str_radix(digits, 16).ok());
        bytes.push(escaped.unwrap_or(if byte == b'+' { plus as u8 } else { byte }));
        at += if escaped.is_some() { 3 } else { 1 };
    }
    String::from_utf8_lossy(&bytes).replace(char::is_control, " ")
}
