//! Chains and loops, counted as a practised player counts them.

use super::sketch::Sketch;

/// Boxes with two open sides each, which fall together.
#[derive(Clone, Copy)]
pub struct Chain {
    /// The line to open it with. In a chain of two it is the middle one, which allows no hand-back.
    pub opening: usize,
    length: i32,
    is_loop: bool,
}

impl Chain {
    /// The margin of whoever opens it, if `boxes` fall and the rest is worth `rest` to its mover.
    pub fn value(self, boxes: i32, rest: i32) -> i32 {
        let taking_all = boxes + rest;
        let handed_back = if self.is_loop { 4 } else { 2 };
        let handing_back = boxes - 2 * handed_back - rest;
        if boxes <= 2 { -taking_all } else { -taking_all.max(handing_back) }
    }

    /// Whether it can be opened so that nothing can be handed back.
    pub fn is_short(self) -> bool {
        self.length <= 2
    }

    /// The usual order of opening: chains of up to three boxes, then loops, then longer chains.
    pub fn order(&self) -> (bool, bool, i32) {
        (self.length > 3, !self.is_loop, self.length)
    }
}

/// Every chain and loop of a position in which no box can be taken.
pub fn chains(sketch: &Sketch) -> Vec<Chain> {
    let mut chains = Vec::new();
    let mut is_counted = vec![false; sketch.area()];
    for start in (0..sketch.area()).filter(|&place| sketch.open_count(place) == 2) {
        if std::mem::replace(&mut is_counted[start], true) {
            continue;
        }
        let mut chain = Chain { opening: 0, length: 1, is_loop: false };
        let mut ends = [start; 2];
        for (end, first_side) in ends.iter_mut().zip(sketch.open_sides(start)) {
            let mut line = first_side;
            *end = sketch.across(line, start);
            if chain.length == 1 {
                chain.opening = line;
            }
            while sketch.open_count(*end) == 2 && !std::mem::replace(&mut is_counted[*end], true) {
                chain.length += 1;
                line = other_side(sketch, *end, line);
                *end = sketch.across(line, *end);
            }
        }
        chain.is_loop = ends[0] == start;
        // A ring that hangs from one box would fall with the chain that it hangs by.
        if ends[0] != ends[1] || sketch.open_count(ends[0]) != 3 {
            chains.push(chain);
        }
    }
    chains
}

/// The mover's margin once no line is safe, if the chains are opened in the usual order.
pub fn endgame_value(sketch: &mut Sketch) -> i32 {
    let Some(chain) = chains(sketch).into_iter().min_by_key(Chain::order) else { return 0 };
    let mark = sketch.mark();
    let boxes = sketch.draw_and_take(chain.opening);
    let rest = endgame_value(sketch);
    sketch.undo_to(mark);
    chain.value(boxes, rest)
}

/// If `capture` starts on the last two boxes of a chain or the last four of a loop: the line that
/// hands them back, and their number.
pub fn hand_back(sketch: &Sketch, capture: usize) -> Option<(usize, i32)> {
    let second = sketch.beside(capture).into_iter().find(|&end| sketch.open_count(end) == 2)?;
    let line = other_side(sketch, second, capture);
    let third = sketch.across(line, second);
    match sketch.open_count(third) {
        1 => None,
        2 => sketch.closes_a_box(other_side(sketch, third, line)).then_some((line, 4)),
        _ => Some((line, 2)),
    }
}

fn other_side(sketch: &Sketch, place: usize, line: usize) -> usize {
    sketch.open_sides(place).find(|&side| side != line).expect("the box has two open sides")
}
