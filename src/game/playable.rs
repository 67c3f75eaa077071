//! What a game gives the record, the terminal and the page, besides its rules.

use std::ops::Range;

use super::Game;
#[cfg(target_arch = "wasm32")]
use super::view::Drawing;
use crate::notation::{NotationError, Size};
use crate::seed::Dice;

/// A game that can be written down and shown.
pub trait Playable: Game {
    /// The [`name`](Variant::name) of the variant that this position belongs to.
    fn name(&self) -> &'static str;

    /// The size in squares, boxes or the like.
    fn size(&self) -> Size;

    /// The same board before the first move.
    fn cleared(&self) -> Self;

    /// The board as the second word of a record, which [`Variant::read_board`] reads back.
    fn board_text(&self) -> String;

    /// The board as lines for a terminal. With `bold`, legal moves may stand out.
    #[cfg(feature = "cli")]
    fn picture(&self, bold: bool) -> Vec<String>;

    /// A move as a person would type it at the prompt.
    #[cfg(feature = "cli")]
    fn as_typed(choice: Self::Move) -> String {
        choice.to_string()
    }

    /// What the page draws. `moves` led here, each with the number of the seat that made it.
    #[cfg(target_arch = "wasm32")]
    fn drawing(&self, moves: &[(Self::Move, usize)]) -> Drawing;
}

type Dealer<P> = fn(Size, &mut Dice) -> Result<P, NotationError>;

/// One way to play a game, such as classic MaxIt: all that is known of it before there is a board.
///
/// `P` is any type that the game's position converts into, so that a game need not know the others.
pub struct Variant<P> {
    /// The first word of a record.
    pub name: &'static str,
    /// The size of the board when none is asked for.
    pub default_size: Size,
    /// The most squares or boxes along either side.
    pub longest_side: usize,
    /// Makes the error for a board that is too large, from `longest_side`.
    pub size_error: fn(usize) -> NotationError,
    /// How many can play on one device, by passing the turn round.
    pub most_players: usize,
    /// Whether boards of one size differ, so that a record needs more than the size.
    pub is_dealt: bool,
    /// Whether the terminal ends a game with its record, since `check` can't read its pictures.
    #[cfg(feature = "cli")]
    pub prints_record: bool,
    /// Makes a board of a size that fits. Shared seeds depend on the order of its rolls for good.
    pub deal: Dealer<P>,
    /// Makes a board with the opening already played out, if the game has a dull one.
    pub quick_start: Option<Dealer<P>>,
    /// Reads the second word of a record.
    pub read_board: fn(&str) -> Result<P, NotationError>,
    /// The board of its daily puzzle. A change to this or the next changes every date's puzzle.
    pub daily_size: Size,
    /// How many moves are played before the daily puzzle begins.
    pub daily_moves: Range<usize>,
    /// Its part of the course, in the form that `engine/lessons.rs` describes.
    pub lessons: &'static str,
}
