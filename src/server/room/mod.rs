//! The referee of one room: who may do what, and what the room then becomes.
//!
//! Networks repeat requests, sometimes long afterwards. So every action names the moment that it
//! was meant for, a ply or a round, and the room remembers enough to recognise it again.

mod action;
mod class_match;
mod code;
mod name;
mod record_with_text;
mod round;
#[cfg(test)]
mod tests;
mod text;
mod token;

use std::sync::Arc;

pub use action::{Action, Refusal};
pub use class_match::{ClassMatch, MatchResult};
pub use code::Code;
pub use name::Name;
pub use record_with_text::RecordWithText;
use round::PastRound;
pub use round::{Member, Round};
use serde::{Deserialize, Serialize};
pub use text::{from_text, one_line};
pub use token::TokenHash;

use crate::{Game, Outcome, Player, Record};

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
    /// The starter's and the guest's. Rooms of release 0.1 have none.
    #[serde(default)]
    names: [Name; 2],
    round: Round,
    /// Oldest first. Shared, because every move copies the room.
    earlier: Vec<Arc<PastRound>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    class_match: Option<ClassMatch>,
}

impl Room {
    /// A room whose starter sits in seat 1 and waits.
    pub fn new(code: Code, starter: TokenHash, name: Name, record: Record) -> Room {
        let (names, round) = ([name, Name::default()], Round::first(record));
        let (guest, earlier, class_match) = (None, Vec::new(), None);
        Room { code, version: 1, starter, guest, names, round, earlier, class_match }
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

    /// Who moves next, or `None` once the game is played out, resigned or stopped.
    pub fn turn(&self) -> Option<Player> {
        self.round.turn().filter(|_| !self.is_stopped())
    }

    /// How the game ended, once it has. A stopped game is scored as it stands.
    pub fn outcome(&self) -> Option<Outcome> {
        let as_it_stands = self.is_stopped().then(|| self.round.record().scores().into());
        self.round.outcome().or(as_it_stands)
    }

    /// Whether `member` has sat down yet.
    pub fn has(&self, member: Member) -> bool {
        member == Member::Starter || self.guest.is_some()
    }

    /// What `member` asked to be called.
    pub fn name(&self, member: Member) -> &Name {
        &self.names[member as usize]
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
        let mut next = self.next_version();
        match action {
            Action::Join { name } => next.join(token, name),
            Action::Move { round, ply, text } => next.play(member?, *round, *ply, text),
            Action::Resign { round } => next.resign(member?, *round),
            Action::Rematch { round } => next.rematch(member?, *round),
        }?;
        Ok(Some(next))
    }

    fn next_version(&self) -> Room {
        Room { version: self.version + 1, ..self.clone() }
    }

    fn has_done(&self, member: Member, action: &Action) -> bool {
        let now = &self.round;
        let oldest = self.earlier.first().map_or(now.number, |past| past.number);
        let is_forgotten = |number| (1..oldest).contains(&number);
        match *action {
            Action::Join { .. } => true,
            Action::Move { round: number, ply, ref text } => {
                let was_in = |round: &Round| {
                    number.is_none_or(|number| number == round.number)
                        && round.has_move(member, ply, text)
                };
                match self.earlier.iter().rfind(|past| past.first_ply <= ply) {
                    _ if ply >= now.first_ply => was_in(now),
                    Some(past) => past.replay().is_ok_and(|round| was_in(&round)),
                    None => number.is_none_or(is_forgotten),
                }
            }
            Action::Resign { round: number } => {
                let earlier = self.earlier.iter().map(|past| (past.number, past.resigned));
                let mut resignations = earlier.chain([(now.number, now.resigned)]);
                is_forgotten(number) || resignations.any(|one| one == (number, Some(member)))
            }
            Action::Rematch { round: number } => {
                (1..now.number).contains(&number)
                    || (now.number == number && now.challenger == Some(member))
            }
        }
    }

    fn join(&mut self, token: TokenHash, name: &Name) -> Result<(), Refusal> {
        require(self.guest.is_none(), Refusal::Full)?;
        self.guest = Some(token);
        self.names[Member::Guest as usize] = name.clone();
        Ok(())
    }

    fn play(
        &mut self,
        member: Member,
        round: Option<u64>,
        ply: u64,
        text: &str,
    ) -> Result<(), Refusal> {
        self.require_round(round.unwrap_or(self.round.number))?;
        require(ply == self.round.ply(), Refusal::StalePly(self.round.ply()))?;
        let turn = self.round.turn().ok_or(Refusal::GameOver)?;
        require(turn == self.round.seat_of(member), Refusal::NotYourTurn)?;
        let played = self.round.transcript.play(text);
        played.map_err(|cause| Refusal::Illegal { text: text.to_owned(), cause })
    }

    fn resign(&mut self, member: Member, round: u64) -> Result<(), Refusal> {
        self.require_round(round)?;
        require(self.round.turn().is_some(), Refusal::GameOver)?;
        self.round.resigned = Some(member);
        Ok(())
    }

    fn rematch(&mut self, member: Member, round: u64) -> Result<(), Refusal> {
        self.require_round(round)?;
        require(self.round.turn().is_none(), Refusal::GameNotOver)?;
        if self.class_match.is_some() {
            self.continue_match()?;
        } else if self.round.challenger.is_none() {
            self.round.challenger = Some(member);
        } else {
            self.begin(self.round.next());
        }
        Ok(())
    }

    fn begin(&mut self, round: Round) {
        self.earlier.push(Arc::new(self.round.as_past()));
        self.round = round;
        self.earlier.drain(..self.earlier.len().saturating_sub(ROUNDS_REMEMBERED));
    }

    /// Requires that the round with this number is being played, by two people.
    fn require_round(&self, number: u64) -> Result<(), Refusal> {
        require(self.guest.is_some(), Refusal::SeatOpen)?;
        require(!self.is_stopped(), Refusal::Stopped)?;
        require(number == self.round.number, Refusal::StaleRound(self.round.number))
    }
}

fn require(condition: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(otherwise) }
}
