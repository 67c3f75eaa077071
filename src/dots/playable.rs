//! How Dots is named, started, written and shown.

use super::Dots;
use crate::game::playable::{Playable, Variant};
use crate::notation::{NotationError, Size};

const NAME: &str = "dots";

pub fn variant<P: From<Dots>>() -> Variant<P> {
    Variant {
        name: NAME,
        default_size: Size::new(5, 5),
        longest_side: Dots::LONGEST_SIDE,
        size_error: NotationError::DotsSize,
        is_dealt: false,
        deal: |size, _| Dots::new(size).map(P::from),
        read_board: |word| Dots::new(word.parse()?).map(P::from),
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
        Dots::empty(self.size)
    }

    fn board_text(&self) -> String {
        self.size.to_string()
    }

    #[cfg(feature = "cli")]
    fn picture(&self, _bold: bool) -> Vec<String> {
        super::terminal::picture(self)
    }

    #[cfg(target_arch = "wasm32")]
    fn drawing(&self) -> crate::game::view::Drawing {
        super::view::drawing(self)
    }
}
