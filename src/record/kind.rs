//! What is known of a game from its name alone.

use strum::VariantArray;

use super::Kind;
use crate::notation::{DASHES, Size};

impl Kind {
    /// Every game.
    pub const ALL: [Kind; Kind::VARIANTS.len()] = *Kind::VARIANTS.first_chunk().unwrap();

    /// The game's name in a record.
    pub fn name(self) -> &'static str {
        self.variant().name
    }

    /// The game called `word`, in any letter case and with any kind of hyphen.
    pub fn named(word: &str) -> Option<Kind> {
        let plain = |c: char| if DASHES.contains(&c) { '-' } else { c.to_ascii_lowercase() };
        Kind::ALL.into_iter().find(|kind| word.chars().map(plain).eq(kind.name().chars()))
    }

    /// The games' names for a sentence that lists them: all but the last, and the last.
    pub(crate) fn listed() -> (String, &'static str) {
        let [others @ .., last] = Kind::ALL.map(Kind::name);
        (others.join(", "), last)
    }

    /// The size of the board when none is asked for.
    pub fn default_size(self) -> Size {
        self.variant().default_size
    }

    /// How many can play it. See [`Seating`](super::Seating) for more than two.
    pub fn most_players(self) -> usize {
        self.variant().most_players
    }
}
