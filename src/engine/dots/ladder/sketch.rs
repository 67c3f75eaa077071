//! A position on which lines can be tried and rubbed out quickly. Lines and boxes are numbers.

use crate::dots::{Dots, Line};
use crate::game::Game;

/// The lines that were open when the sketch was made, and the boxes between them.
pub struct Sketch {
    names: Vec<Line>,
    /// For each line, the box on either side. Beyond the edge is one more box: the outside.
    beside: Vec<[usize; 2]>,
    /// For each box, its lines.
    sides: Vec<Vec<usize>>,
    /// For each box, how many of its sides are open. The outside never runs short.
    open: Vec<u32>,
    is_drawn: Vec<bool>,
    /// The lines tried, oldest first.
    drawn: Vec<usize>,
}

impl Sketch {
    pub fn new(game: &Dots) -> Sketch {
        let (width, outside) = (game.size().width, game.size().area());
        let names: Vec<Line> = game.legal_moves().collect();
        let (mut beside, mut sides) = (Vec::new(), vec![Vec::new(); outside + 1]);
        for (line, &name) in names.iter().enumerate() {
            let mut ends = [outside; 2];
            for (end, centre) in ends.iter_mut().zip(game.boxes_beside(name)) {
                *end = centre.y / 2 * width + centre.x / 2;
                sides[*end].push(line);
            }
            beside.push(ends);
        }
        let mut open: Vec<u32> = sides.iter().map(|lines| lines.len() as u32).collect();
        open[outside] = u32::MAX;
        Sketch { is_drawn: vec![false; names.len()], drawn: Vec::new(), names, beside, sides, open }
    }

    pub fn name(&self, line: usize) -> Line {
        self.names[line]
    }

    /// The number of boxes on the board.
    pub fn area(&self) -> usize {
        self.open.len() - 1
    }

    pub fn open_lines(&self) -> impl Iterator<Item = usize> {
        (0..self.names.len()).filter(|&line| !self.is_drawn[line])
    }

    /// The lines that are no box's third or fourth side.
    pub fn safe_lines(&self) -> impl Iterator<Item = usize> {
        self.open_lines().filter(|&line| self.is_safe(line))
    }

    pub fn is_safe(&self, line: usize) -> bool {
        !self.is_drawn[line] && self.beside[line].iter().all(|&end| self.open[end] > 2)
    }

    pub fn closes_a_box(&self, line: usize) -> bool {
        self.beside[line].iter().any(|&end| self.open[end] == 1)
    }

    pub fn beside(&self, line: usize) -> [usize; 2] {
        self.beside[line]
    }

    /// The box across `line` from `from`.
    pub fn across(&self, line: usize, from: usize) -> usize {
        let [one, other] = self.beside[line];
        if one == from { other } else { one }
    }

    pub fn open_count(&self, place: usize) -> u32 {
        self.open[place]
    }

    pub fn open_sides(&self, place: usize) -> impl Iterator<Item = usize> {
        self.sides[place].iter().copied().filter(|&line| !self.is_drawn[line])
    }

    /// Draws `line`, and gives the number of boxes that it closes.
    pub fn draw(&mut self, line: usize) -> i32 {
        self.is_drawn[line] = true;
        self.drawn.push(line);
        let mut closed = 0;
        for end in self.beside[line] {
            self.open[end] -= 1;
            closed += i32::from(self.open[end] == 0);
        }
        closed
    }

    /// Draws `line` and takes every box that then falls, and gives their number.
    pub fn draw_and_take(&mut self, line: usize) -> i32 {
        let mut boxes = self.draw(line);
        for mut place in self.beside[line] {
            while self.open[place] == 1 {
                let side = self.open_sides(place).next().expect("one side is open");
                boxes += self.draw(side);
                place = self.across(side, place);
            }
        }
        boxes
    }

    /// The number of boxes that `line` gives away.
    pub fn cost(&mut self, line: usize) -> i32 {
        let mark = self.mark();
        let boxes = self.draw_and_take(line);
        self.undo_to(mark);
        boxes
    }

    /// The lines tried so far.
    pub fn drawn(&self) -> &[usize] {
        &self.drawn
    }

    /// The present state, for [`undo_to`](Sketch::undo_to).
    pub fn mark(&self) -> usize {
        self.drawn.len()
    }

    pub fn undo_to(&mut self, mark: usize) {
        for line in self.drawn.drain(mark..) {
            self.is_drawn[line] = false;
            self.beside[line].iter().for_each(|&end| self.open[end] += 1);
        }
    }
}
