//! Playing out the last safe lines in every order, to see who will have to open the chains.

use super::chains::{Chain, chains, endgame_value};
use super::sketch::Sketch;

/// The work for one move: positions looked at, times the area of the board.
const MOST_WORK: usize = 500_000;

/// Counting the chains to the end is as much work as a position for every this many boxes.
const BOXES_A_CHAIN: usize = 4;

/// A sacrifice is foreseen when at most this many safe lines will be left.
const SACRIFICE_LINES: usize = 2;

/// More than any margin.
const UNBOUNDED: i32 = 1 << 10;

/// The table has 2 to the power of this many places.
const TABLE_BITS: u32 = 11;

/// What is known of the position whose drawn lines give `key`.
#[derive(Clone, Copy)]
struct Known {
    key: u64,
    least: i32,
    most: i32,
}

impl Known {
    fn nothing(key: u64) -> Known {
        Known { key, least: -UNBOUNDED, most: UNBOUNDED }
    }
}

/// An alpha-beta search of positions in which no box can be taken. Each value is the mover's
/// margin over the boxes left, or `None` if the work ran out first.
pub struct Foresight {
    /// The lines that were safe at the start. No other line can become safe.
    safe: Vec<usize>,
    table: Vec<Known>,
    positions_left: usize,
}

impl Foresight {
    pub fn new(sketch: &Sketch) -> Foresight {
        Foresight {
            safe: sketch.safe_lines().collect(),
            table: vec![Known::nothing(0); 1 << TABLE_BITS],
            positions_left: MOST_WORK / sketch.area(),
        }
    }

    pub fn value(&mut self, sketch: &mut Sketch) -> Option<i32> {
        self.search(sketch, -UNBOUNDED, UNBOUNDED)
    }

    /// The first of the safe `lines` that is best, unless it is better still to open a chain.
    pub fn best_line(&mut self, sketch: &mut Sketch, lines: &[usize]) -> Option<usize> {
        let safe = lines.iter().filter(|&&line| sketch.is_safe(line));
        let mut candidates: Vec<(usize, Option<Chain>)> = safe.map(|&line| (line, None)).collect();
        let mut chains = chains(sketch);
        // While there is a safe line, only a sacrifice of one or two boxes is worth a thought.
        chains.retain(|chain| self.safe.is_empty() || chain.is_short());
        // The usual chain goes first, in case the work runs out.
        let usual = chains.iter().copied().min_by_key(Chain::order);
        candidates
            .extend(usual.into_iter().chain(chains).map(|chain| (chain.opening, Some(chain))));

        let (mut best, mut most) = (candidates.first()?.0, -UNBOUNDED);
        for (line, chain) in candidates {
            let mark = sketch.mark();
            let boxes = sketch.draw_and_take(line);
            let rest = self.search(sketch, -UNBOUNDED, -most - boxes);
            sketch.undo_to(mark);
            let Some(rest) = rest else { break };
            let value = chain.map_or(-rest, |chain| chain.value(boxes, rest));
            if value > most {
                (best, most) = (line, value);
            }
        }
        Some(best)
    }

    /// A value that is not between `alpha` and `beta` is only a bound.
    fn search(&mut self, sketch: &mut Sketch, alpha: i32, beta: i32) -> Option<i32> {
        let key = sketch.drawn().iter().fold(0, |key, &line| key ^ scattered(line));
        let place = (key >> (u64::BITS - TABLE_BITS)) as usize;
        let found = Some(self.table[place]).filter(|known| known.key == key);
        let mut known = found.unwrap_or(Known::nothing(key));
        if known.least >= beta || known.least == known.most {
            return Some(known.least);
        }
        if known.most <= alpha {
            return Some(known.most);
        }
        self.positions_left = self.positions_left.checked_sub(1)?;

        let mut lines: Vec<usize> =
            self.safe.iter().copied().filter(|&line| sketch.is_safe(line)).collect();
        let mut best = -UNBOUNDED;
        if lines.is_empty() {
            self.positions_left = self.positions_left.checked_sub(sketch.area() / BOXES_A_CHAIN)?;
            best = endgame_value(sketch);
            (known.least, known.most) = (best, best);
        } else if lines.len() <= SACRIFICE_LINES {
            lines.extend(
                chains(sketch).iter().filter(|chain| chain.is_short()).map(|chain| chain.opening),
            );
        }
        for line in lines {
            let mark = sketch.mark();
            let boxes = sketch.draw_and_take(line);
            let rest = self.search(sketch, -beta - boxes, -alpha.max(best) - boxes);
            sketch.undo_to(mark);
            best = best.max(-boxes - rest?);
            if best >= beta {
                break;
            }
        }
        if best > alpha {
            known.least = best;
        }
        if best < beta {
            known.most = best;
        }
        self.table[place] = known;
        Some(best)
    }
}

/// 64 bits that stand for `line` in a key, mixed so that different sets of lines give different keys.
fn scattered(line: usize) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let bits = (line as u64 + 1).wrapping_mul(ODD);
    (bits ^ (bits >> 29)).wrapping_mul(ODD)
}
