//! The captures that a real position may begin with, however carelessly they were left.

use super::board::{Board, Side};
use super::offer::Offer;

/// Everything that the mover can take, and how to go about it.
#[derive(Clone, Copy, Default)]
pub struct Captures {
    /// The coins on offer.
    pub offer: Offer,
    /// A string that takes a coin, and keeps the chance to hand back if any capture does.
    take: Option<Side>,
    /// The string that hands back, once only the coins to hand back are left.
    hand_back: Option<Side>,
}

impl Captures {
    /// The captures on `board`, and the board that is left after all of them.
    pub fn find(board: &Board) -> (Captures, Board) {
        let rest = after_captures(board);
        let fallen: Vec<usize> = board.coins().filter(|&coin| rest.degree(coin) == 0).collect();
        let (kept, hand_back) = cheapest_hand_back(board, &rest, &fallen);

        let offer = Offer { coins: fallen.len() as i16, hand_back: kept.len() as i16 };
        let mut spare = fallen.iter().filter(|coin| !kept.contains(coin));
        let captures = match spare.find_map(|&coin| last_string(board, coin)) {
            Some(free) => Captures { offer, take: Some(free), hand_back: None },
            None => {
                let take = kept.iter().find_map(|&coin| last_string(board, coin));
                Captures { offer, take, hand_back }
            }
        };
        (captures, rest)
    }

    /// Whether the next move is a capture whatever the rest is worth.
    pub fn is_free(&self) -> bool {
        self.take.is_some() && self.hand_back.is_none()
    }

    /// The best string to cut when moving in the rest is worth `rest`; `None` if nothing is offered.
    pub fn best(&self, rest: i16) -> Option<Side> {
        self.hand_back.filter(|_| self.offer.is_refused(rest)).or(self.take)
    }
}

/// What is left of `board` once every coin that can be taken is.
pub fn after_captures(board: &Board) -> Board {
    let mut rest = board.clone();
    for first in board.coins() {
        let mut next = Some(first);
        while let Some(side) = next.and_then(|coin| last_string(&rest, coin)) {
            rest.cut(side);
            next = rest.across(side).map(|far| far.coin);
        }
    }
    rest
}

/// The fewest of the `fallen` coins that can be handed back, and the string that does it.
///
/// That string must take no coin, so it leaves a domino (two coins tied only to each other) on one
/// side if it ends at the ground or the `rest`, and otherwise one on each side.
fn cheapest_hand_back(board: &Board, rest: &Board, fallen: &[usize]) -> (Vec<usize>, Option<Side>) {
    let fallen_across = |side| board.across(side).filter(|far| rest.degree(far.coin) == 0);
    let domino = |side: Side| {
        let partner = board.sides(side.coin).filter(|&other| other != side).find_map(fallen_across);
        partner.map(|partner| [side.coin, partner.coin])
    };
    let mut cheapest = (Vec::new(), None);
    for side in fallen.iter().flat_map(|&coin| board.sides(coin)) {
        match (domino(side), fallen_across(side).map(domino)) {
            (Some([a, b]), None) => return (vec![a, b], Some(side)),
            (Some([a, b]), Some(Some([c, d]))) => cheapest = (vec![a, b, c, d], Some(side)),
            _ => {}
        }
    }
    cheapest
}

/// The string of a coin that has only one.
fn last_string(board: &Board, coin: usize) -> Option<Side> {
    board.sides(coin).next().filter(|_| board.degree(coin) == 1)
}
