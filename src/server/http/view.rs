//! A room as a client sees it.

use serde::Serialize;

use crate::server::hub::Hub;
use crate::server::room::{Code, RecordWithText, Room, TokenHash};
use crate::{Game, Outcome, Player};

/// The JSON of a room. It has no field that could hold a token.
#[derive(Serialize)]
pub struct View<'room> {
    code: Code,
    record: &'room RecordWithText,
    scores: [i32; 2],
    turn: Option<u8>,
    version: i64,
    ply: u64,
    round: u64,
    result: Option<RoundResult>,
    resigned: Option<u8>,
    rematch: [bool; 2],
    seats: [Occupancy; 2],
    names: [Option<&'room str>; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    seat: Option<u8>,
    #[serde(flatten)]
    class_match: Option<MatchView<'room>>,
}

/// What a class's room adds. Like the rest, it goes by the seats of the game on the board.
#[derive(Serialize)]
struct MatchView<'room> {
    class: Code,
    games: u64,
    earlier: Vec<&'room str>,
    totals: [i32; 2],
    match_result: Option<RoundResult>,
    stopped: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum RoundResult {
    Draw,
    #[serde(untagged)]
    Winner(u8),
}

impl From<Outcome> for RoundResult {
    fn from(outcome: Outcome) -> RoundResult {
        match outcome {
            Outcome::Win(player) => RoundResult::Winner(player.number()),
            Outcome::Draw => RoundResult::Draw,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Occupancy {
    Open,
    Present,
    Away,
}

/// Equal for two views of a room exactly when they would read the same.
#[derive(PartialEq)]
pub struct Fingerprint(i64, [Occupancy; 2], Option<u8>);

impl<'room> View<'room> {
    /// `room` as the holder of `token` sees it.
    pub fn new(hub: &Hub, room: &'room Room, token: Option<TokenHash>) -> View<'room> {
        let round = room.round();
        let members = Player::BOTH.map(|seat| round.member_in(seat));
        let number = |member| round.seat_of(member).number();
        View {
            code: room.code(),
            record: &round.transcript,
            scores: round.record().scores().0,
            turn: room.turn().map(Player::number),
            version: room.version(),
            ply: round.ply(),
            round: round.number,
            result: room.outcome().map(RoundResult::from),
            resigned: round.resigned.map(number),
            rematch: members.map(|member| round.challenger == Some(member)),
            seats: members.map(|member| match room.has(member) {
                false => Occupancy::Open,
                true if hub.is_present(room.code(), member) => Occupancy::Present,
                true => Occupancy::Away,
            }),
            names: members.map(|member| room.name(member).given()),
            seat: token.and_then(|token| room.member(token)).map(number),
            class_match: room.class_match().map(|class_match| MatchView {
                class: class_match.class,
                games: class_match.games,
                earlier: room.earlier_records().collect(),
                totals: members.map(|member| room.total(member)),
                match_result: room.match_outcome().map(RoundResult::from),
                stopped: class_match.is_stopped,
            }),
        }
    }

    /// What to remember of this view, to tell whether a later one is worth sending.
    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint(self.version, self.seats, self.seat)
    }
}
