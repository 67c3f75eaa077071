//! The chains and loops of a Dots position, as a player would point them out.

use super::{Dots, Point};

/// Boxes that fall one after another once any of them is opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain {
    /// From one end to the other, or once round.
    pub boxes: Vec<Point>,
    /// Whether the last box leads back to the first.
    pub is_loop: bool,
}

/// Every run of boxes that have two or three sides drawn and no line between them.
///
/// ```
/// use gridplay::{Position, Record, engine::chains};
///
/// let record: Record = "dots 3x1 b1 d1 b3 d3".parse()?;
/// let Position::Dots(game) = record.position() else { unreachable!() };
///
/// assert_eq!(chains(game)[0].boxes, ["b2".parse()?, "d2".parse()?]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn chains(game: &Dots) -> Vec<Chain> {
    let mut chains: Vec<Chain> = Vec::new();
    for start in game.boxes().filter(|&centre| is_link(game, centre)) {
        if !chains.iter().any(|chain| chain.boxes.contains(&start)) {
            chains.push(chain_through(game, start));
        }
    }
    chains
}

/// The chain that the box at `start`, which has two or three sides drawn, is part of.
pub(super) fn chain_through(game: &Dots, start: Point) -> Chain {
    // The start may be in the middle, so walk to one end, turn round, and walk to the other.
    let mut boxes = vec![start];
    extend(game, &mut boxes);
    boxes.reverse();
    extend(game, &mut boxes);
    boxes.reverse();

    let is_loop = boxes.iter().all(|&centre| links_beside(game, centre).count() == 2);
    Chain { boxes, is_loop }
}

fn extend(game: &Dots, boxes: &mut Vec<Point>) {
    while let Some(&last) = boxes.last()
        && let Some(next) = links_beside(game, last).find(|next| !boxes.contains(next))
    {
        boxes.push(next);
    }
}

fn is_link(game: &Dots, centre: Point) -> bool {
    matches!(game.open_sides(centre).count(), 1 | 2)
}

fn links_beside(game: &Dots, centre: Point) -> impl Iterator<Item = Point> {
    let beside = game.open_sides(centre).flat_map(|side| game.boxes_beside(side));
    beside.filter(move |&other| other != centre && is_link(game, other))
}
