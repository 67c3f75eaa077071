//! A game being played: who sits where, and undo and redo.

use std::fmt;
use std::str::FromStr;

use crate::engine::Level;
use crate::game::{ByPlayer, Game, IllegalMove, Player};
use crate::notation::quoted;
use crate::record::{Move, Record};

/// Who plays one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// A person.
    Human,
    /// The computer.
    Computer(Level),
}

impl Seat {
    /// Every seat's name, for a message.
    fn choices() -> String {
        format!("{}, {}", Seat::Human, Level::ALL.map(Level::name).join(", "))
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Seat::Human => "human",
            Seat::Computer(level) => level.name(),
        })
    }
}

/// The text given for a player names none.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not a player: choose from {}", quoted(.0), Seat::choices())]
pub struct UnknownSeat(pub(crate) String);

impl FromStr for Seat {
    type Err = UnknownSeat;

    fn from_str(text: &str) -> Result<Seat, UnknownSeat> {
        if text.trim().eq_ignore_ascii_case("human") {
            return Ok(Seat::Human);
        }
        Level::named(text).map(Seat::Computer).ok_or_else(|| UnknownSeat(text.to_owned()))
    }
}

/// A record with its players, whose moves can be taken back and made again.
///
/// ```
/// use gridplay::engine::Level;
/// use gridplay::{ByPlayer, Seat, Session};
///
/// let seats = ByPlayer([Seat::Human, Seat::Computer(Level::Random)]);
/// let mut session = Session::new("dots 2x2 b1 d1 a2 e2".parse()?, seats);
/// session.undo();
///
/// assert_eq!(session.record().to_string(), "dots 2x2 b1 d1");
/// # Ok::<(), gridplay::RecordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    record: Record,
    /// The record before the undos that can still be redone. It always begins with `record`.
    furthest: Record,
    /// Who plays each side. They may change in mid-game.
    pub seats: ByPlayer<Seat>,
}

impl Session {
    /// Seats the players at a game.
    pub fn new(record: Record, seats: ByPlayer<Seat>) -> Session {
        Session { furthest: record.clone(), record, seats }
    }

    /// The game as it stands.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Plays a move for whoever's turn it is. Any but the one undone last leaves nothing to redo.
    pub fn play(&mut self, choice: Move) -> Result<(), IllegalMove> {
        let undone = self.furthest.plies().get(self.record.plies().len());
        self.record.play(choice)?;
        if undone.is_none_or(|ply| ply.choice != choice) {
            self.furthest = self.record.clone();
        }
        Ok(())
    }

    /// Whether [`undo`](Session::undo) would change anything.
    pub fn can_undo(&self) -> bool {
        self.undo_point().is_some()
    }

    /// Whether [`redo`](Session::redo) would change anything.
    pub fn can_redo(&self) -> bool {
        self.record.plies().len() < self.furthest.plies().len()
    }

    /// Goes back to a person's last turn, past the computer's replies.
    pub fn undo(&mut self) {
        if let Some(plies) = self.undo_point() {
            self.record = self.furthest.truncated(plies);
        }
    }

    /// Goes forward to the turn that [`undo`](Session::undo) left.
    pub fn redo(&mut self) {
        let plies = self.furthest.plies();
        let mut later = self.record.plies().len() + 1..plies.len();
        let point = later.find(|&index| self.stops_for(plies[index].player));
        self.record = self.furthest.truncated(point.unwrap_or(plies.len()));
    }

    fn undo_point(&self) -> Option<usize> {
        self.record.plies().iter().rposition(|ply| self.stops_for(ply.player))
    }

    /// Undo and redo stop where a person is to move, or at every move if two computers play.
    fn stops_for(&self, player: Player) -> bool {
        self.seats[player] == Seat::Human || !self.seats.0.contains(&Seat::Human)
    }
}
