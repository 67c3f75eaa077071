//! A room that a class made. It holds one match, which the teacher can stop.

use serde::{Deserialize, Serialize};

use super::{Code, Member, Name, Refusal, Room, TokenHash};
use crate::{ByPlayer, Game, Outcome, Player, Record};

/// What a class's room has that others don't.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClassMatch {
    /// The class's code.
    pub class: Code,
    /// One, or two where a deal may favour a seat.
    pub games: u64,
    /// Whether the teacher ended the round before the match was over.
    pub is_stopped: bool,
    /// When a player last acted, or else when the match was made, in seconds since 1970.
    pub acted_at: u64,
    /// The starter's and the guest's score in the game before this one.
    earlier_scores: [i32; 2],
}

/// Who won a match. The first is the starter, who moved first in its first game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MatchResult {
    First,
    Second,
    Draw,
}

impl Room {
    /// A room with both seats taken, the starter's first.
    pub fn for_class(
        code: Code,
        class: Code,
        [starter, guest]: [(TokenHash, Name); 2],
        record: Record,
        now: u64,
    ) -> Room {
        let games = if record.position().kind().variant().is_dealt { 2 } else { 1 };
        let class_match =
            ClassMatch { class, games, is_stopped: false, acted_at: now, earlier_scores: [0; 2] };
        let mut room = Room::new(code, starter.0, starter.1, record);
        room.names[Member::Guest as usize] = guest.1;
        Room { guest: Some(guest.0), class_match: Some(class_match), ..room }
    }

    /// The match, if a class made this room.
    pub fn class_match(&self) -> Option<&ClassMatch> {
        self.class_match.as_ref()
    }

    /// Whether the teacher has cut the match short.
    pub fn is_stopped(&self) -> bool {
        self.class_match().is_some_and(|class_match| class_match.is_stopped)
    }

    /// The records of the games before the one on the board.
    pub fn earlier_records(&self) -> impl Iterator<Item = &str> {
        self.earlier.iter().map(|past| past.transcript.as_str())
    }

    /// What `member` has scored in the match so far.
    pub fn total(&self, member: Member) -> i32 {
        let earlier = self.class_match().map_or(0, |it| it.earlier_scores[member as usize]);
        earlier + self.round.record().scores()[self.round.seat_of(member)]
    }

    /// How the match ended, once it has, by the seats of the game on the board.
    pub fn match_outcome(&self) -> Option<Outcome> {
        let ClassMatch { games, is_stopped, .. } = *self.class_match()?;
        if self.round.resigned.is_some() {
            return self.round.outcome();
        }
        let is_played_out = self.round.number == games && self.round.turn().is_none();
        let totals = Player::BOTH.map(|seat| self.total(self.round.member_in(seat)));
        (is_stopped || is_played_out).then(|| ByPlayer(totals).into())
    }

    /// Who won the match, once it has ended.
    pub fn match_result(&self) -> Option<MatchResult> {
        self.match_outcome().map(|outcome| match outcome {
            Outcome::Win(seat) if self.round.member_in(seat) == Member::Starter => {
                MatchResult::First
            }
            Outcome::Win(_) => MatchResult::Second,
            Outcome::Draw => MatchResult::Draw,
        })
    }

    /// This room, with `now` as the time of its players' last action. Only a class keeps that.
    pub fn acted_at(mut self, now: u64) -> Room {
        if let Some(class_match) = &mut self.class_match {
            class_match.acted_at = now;
        }
        self
    }

    /// The room with its match ended as it stands, or `None` if that is over already.
    pub fn stopped(&self) -> Option<Room> {
        let mut next = self.match_outcome().is_none().then(|| self.next_version())?;
        next.class_match.as_mut()?.is_stopped = true;
        Some(next)
    }

    /// The room with this token and name in `member`'s seat.
    pub fn reseated(&self, member: Member, token: TokenHash, name: &Name) -> Room {
        let mut next = self.next_version();
        match member {
            Member::Starter => next.starter = token,
            Member::Guest => next.guest = Some(token),
        }
        next.names[member as usize] = name.clone();
        next
    }

    /// The room once `member` has left the class: without their name, and lost if it was undecided.
    pub fn abandoned_by(&self, member: Member) -> Room {
        let mut next = self.next_version();
        next.names[member as usize] = Name::default();
        if self.match_outcome().is_none() {
            next.round.resigned = Some(member);
        }
        next
    }

    /// Starts the second game. One player's request is enough, so neither can hold the match up.
    pub(super) fn continue_match(&mut self) -> Result<(), Refusal> {
        let (is_over, scores) =
            (self.match_outcome().is_some(), Member::BOTH.map(|m| self.total(m)));
        let class_match = self.class_match.as_mut().filter(|_| !is_over);
        class_match.ok_or(Refusal::MatchOver)?.earlier_scores = scores;
        self.begin(self.round.return_game());
        Ok(())
    }
}
