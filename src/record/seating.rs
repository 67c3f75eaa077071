//! A record as played by two, three or four.

use super::Record;
use crate::game::Game;

/// Who made each move of a record and how they stand. Seats are counted from 1.
///
/// The record is the same for any number of players: wherever the turn would pass to the opponent,
/// it passes to the next seat.
///
/// ```
/// use gridplay::record::Seating;
///
/// let seating = Seating::new(&"dots 2x1 b1 a2 b3 d1 d3 c2".parse()?, 3)?;
///
/// assert_eq!(seating.movers(), [1, 2, 3, 1, 2, 3]);
/// assert_eq!((seating.scores(), seating.turn()), ([0, 0, 1].as_slice(), Some(3)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seating {
    movers: Vec<usize>,
    scores: Vec<i32>,
    turn: Option<usize>,
}

/// The game can't be played by that many.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this game is for at least 2 and at most {most} players")]
pub struct SeatCountError {
    pub(crate) most: usize,
}

impl Seating {
    /// Replays `record` with this many `seats`.
    pub fn new(record: &Record, seats: usize) -> Result<Seating, SeatCountError> {
        let most = record.position().kind().most_players();
        if !(2..=most).contains(&seats) {
            return Err(SeatCountError { most });
        }
        let (mut movers, mut scores, mut seat) = (Vec::new(), vec![0; seats], 1);
        for (index, ply) in record.plies().iter().enumerate() {
            movers.push(seat);
            scores[seat - 1] += ply.points;
            let next = record.plies().get(index + 1).map(|next| next.player).or(record.turn());
            if next != Some(ply.player) {
                seat = seat % seats + 1;
            }
        }
        Ok(Seating { movers, scores, turn: record.turn().map(|_| seat) })
    }

    /// The seat that made each move, oldest first.
    pub fn movers(&self) -> &[usize] {
        &self.movers
    }

    /// Each seat's points.
    pub fn scores(&self) -> &[i32] {
        &self.scores
    }

    /// The seat to move, or `None` once the game is over.
    pub fn turn(&self) -> Option<usize> {
        self.turn
    }

    /// The seats that share the highest score at the end. There are none before it.
    pub fn winners(&self) -> Vec<usize> {
        let best = self.scores.iter().max().filter(|_| self.turn.is_none());
        let seats = (1..).zip(&self.scores);
        seats.filter(|&(_, score)| Some(score) == best).map(|(seat, _)| seat).collect()
    }
}
