//! Follows the chains of a board to make its web, and finds the string for each of the web's moves.

use super::board::{Board, Side};
use super::web::{Cut, GROUND, Link, NO_LINK, Web};

/// A chain or loop that touches no joint.
struct LoneChain {
    is_loop: bool,
    coins: u16,
    /// Its second string, which is the middle one of a chain of two.
    side: Side,
}

/// The web of a board on which nothing can be taken, and its moves. Only a finished game has none.
pub fn build_web(board: &Board) -> (Web, Vec<(Cut, Side)>) {
    let joints: Vec<usize> = board.coins().filter(|&coin| board.degree(coin) > 2).collect();
    let coins = board.coins().count() as i16;
    let mut web = Web { coins, names: names(board, &joints), ..Web::default() };

    let mut seen = vec![false; board.area()];
    for &coin in &joints {
        let mut links = [NO_LINK; 4];
        for (link, side) in links.iter_mut().zip(board.sides(coin)) {
            let (coins, end) = follow(board, side, &mut seen);
            let joint = end.and_then(|end| joints.binary_search(&end).ok());
            *link = Link { to: joint.map_or(GROUND, |joint| joint as u16), coins };
        }
        web.joints.push(links);
    }
    let lone = lone_chains(board, &mut seen);
    for chain in &lone {
        if chain.is_loop { web.lone.add_loop(chain.coins) } else { web.add_chain(chain.coins) }
    }

    let mut moves = Vec::new();
    web.each_cut(|cut, offer| {
        let coins = offer.coins as u16;
        let side = if let Cut::Link { joint, place } = cut {
            let first = board.sides(joints[usize::from(joint)]).nth(place.into());
            // A chain of two is cut in the middle.
            first
                .and_then(|side| if coins == 2 { board.onward(board.across(side)?) } else { first })
        } else {
            let fits =
                |chain: &&LoneChain| (chain.is_loop, chain.coins) == (cut == Cut::Loop, coins);
            lone.iter().find(fits).map(|chain| chain.side)
        };
        moves.extend(side.map(|side| (cut, side)));
    });
    if moves.is_empty() {
        // Every chain has cancelled against its twin, but the mover must still open one.
        moves.extend(lone.first().map(|chain| (Cut::Short, chain.side)));
    }
    (web, moves)
}

/// Numbers the joints from the centre of the board outwards.
fn names(board: &Board, joints: &[usize]) -> Vec<u16> {
    let places: Vec<_> =
        joints.iter().map(|&coin| (board.distance_from_centre(board.place(coin)), coin)).collect();
    places.iter().map(|own| places.iter().filter(|&other| other < own).count() as u16).collect()
}

/// The chains and loops of the coins that are not `seen` from any joint.
fn lone_chains(board: &Board, seen: &mut [bool]) -> Vec<LoneChain> {
    let mut found = Vec::new();
    // Chains are followed from an end, so whatever is left after them is a loop.
    for is_loop in [false, true] {
        for first in board.coins().flat_map(|coin| board.sides(coin)) {
            let is_start = is_loop || board.across(first).is_none();
            if is_start && board.degree(first.coin) == 2 && !seen[first.coin] {
                seen[first.coin] = true;
                let side = board.onward(first).unwrap_or(first);
                found.push(LoneChain { is_loop, coins: 1 + follow(board, side, seen).0, side });
            }
        }
    }
    found
}

/// Walks from `start` to the end of its chain: the coins passed, and the coin reached if any.
fn follow(board: &Board, start: Side, seen: &mut [bool]) -> (u16, Option<usize>) {
    let (mut side, mut coins) = (start, 0);
    while let Some(far) = board.across(side) {
        if board.degree(far.coin) > 2 || far.coin == start.coin {
            return (coins, Some(far.coin));
        }
        seen[far.coin] = true;
        coins += 1;
        side = board.onward(far).unwrap_or(far);
    }
    (coins, None)
}
