//! What may be asked of a room, and the reasons for saying no.

use super::Name;
use crate::notation::quoted;
use crate::record::MoveError;

/// What someone asks of a room.
#[derive(Clone, Debug)]
pub enum Action {
    /// Take the open seat.
    Join { name: Name },
    /// Play `text`, having seen `ply` moves. A round can end without a move, so only `round` tells
    /// its last ply from the first of the next.
    Move { round: Option<u64>, ply: u64, text: String },
    /// Give up this round.
    Resign { round: u64 },
    /// Ask for another round after this one.
    Rematch { round: u64 },
}

/// Why the referee says no.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("this token has no seat in the room")]
    NoSeat,
    #[error("others hold both seats")]
    Full,
    #[error("the other seat is still open")]
    SeatOpen,
    #[error("the room is at ply {0}")]
    StalePly(u64),
    #[error("the room is in round {0}")]
    StaleRound(u64),
    #[error("it is not your turn")]
    NotYourTurn,
    #[error("the game is over")]
    GameOver,
    #[error("the game is not over")]
    GameNotOver,
    #[error("the teacher has ended the round")]
    Stopped,
    #[error("the match is over")]
    MatchOver,
    #[error("move {}: {cause}", quoted(.text))]
    Illegal { text: String, cause: MoveError },
}
