//! The rules of Dots (dots and boxes).
//!
//! Players in turn draw a line between neighbouring dots. Whoever draws the fourth side of a box
//! scores it and moves again. The game ends when every line is drawn.
//!
//! A board may start with lines drawn. They are nobody's, and so is a box that they close.

pub(crate) mod chains;
pub(crate) mod dabble;
mod grid;
pub(crate) mod playable;
mod quick_start;
mod start;
#[cfg(feature = "cli")]
mod terminal;
#[cfg(target_arch = "wasm32")]
mod view;

pub use grid::{Line, Point, column_name};

use crate::game::{ByPlayer, Game, IllegalMove, Player};
use crate::notation::{NotationError, Size};

/// A position in Dots. A box is named by the [`Point`] at its centre.
///
/// ```
/// use gridplay::dots::Dots;
/// use gridplay::{Game, Player};
///
/// let mut game = Dots::new("2x1".parse()?)?;
/// for line in ["b1", "a2", "b3", "c2"] {
///     game.play(line.parse()?)?;
/// }
///
/// assert_eq!(game.scores()[Player::Two], 1);
/// assert_eq!(game.turn(), Some(Player::Two));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dots {
    size: Size,
    /// For each point of the grid, how that line was drawn or that box closed.
    marks: Vec<Option<Mark>>,
    open_boxes: usize,
    mover: Player,
    scores: ByPlayer<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mark {
    /// It came with the board.
    Given,
    By(Player),
}

impl Dots {
    /// The most boxes along either side.
    pub const LONGEST_SIDE: usize = 20;

    /// An empty board of `size` boxes.
    pub fn new(size: Size) -> Result<Dots, NotationError> {
        let fits = size.fits(Dots::LONGEST_SIDE);
        fits.then(|| Dots::empty(size)).ok_or(NotationError::DotsSize(Dots::LONGEST_SIDE))
    }

    /// This board before the first move, with only the lines that it started with.
    pub fn cleared(&self) -> Dots {
        let mut start = Dots::empty(self.size);
        self.given_lines().for_each(|line| start.give(line));
        start
    }

    fn empty(size: Size) -> Dots {
        let marks = vec![None; grid_size(size).area()];
        let scores = ByPlayer::default();
        Dots { size, marks, open_boxes: size.area(), mover: Player::One, scores }
    }

    /// The size in boxes.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Every dot, line and box, in reading order.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let Size { width, height } = grid_size(self.size);
        (0..height).flat_map(move |y| (0..width).map(move |x| Point { x, y }))
    }

    /// Every line, drawn or not, in reading order.
    pub fn lines(&self) -> impl Iterator<Item = Line> + use<> {
        self.points().filter_map(|point| Line::try_from(point).ok())
    }

    /// Every box, in reading order.
    pub fn boxes(&self) -> impl Iterator<Item = Point> + use<> {
        self.points().filter(|point| point.is_box())
    }

    /// The one or two boxes that `line` is a side of.
    pub fn boxes_beside(&self, line: Line) -> impl Iterator<Item = Point> + use<> {
        let size = self.size;
        line.middle()
            .neighbours()
            .filter(move |&point| point.is_box() && index(size, point).is_some())
    }

    /// The sides of the box at `centre` that are not drawn.
    pub fn open_sides(&self, centre: Point) -> impl Iterator<Item = Line> {
        let sides = centre.neighbours().filter_map(|point| Line::try_from(point).ok());
        sides.filter(|&side| !self.is_drawn(side))
    }

    /// Whether `line` is drawn, by a player or from the start.
    pub fn is_drawn(&self, line: Line) -> bool {
        self.mark(line.middle()).is_some()
    }

    /// Whether the line at `point` was drawn, or the box there closed, from the start.
    pub fn is_given(&self, point: Point) -> bool {
        self.mark(point) == Some(Mark::Given)
    }

    /// Who drew `line`, if a player has. To learn if it is free, ask [`is_drawn`](Dots::is_drawn).
    pub fn drawer(&self, line: Line) -> Option<Player> {
        self.owner(line.middle())
    }

    /// Who closed the box, or drew the line, at `point`.
    pub fn owner(&self, point: Point) -> Option<Player> {
        match self.mark(point)? {
            Mark::Given => None,
            Mark::By(player) => Some(player),
        }
    }

    fn mark(&self, point: Point) -> Option<Mark> {
        self.marks[index(self.size, point)?]
    }

    fn set_mark(&mut self, point: Point, mark: Mark) {
        if let Some(index) = index(self.size, point) {
            self.marks[index] = Some(mark);
        }
    }

    /// Puts `mark` on a free line and on the boxes that it closes, and counts those.
    fn draw(&mut self, line: Line, mark: Mark) -> i32 {
        self.set_mark(line.middle(), mark);
        let mut closed = 0;
        for centre in self.boxes_beside(line) {
            if self.open_sides(centre).next().is_none() {
                self.set_mark(centre, mark);
                self.open_boxes -= 1;
                closed += 1;
            }
        }
        closed
    }
}

impl Game for Dots {
    type Move = Line;

    fn turn(&self) -> Option<Player> {
        // The last line always closes the last box.
        (self.open_boxes > 0).then_some(self.mover)
    }

    fn legal_moves(&self) -> impl Iterator<Item = Line> {
        self.lines().filter(|&line| !self.is_drawn(line))
    }

    fn scores(&self) -> ByPlayer<i32> {
        self.scores
    }

    fn play(&mut self, line: Line) -> Result<(), IllegalMove> {
        let mover = self.turn().ok_or(IllegalMove::GameOver)?;
        index(self.size, line.middle()).ok_or(IllegalMove::OffBoard)?;
        if self.is_drawn(line) {
            return Err(IllegalMove::AlreadyDrawn);
        }

        let closed = self.draw(line, Mark::By(mover));
        self.scores[mover] += closed;
        self.mover = if closed > 0 { mover } else { mover.opponent() };
        Ok(())
    }
}

/// The size in points of the grid that holds `boxes` with their lines and dots.
fn grid_size(boxes: Size) -> Size {
    Size::new(2 * boxes.width + 1, 2 * boxes.height + 1)
}

fn index(boxes: Size, Point { x, y }: Point) -> Option<usize> {
    let Size { width, height } = grid_size(boxes);
    (x < width && y < height).then(|| y * width + x)
}
