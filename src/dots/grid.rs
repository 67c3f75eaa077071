//! The one grid on which dots, lines and boxes all have a place, and its notation.
//!
//! ```text
//!   a b c
//! 1 +---+    a1 is a dot, b1 a line
//! 2 |   |    a2 is a line, b2 a box
//! 3 +---+
//! ```

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::notation::{DASHES, NotationError, count};

/// A dot (both coordinates even), a box (both odd) or the middle of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point {
    /// Counted from 0 on the left, and written `a`…`z`, `aa`….
    pub x: usize,
    /// Counted from 0 at the top, and written from 1.
    pub y: usize,
}

impl Point {
    /// Whether a dot is here.
    pub fn is_dot(self) -> bool {
        self.x.is_multiple_of(2) && self.y.is_multiple_of(2)
    }

    /// Whether the centre of a box is here.
    pub fn is_box(self) -> bool {
        self.x % 2 == 1 && self.y % 2 == 1
    }

    /// The points above, left, right and below. The grid has no right or bottom edge of its own.
    pub fn neighbours(self) -> impl Iterator<Item = Point> {
        [(0, -1), (-1, 0), (1, 0), (0, 1)].into_iter().filter_map(move |(across, down)| {
            Some(Point {
                x: self.x.checked_add_signed(across)?,
                y: self.y.checked_add_signed(down)?,
            })
        })
    }
}

/// The letters of the grid's column `x`.
pub fn column_name(x: usize) -> String {
    fmt::from_fn(|f| write_column(f, x)).to_string()
}

fn write_column(f: &mut fmt::Formatter<'_>, x: usize) -> fmt::Result {
    if x >= 26 {
        write_column(f, x / 26 - 1)?;
    }
    f.write_char(char::from(b'a' + (x % 26) as u8))
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_column(f, self.x)?;
        write!(f, "{}", self.y.saturating_add(1))
    }
}

impl FromStr for Point {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Point, NotationError> {
        let text = text.trim();
        let mut letters = text.bytes().take_while(u8::is_ascii_alphabetic);
        let digits = text.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let column = letters.try_fold(0_usize, |column, letter| {
            column.checked_mul(26)?.checked_add(usize::from(letter.to_ascii_lowercase() - b'a' + 1))
        });
        let from_zero = |number: Option<usize>| number?.checked_sub(1);
        let point = from_zero(column).zip(from_zero(count(digits)));
        point.map(|(x, y)| Point { x, y }).ok_or(NotationError::NotALine)
    }
}

/// A Dots move: the line between two neighbouring dots, named by the point between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line(Point);

impl Line {
    /// The point that names the line.
    pub fn middle(self) -> Point {
        self.0
    }

    /// Whether the line runs from left to right.
    pub fn is_horizontal(self) -> bool {
        self.0.x % 2 == 1
    }

    /// The line that joins two dots, if they are neighbours.
    pub fn between(from: Point, to: Point) -> Option<Line> {
        let apart = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
        let are_neighbours = from.is_dot() && matches!(apart, (2, 0) | (0, 2));
        are_neighbours.then(|| Line(Point { x: from.x.midpoint(to.x), y: from.y.midpoint(to.y) }))
    }
}

impl TryFrom<Point> for Line {
    type Error = NotationError;

    fn try_from(point: Point) -> Result<Line, NotationError> {
        match point {
            _ if point.is_dot() => Err(NotationError::Dot),
            _ if point.is_box() => Err(NotationError::Box),
            _ => Ok(Line(point)),
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Reads `b1`, or the same line as its two dots: `a1-c1`.
impl FromStr for Line {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Line, NotationError> {
        match text.split_once(DASHES) {
            Some((from, to)) => {
                Line::between(from.parse()?, to.parse()?).ok_or(NotationError::NotALine)
            }
            None => Line::try_from(text.parse::<Point>()?),
        }
    }
}
