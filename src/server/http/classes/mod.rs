//! The routes under `/api/classes`.

mod change;
mod csv;
mod read;
mod view;

use std::sync::Arc;

use axum::Router;
use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;
use axum::response::Response;
use axum::routing::{get, post};
use serde::Deserialize;

use super::App;
use super::extract::Client;
use super::problem::Problem;
use crate::server::class::{PupilId, Refusal};
use crate::server::hub::ClassError;
use crate::server::room::Code;

type Reply = Result<Response, Problem>;

/// Every route of a class.
pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/api/classes", post(change::create))
        .route("/api/classes/{code}", get(read::class).delete(change::delete))
        .route("/api/classes/{code}/live", get(read::live))
        .route("/api/classes/{code}/members", post(change::join))
        .route("/api/classes/{code}/members/{number}/name", post(change::rename))
        .route("/api/classes/{code}/members/{number}/remove", post(change::remove))
        .route("/api/classes/{code}/members/{number}/pass", post(change::give_pass))
        .route("/api/classes/{code}/lock", post(change::lock))
        .route("/api/classes/{code}/rounds", post(change::start_round))
        .route("/api/classes/{code}/rounds/{number}", get(read::round))
        .route("/api/classes/{code}/end", post(change::end_round))
        .route("/api/classes/{code}/assignment", post(change::assign))
        .route("/api/classes/{code}/hand-ins", post(change::hand_in))
        .route("/api/classes/{code}/results.csv", get(read::results))
}

/// The class that a request names, and who asks.
pub struct ClassRequest {
    app: Arc<App>,
    client: Client,
    code: Code,
    /// The member's id or the round's number in the path. 0, which none has, if it is no number.
    number: PupilId,
}

impl ClassRequest {
    /// The refusal for `error`.
    fn refuse(&self, error: ClassError) -> Problem {
        refuse(&self.app, &self.client, error)
    }
}

/// A wrong guess, at a code or a pass, counts towards the client's limit.
fn refuse(app: &App, client: &Client, error: ClassError) -> Problem {
    match error {
        ClassError::Unknown | ClassError::Refused(Refusal::NoSuchPass) => {
            client.refuse_guess(app, error.into())
        }
        _ => error.into(),
    }
}

impl FromRequestParts<Arc<App>> for ClassRequest {
    type Rejection = Problem;

    async fn from_request_parts(
        parts: &mut Parts,
        app: &Arc<App>,
    ) -> Result<ClassRequest, Problem> {
        #[derive(Deserialize)]
        struct Segments {
            code: Code,
            number: Option<String>,
        }

        let client = Client::from_request_parts(parts, app).await?;
        let Ok(Path(Segments { code, number })) = Path::from_request_parts(parts, app).await else {
            return Err(refuse(app, &client, ClassError::Unknown));
        };
        let number = number.and_then(|number| number.parse().ok()).unwrap_or(0);
        Ok(ClassRequest { app: app.clone(), client, code, number })
    }
}
