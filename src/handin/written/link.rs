//! Links to a game: `https://host/index.html#game=dots+3x2+b1+a2&p2=greedy`.

use std::iter;

use percent_encoding::percent_decode_str;

use super::word;

/// How often a link may have been escaped: once by each mail filter that put its address around it.
const MOST_ESCAPES: usize = 5;

/// What a link's `hide` parameter may list, with commas between. `www/settings.ts` reads them.
const FEATURES: [&str; 8] =
    ["settings", "new", "undo", "hints", "review", "lessons", "share", "online"];

/// Whether `word` has a `game` parameter.
pub fn is_link(word: &str) -> bool {
    word.contains("game") && from_value(word, "game").is_some()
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
    let tail = from_value(link, "game").unwrap_or_default();
    let value = value_in(&tail);
    if !value.contains(['+', '%']) && value == tail {
        // Some browsers show a link with its spaces.
        return ([value, rest.split('&').next().unwrap_or_default()].join(" "), "");
    }
    let mut game = decode(word::unpunctuated(value));
    // Every record has a space, so one without is still escaped.
    if !game.contains(char::is_whitespace) {
        game = decode(&game);
    }
    (game.replace(char::is_control, " "), rest)
}

/// The value of the setting called `name`, if `link` has it.
pub fn setting(link: &str, name: &str) -> Option<String> {
    let value = decode(value_in(&from_value(link, name)?));
    // No setting that is read here has a % of its own, so one that is left is another escape.
    Some(if value.contains('%') { decode(&value) } else { value })
}

fn value_in(tail: &str) -> &str {
    tail.split(['&', '#', '"', '\'', '<', '>', ')', ']']).next().unwrap_or_default()
}

fn decode(value: &str) -> String {
    let pair = format!("={value}");
    form_urlencoded::parse(pair.as_bytes()).map(|(_, value)| value).collect()
}

/// All that follows `name=`, once `link` has been unescaped often enough to show that parameter.
fn from_value(link: &str, name: &str) -> Option<String> {
    let parameter = format!("{name}=");
    // Proofpoint's filter writes its escapes with a hyphen, and a slash as an underscore.
    let is_hyphenated = link.contains(&format!("{name}-3D"));
    let link = if is_hyphenated { link.replace('-', "%").replace('_', "/") } else { link.into() };
    let unescape = |link: &String| Some(percent_decode_str(link).decode_utf8_lossy().into_owned());
    iter::successors(Some(link), unescape).take(MOST_ESCAPES + 1).find_map(|link| {
        let is_whole_name = |&at: &usize| at == 0 || link[..at].ends_with(['#', '?', '&']);
        let at = link.match_indices(&parameter).map(|(at, _)| at).find(is_whole_name)?;
        Some(link[at + parameter.len()..].replace(char::is_control, " "))
    })
}
