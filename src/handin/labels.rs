//! Whose each game is: the words beside it, or else those above or below it. In doubt, nobody's.

use super::written::Passage;

/// The lines above a game that can be its label: enough for a title, a name and a class.
const HEADING_LINES: usize = 3;
/// The most characters in a label.
const LONGEST_LABEL: usize = 200;

/// A stretch of a text.
enum Part {
    /// The last few of some lines that hold no game.
    Words(Vec<String>),
    /// Passages with games and no words, by their places in the list of labels.
    Games(Vec<usize>),
    /// Games that have a label. Nothing is passed across them.
    Labelled,
}

/// Labels the games of a text, first within each block between blank lines. Only a block without
/// games can then label another, and only one that has no words.
#[derive(Default)]
pub struct Labeller {
    /// One for each passage that has games.
    labels: Vec<String>,
    block: Vec<Part>,
    /// One for each block that has ended.
    blocks: Vec<Part>,
}

impl Labeller {
    /// Takes the next passage.
    pub fn add(&mut self, passage: &Passage) {
        if passage.follows_blank {
            self.end_block();
        }
        let text = joined(&passage.texts);
        if passage.games.is_empty() {
            return add_words(&mut self.block, Some(text).filter(|text| !text.is_empty()));
        }
        match self.block.last_mut() {
            // The line above a row of a table is someone else's.
            _ if passage.stands_alone || !text.is_empty() => self.block.push(Part::Labelled),
            Some(Part::Games(games)) => games.push(self.labels.len()),
            _ => self.block.push(Part::Games(vec![self.labels.len()])),
        }
        self.labels.push(text);
    }

    /// The label of each passage that had games.
    pub fn finish(mut self) -> Vec<String> {
        self.end_block();
        assign(&self.blocks, &mut self.labels);
        self.labels
    }

    fn end_block(&mut self) {
        let mut block = std::mem::take(&mut self.block);
        assign(&block, &mut self.labels);
        match (block.pop(), block.is_empty()) {
            (None, _) => {}
            (Some(Part::Words(lines)), true) => add_words(&mut self.blocks, lines),
            (Some(games), true) => self.blocks.push(games),
            (Some(_), false) => self.blocks.push(Part::Labelled),
        }
    }
}

fn add_words(parts: &mut Vec<Part>, lines: impl IntoIterator<Item = String>) {
    for line in lines {
        match parts.last_mut() {
            Some(Part::Words(above)) if above.contains(&line) => {}
            Some(Part::Words(above)) => {
                above.push(line);
                above.drain(..above.len().saturating_sub(HEADING_LINES));
            }
            _ => parts.push(Part::Words(vec![line])),
        }
    }
}

/// Names stand above their games, unless a list starts with a game and ends with a name. If it has
/// a name at both ends, they might do either.
fn assign(parts: &[Part], labels: &mut [String]) {
    for list in parts.split(|part| matches!(part, Part::Labelled)) {
        let ends_with_name = matches!(list, [.., Part::Words(lines)] if could_be_name(&lines[0]));
        let are_below = ends_with_name && matches!(list[0], Part::Games(_));
        if ends_with_name && !are_below && list.len() > 3 {
            continue;
        }
        for pair in list.windows(2) {
            if let ([Part::Words(lines), Part::Games(games)], false)
            | ([Part::Games(games), Part::Words(lines)], true) = (pair, are_below)
            {
                games.iter().for_each(|&game| labels[game] = joined(lines));
            }
        }
    }
}

/// Whether `line` is neither a sentence nor a command.
fn could_be_name(line: &str) -> bool {
    let is_sentence = line.split(' ').count() > 5 || line.ends_with(['!', '?']);
    !is_sentence && !line.contains('$')
}

/// The `parts` as one label. The long ones are cut first, so that an essay can't crowd out a name.
pub fn joined(parts: &[String]) -> String {
    let cut_to = |most| {
        let parts = parts.iter().filter(|part| !part.is_empty());
        parts.map(|part| shortened(part, most)).collect::<Vec<_>>().join(", ")
    };
    let fits = |label: &String| label.chars().count() <= LONGEST_LABEL + "…".chars().count();
    let whole = [LONGEST_LABEL, 100, 50].into_iter().map(cut_to).find(fits);
    shortened(&whole.unwrap_or_else(|| cut_to(25)), LONGEST_LABEL)
}

fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => text[..end].to_owned() + "…",
        None => text.to_owned(),
    }
}
