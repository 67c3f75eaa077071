//! One game in a room, from its first move to the request for another.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::RecordWithText;
use crate::record::Ply;
use crate::{Game, Outcome, Player, Record};

/// One of a room's two people, whichever seat they have in this round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Member {
    /// Made the room.
    Starter,
    /// Joined it.
    Guest,
}

impl Member {
    /// The starter, and then the guest.
    pub const BOTH: [Member; 2] = [Member::Starter, Member::Guest];
}

/// One game in a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round<Moves = RecordWithText> {
    /// Counted from 1.
    pub number: u64,
    /// How many moves the room had seen when this round began.
    pub first_ply: u64,
    /// How many of the record's moves came with the `game` setting, and were not made here.
    given: usize,
    /// The game so far, and its text.
    #[serde(rename = "record")]
    pub transcript: Moves,
    /// Who gave up.
    pub resigned: Option<Member>,
    /// Who has asked for a rematch. When the other asks too, the next round begins.
    pub challenger: Option<Member>,
}

/// A finished round. It is needed only when a request is repeated, so it stays text, which takes a
/// fraction of the memory of a game and no time to read.
pub type PastRound = Round<String>;

impl PastRound {
    /// The round as it was when it ended.
    pub fn replay(&self) -> Result<Round, <Record as FromStr>::Err> {
        Ok(self.with(RecordWithText::new(self.transcript.parse()?)))
    }
}

impl<Moves> Round<Moves> {
    fn with<Other>(&self, transcript: Other) -> Round<Other> {
        let Round { number, first_ply, given, resigned, challenger, .. } = *self;
        Round { number, first_ply, given, transcript, resigned, challenger }
    }
}

impl Round {
    /// A room's first round, which starts from `record`.
    pub fn first(record: Record) -> Round {
        let given = record.plies().len();
        let transcript = RecordWithText::new(record);
        Round { number: 1, first_ply: 0, given, transcript, resigned: None, challenger: None }
    }

    /// The rematch, on the same board.
    pub fn next(&self) -> Round {
        self.followed_by(Record::new(self.record().position()))
    }

    /// The second game of a match. To be fair, it starts after the same given moves as this one.
    pub fn return_game(&self) -> Round {
        self.followed_by(self.record().truncated(self.given))
    }

    fn followed_by(&self, record: Record) -> Round {
        Round { number: self.number + 1, first_ply: self.ply(), ..Round::first(record) }
    }

    /// What is kept of this round once the next begins.
    pub fn as_past(&self) -> PastRound {
        self.with(self.record().to_string())
    }

    /// The game so far.
    pub fn record(&self) -> &Record {
        self.transcript.record()
    }

    /// How many moves the room has seen, up to the last of this round.
    pub fn ply(&self) -> u64 {
        self.first_ply + self.moves().len() as u64
    }

    /// Whether `member` played `text` in this round, when the room had seen `ply` moves.
    pub fn has_move(&self, member: Member, ply: u64, text: &str) -> bool {
        self.move_at(ply).is_some_and(|made| {
            made.player == self.seat_of(member)
                && self.record().position().read_move(text) == Ok(made.choice)
        })
    }

    fn move_at(&self, ply: u64) -> Option<&Ply> {
        self.moves().get(usize::try_from(ply.checked_sub(self.first_ply)?).ok()?)
    }

    fn moves(&self) -> &[Ply] {
        self.record().plies().get(self.given..).unwrap_or_default()
    }

    /// Where `member` sits. The starter moves first in odd rounds.
    pub fn seat_of(&self, member: Member) -> Player {
        match (member, self.number % 2) {
            (Member::Starter, 1) | (Member::Guest, 0) => Player::One,
            _ => Player::Two,
        }
    }

    /// Who sits in `seat`.
    pub fn member_in(&self, seat: Player) -> Member {
        if self.seat_of(Member::Starter) == seat { Member::Starter } else { Member::Guest }
    }

    /// Who moves next, or `None` once the game is played out or resigned.
    pub fn turn(&self) -> Option<Player> {
        self.record().turn().filter(|_| self.resigned.is_none())
    }

    /// How the game ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.resigned {
            Some(loser) => Some(Outcome::Win(self.seat_of(loser).opponent())),
            None => self.record().outcome(),
        }
    }
}
