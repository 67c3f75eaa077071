//! Every way that a request is refused: a status, a name for programs and a message for people.

use std::fmt::Display;

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use crate::server::class;
use crate::server::hub::{ClassError, RoomError};
use crate::server::room::Refusal;

/// A refusal. Its JSON is `{error, message}`.
#[derive(Debug, Serialize)]
pub struct Problem {
    #[serde(skip)]
    status: StatusCode,
    error: &'static str,
    message: String,
}

impl Problem {
    /// A refusal called `error`.
    pub fn new(status: StatusCode, error: &'static str, message: impl Display) -> Problem {
        Problem { status, error, message: message.to_string() }
    }

    /// The request is not in the form that the API describes.
    pub fn malformed(cause: impl Display) -> Problem {
        Problem::new(StatusCode::BAD_REQUEST, "malformed", cause)
    }

    /// The `game` can't be played.
    pub fn bad_game(cause: impl Display) -> Problem {
        Problem::new(StatusCode::UNPROCESSABLE_ENTITY, "bad_game", cause)
    }

    /// The body or the message has more than `limit` bytes.
    pub fn too_large(limit: usize) -> Problem {
        let message = format!("a request or a message is at most {} KiB", limit / 1024);
        Problem::new(StatusCode::PAYLOAD_TOO_LARGE, "too_large", message)
    }
}

impl From<RoomError> for Problem {
    fn from(error: RoomError) -> Problem {
        let (status, name) = match &error {
            RoomError::Unknown => (StatusCode::NOT_FOUND, "unknown_room"),
            RoomError::Unavailable => (StatusCode::SERVICE_UNAVAILABLE, "unavailable"),
            // Not a 5xx, which tells a client to send the request again.
            RoomError::ServerFull => (StatusCode::CONFLICT, "server_full"),
            RoomError::Refused(refusal) => match refusal {
                Refusal::NoSeat => (StatusCode::FORBIDDEN, "no_seat"),
                Refusal::Full => (StatusCode::CONFLICT, "room_full"),
                Refusal::SeatOpen => (StatusCode::CONFLICT, "seat_open"),
                Refusal::StalePly(_) | Refusal::StaleRound(_) => (StatusCode::CONFLICT, "stale"),
                Refusal::NotYourTurn => (StatusCode::CONFLICT, "not_your_turn"),
                Refusal::GameOver => (StatusCode::CONFLICT, "game_over"),
                Refusal::GameNotOver => (StatusCode::CONFLICT, "game_not_over"),
                Refusal::Stopped => (StatusCode::CONFLICT, "stopped"),
                Refusal::MatchOver => (StatusCode::CONFLICT, "match_over"),
                Refusal::Illegal { .. } => (StatusCode::UNPROCESSABLE_ENTITY, "illegal_move"),
            },
        };
        Problem::new(status, name, error)
    }
}

impl From<ClassError> for Problem {
    fn from(error: ClassError) -> Problem {
        match error {
            ClassError::Unknown => Problem::new(StatusCode::NOT_FOUND, "unknown_class", error),
            ClassError::BadWord(_) => {
                Problem::new(StatusCode::UNPROCESSABLE_ENTITY, "bad_word", error)
            }
            ClassError::Refused(refusal) => refusal.into(),
            ClassError::Server(error) => error.into(),
        }
    }
}

impl From<class::Refusal> for Problem {
    fn from(refusal: class::Refusal) -> Problem {
        use class::Refusal::*;

        let (status, name) = match refusal {
            NoName => (StatusCode::BAD_REQUEST, "malformed"),
            NotTeacher => (StatusCode::FORBIDDEN, "not_teacher"),
            NotMember => (StatusCode::FORBIDDEN, "not_member"),
            Removed => (StatusCode::FORBIDDEN, "removed"),
            Replaced => (StatusCode::FORBIDDEN, "replaced"),
            UnknownPupil => (StatusCode::NOT_FOUND, "unknown_member"),
            UnknownRound => (StatusCode::NOT_FOUND, "unknown_round"),
            NoSuchPass => (StatusCode::NOT_FOUND, "no_such_pass"),
            TokenInUse => (StatusCode::CONFLICT, "token_in_use"),
            NameTaken => (StatusCode::CONFLICT, "name_taken"),
            Locked => (StatusCode::CONFLICT, "locked"),
            Full => (StatusCode::CONFLICT, "full"),
            StaleRound(_) | OutdatedPlan => (StatusCode::CONFLICT, "stale"),
            TooFew => (StatusCode::CONFLICT, "too_few"),
            TooManyRounds => (StatusCode::CONFLICT, "too_many_rounds"),
            OtherAssignment => (StatusCode::CONFLICT, "other_assignment"),
        };
        Problem::new(status, name, refusal)
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        // The message is left out of the log, because it may quote what the client sent.
        tracing::debug!(status = self.status.as_u16(), error = self.error, "request refused");
        let wait = self.status == StatusCode::TOO_MANY_REQUESTS;
        (self.status, wait.then_some([(header::RETRY_AFTER, "60")]), Json(self)).into_response()
    }
}
