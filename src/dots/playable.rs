//! How Dots is named, started, written and shown.

use super::{Dots, quick_start, start};
use crate::game::playable::{Playable, Variant};
use crate::notation::{NotationError, Size};

pub(super) const NAME: &str = "dots";

pub fn variant<P: From<Dots>>() -> Variant<P> {
    Variant {
        name: NAME,
        default_size: Size::new(5, 5),
        longest_side: Dots::LONGEST_SIDE,
        size_error: NotationError::DotsSize,
        most_players: 4,
        is_dealt: false,
        #[cfg(feature = "cli")]
        prints_record: true,
        deal: |size, _| Dots::new(size).map(P::from),
        quick_start: Some(|size, dice| Ok(quick_start::deal(Dots::new(size)?, dice).into())),
        read_board: |word| start::read(word).map(P::from),
        daily_size: Size::new(4, 3),
        daily_moves: 16..23,
        lessons: include_str!("lessons.txt"),
    }
}

impl Playable for Dots {
    fn name(&self) -> &'static str {
        NAME
    }

    fn size(&self) -> Size {
        self.size
    }

    fn cleared(&self) -> Dots {
        Dots::cleared(self)
    }

    fn board_text(&self) -> String {
        start::write(self)
    }

    #[cfg(feature = "cli")]
    fn picture(&self, _bold: bool) -> Vec<String> {
        super::terminal::picture(self)
    }

    #[cfg(target_arch = "wasm32")]
    fn drawing(&self, moves: &[(super::Line, usize)]) -> crate::game::view::Drawing {
        super::view::drawing(self, moves)
    }
}
