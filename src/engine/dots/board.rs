//! A position as strings and coins.
//!
//! Every open box is a coin, and every undrawn line is a string that ties two coins together, or
//! one coin to the ground beyond the edge of the board. Drawing a line cuts its string, and
//! whoever cuts a coin loose takes it. Who owns the closed boxes no longer matters to best play.

use crate::dots::{Dots, Line, Point};

/// One end of a string: a side of a coin.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Side {
    /// Counted in reading order.
    pub coin: usize,
    /// 0 to 3: up, left, right, down. Opposite directions add up to 3.
    pub direction: usize,
}

/// The coins of a position, each in its place on the board.
#[derive(Clone, Default)]
pub struct Board {
    width: usize,
    /// For each coin, one bit for each direction in which it has a string.
    strings: Vec<u8>,
}

impl Board {
    /// The strings and coins of `game`.
    pub fn new(game: &Dots) -> Board {
        let strings = game.boxes().map(|centre| {
            let sides = centre.neighbours().flat_map(Line::try_from).enumerate();
            sides.map(|(bit, side)| u8::from(!game.is_drawn(side)) << bit).sum::<u8>()
        });
        Board { width: game.size().width, strings: strings.collect() }
    }

    /// How many coins the board began with.
    pub fn area(&self) -> usize {
        self.strings.len()
    }

    /// The coins that nobody has taken.
    pub fn coins(&self) -> impl Iterator<Item = usize> {
        (0..self.area()).filter(|&coin| self.degree(coin) > 0)
    }

    /// How many strings hold `coin`; 0 once it is taken.
    pub fn degree(&self, coin: usize) -> u32 {
        self.strings[coin].count_ones()
    }

    /// The middle of the box that is `coin`.
    pub fn place(&self, coin: usize) -> Point {
        Point { x: coin % self.width * 2 + 1, y: coin / self.width * 2 + 1 }
    }

    /// The square of a point's distance from the centre of the board.
    pub fn distance_from_centre(&self, Point { x, y }: Point) -> usize {
        x.abs_diff(self.width).pow(2) + y.abs_diff(self.area() / self.width).pow(2)
    }

    /// The sides of `coin` that have a string.
    pub fn sides(&self, coin: usize) -> impl Iterator<Item = Side> + use<> {
        let strings = self.strings[coin];
        let directions = (0..4).filter(move |direction| strings >> direction & 1 == 1);
        directions.map(move |direction| Side { coin, direction })
    }

    /// The other end of the string at `side`, or `None` for the ground.
    pub fn across(&self, Side { coin, direction }: Side) -> Option<Side> {
        let column = coin % self.width;
        let neighbour = match direction {
            0 => coin.checked_sub(self.width),
            1 => (column > 0).then(|| coin - 1),
            2 => (column + 1 < self.width).then_some(coin + 1),
            _ => Some(coin + self.width).filter(|&below| below < self.area()),
        };
        neighbour.map(|coin| Side { coin, direction: 3 - direction })
    }

    /// Another string of the coin at `side`.
    pub fn onward(&self, side: Side) -> Option<Side> {
        self.sides(side.coin).find(|&other| other != side)
    }

    /// Cuts the string at `side`.
    pub fn cut(&mut self, side: Side) {
        for end in [Some(side), self.across(side)].into_iter().flatten() {
            self.strings[end.coin] &= !(1 << end.direction);
        }
    }

    /// The line that cuts the string at `side`.
    pub fn line(&self, Side { coin, direction }: Side) -> Option<Line> {
        Line::try_from(self.place(coin).neighbours().nth(direction)?).ok()
    }
}
