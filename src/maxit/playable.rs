//! How MaxIt and classic MaxIt are named, dealt, written and shown.

use std::ops::RangeInclusive;

use super::{Board, MaxIt};
use crate::game::playable::{Playable, Variant};
use crate::notation::{NotationError, Size};
use crate::seed::Dice;

const NAME: &str = "maxit";
const CLASSIC_NAME: &str = "maxit-classic";

const VALUES: RangeInclusive<i8> = 1..=30;
const CLASSIC_VALUES: RangeInclusive<i8> = -9..=15;

pub fn variant<P: From<MaxIt>>() -> Variant<P> {
    Variant {
        name: NAME,
        default_size: Size::new(5, 5),
        longest_side: Board::LONGEST_SIDE,
        size_error: NotationError::MaxItSize,
        most_players: 2,
        is_dealt: true,
        #[cfg(feature = "cli")]
        prints_record: false,
        deal: |size, dice| deal(size, VALUES, None, dice).map(P::from),
        quick_start: None,
        read_board: |word| read_board(word, NAME).map(P::from),
        daily_size: Size::new(4, 4),
        daily_moves: 6..9,
        lessons: include_str!("lessons.txt"),
    }
}

pub fn classic_variant<P: From<MaxIt>>() -> Variant<P> {
    Variant {
        name: CLASSIC_NAME,
        default_size: Size::new(8, 8),
        deal: |size, dice| {
            let marker = dice.below(size.area());
            deal(size, CLASSIC_VALUES, Some(marker), dice).map(P::from)
        },
        read_board: |word| read_board(word, CLASSIC_NAME).map(P::from),
        daily_size: Size::new(6, 3),
        daily_moves: 4..7,
        // Its lessons stand among MaxIt's, by topic.
        lessons: "",
        ..variant()
    }
}

/// `marker` is a place in reading order.
fn deal(
    size: Size,
    values: RangeInclusive<i8>,
    marker: Option<usize>,
    dice: &mut Dice,
) -> Result<MaxIt, NotationError> {
    let mut places = 0..;
    let board = Board::from_fn(size, |_| {
        (places.next() != marker).then(|| values.start() + dice.below(values.len()) as i8)
    });
    board.map(MaxIt::new)
}

fn read_board(word: &str, name: &str) -> Result<MaxIt, NotationError> {
    let game = MaxIt::new(word.parse()?);
    (game.name() == name).then_some(game).ok_or(NotationError::Marker)
}

impl Playable for MaxIt {
    fn name(&self) -> &'static str {
        if self.is_classic() { CLASSIC_NAME } else { NAME }
    }

    fn size(&self) -> Size {
        self.board.size()
    }

    fn cleared(&self) -> MaxIt {
        MaxIt::new(self.board.clone())
    }

    fn board_text(&self) -> String {
        self.board.to_string()
    }

    #[cfg(feature = "cli")]
    fn picture(&self, bold: bool) -> Vec<String> {
        super::terminal::picture(self, bold)
    }

    #[cfg(feature = "cli")]
    fn as_typed(square: super::Square) -> String {
        format!("{} {}", square.row, square.column)
    }

    #[cfg(target_arch = "wasm32")]
    fn drawing(&self, _moves: &[(super::Square, usize)]) -> crate::game::view::Drawing {
        super::view::drawing(self)
    }
}
