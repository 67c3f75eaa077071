//! The referee of one room: who may do what, and what the room then becomes.
//!
//! Networks repeat requests, sometimes long afterwards. So every action names the moment that it
//! was meant for, a ply or a round, and the room remembers enough to recognise it again.

mod code;
mod record_with_text;
mod round;
#[cfg(test)]
mod tests;
mod text;
mod token;

use std::sync::Arc;

pub use code::Code;
pub use record_with_text::RecordWithText;
pub use round::{Member, Round};
use serde::{Deserialize, Serialize};
pub use text::from_text;
pub use token::TokenHash;

use crate::Record;
use crate::notation::quoted;
use crate::record::MoveError;

/// How many finished rounds a room remembers, so that its row can't grow for ever. A request meant
/// for an older one can no longer be checked, and is taken for a repeat.
const ROUNDS_REMEMBERED: usize = 10;

/// Two seats and the game between them. As JSON, this is what the database holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Room {
    code: Code,
    version: i64,
    starter: TokenHash,
    guest: Option<TokenHash>,
    round: Round,
    /// Oldest first. Shared, because every move copies the room.
    earlier: Vec<Arc<Round>>,
}

/// What someone asks of a room.
#[derive(Clone, Debug)]
pub enum Action {
    /// Take the open seat.
    Join,
    /// Play `text`, having seen `ply` moves.
    Move { ply: u64, text: String },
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
    #[error("move {}: {cause}", quoted(.text))]
    Illegal { text: String, cause: MoveError },
}

impl Room {
    /// A room whose starter sits in seat 1 and waits.
    pub fn new(code: Code, starter: TokenHash, record: Record) -> Room {
        let round = Round::first(record);
        Room { code, version: 1, starter, guest: None, round, earlier: Vec::new() }
    }

    /// The room's name.
    pub fn code(&self) -> Code {
        self.code
    }

    /// Grows by one with every change.
    pub fn version(&self) -> i64 {
        self.version
    }

    /// The game being played, or just finished.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// Whether `member` has sat down yet.
    pub fn has(&self, member: Member) -> bool {
        member == Member::Starter || self.guest.is_some()
    }

    /// Whose token this is.
    pub fn member(&self, token: TokenHash) -> Option<Member> {
        if token == self.starter {
            Some(Member::Starter)
        } else {
            (Some(token) == self.guest).then_some(Member::Guest)
        }
    }

    /// The room after `token` does `action`, or `None` if that has been done already.
    pub fn after(&self, token: TokenHash, action: &Action) -> Result<Option<Room>, Refusal> {
        let member = self.member(token);
        if member.is_some_and(|member| self.has_done(member, action)) {
            return Ok(None);
        }
        let member = member.ok_or(Refusal::NoSeat);
        let mut next = Room { version: self.version + 1, ..self.clone() };
        match action {
            Action::Join => next.join(token),
            Action::Move { ply, text } => next.play(member?, *ply, text),
            Action::Resign { round } => next.resign(member?, *round),
            Action::Rematch { round } => next.rematch(member?, *round),
        }?;
        Ok(Some(next))
    }

    fn has_done(&self, member: Member, action: &Action) -> bool {
        let mut rounds = self.earlier.iter().map(Arc::as_ref).chain([&self.round]);
        let oldest = self.earlier.first().map_or(&self.round, Arc::as_ref);
        match *action {
            Action::Join => true,
            Action::Move { ply, .. } if ply < oldest.first_ply => true,
            Action::Move { ply, ref text } => rounds.any(|round| {
                round.move_at(ply).is_some_and(|made| {
                    made.player == round.seat_of(member)
                        && round.record().position().read_move(text) == Ok(made.choice)
                })
            }),
            Action::Resign { round: number } => {
                (1..oldest.number).contains(&number)
                    || rounds.any(|round| round.number == number && round.resigned == Some(member))
            }
            Action::Rematch { round: number } => {
                (1..self.round.number).contains(&number)
                    || (self.round.number == number && self.round.challenger == Some(member))
            }
        }
    }

    fn join(&mut self, token: TokenHash) -> Result<(), Refusal> {
        require(self.guest.is_none(), Refusal::Full)?;
        self.guest = Some(token);
        Ok(())
    }

    fn play(&mut self, member: Member, ply: u64, text: &str) -> Result<(), Refusal> {
        require(self.guest.is_some(), Refusal::SeatOpen)?;
        require(ply == self.round.ply(), Refusal::StalePly(self.round.ply()))?;
        let turn = self.round.turn().ok_or(Refusal::GameOver)?;
        require(turn == self.round.seat_of(member), Refusal::NotYourTurn)?;
        let played = self.round.transcript.play(text);
        played.map_err(|cause| Refusal::Illegal { text: text.to_owned(), cause })
    }

    fn resign(&mut self, member: Member, round: u64) -> Result<(), Refusal> {
        require(self.guest.is_some(), Refusal::SeatOpen)?;
        require(round == self.round.number, Refusal::StaleRound(self.round.number))?;
        require(self.round.turn().is_some(), Refusal::GameOver)?;
        self.round.resigned = Some(member);
        Ok(())
    }

    fn rematch(&mut self, member: Member, round: u64) -> Result<(), Refusal> {
        require(self.guest.is_some(), Refusal::SeatOpen)?;
        require(round == self.round.number, Refusal::StaleRound(self.round.number))?;
        require(self.round.turn().is_none(), Refusal::GameNotOver)?;
        if self.round.challenger.is_none() {
            self.round.challenger = Some(member);
        } else {
            let next = self.round.next();
            self.earlier.push(Arc::new(std::mem::replace(&mut self.round, next)));
            self.earlier.drain(..self.earlier.len().saturating_sub(ROUNDS_REMEMBERED));
        }
        Ok(())
    }
}

fn require(condition: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(otherwise) }
}
