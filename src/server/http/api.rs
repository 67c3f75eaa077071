//! The routes that make, change and read rooms.

use std::sync::Arc;
use std::time::Instant;

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use tokio::time::timeout;

use super::extract::{Bearer, Client, JsonBody, RoomRequest};
use super::problem::Problem;
use super::view::View;
use super::{App, HEARTBEAT};
use crate::Setup;
use crate::server::hub::RoomError;
use crate::server::room::{Action, Name, Room, TokenHash, from_text};

type Reply = Result<Response, Problem>;

/// A token as a client sends it, hashed the moment that it is read.
#[derive(Clone, Copy, Deserialize)]
pub struct Token(#[serde(deserialize_with = "from_text")] pub TokenHash);

#[derive(Deserialize)]
pub struct NewRoom {
    game: String,
    token: Token,
    #[serde(default)]
    name: Name,
}

/// `POST /api/rooms`
pub async fn create(State(app): State<Arc<App>>, client: Client, body: JsonBody<NewRoom>) -> Reply {
    let NewRoom { game, token: Token(token), name } = body.0;
    let bad_game = |cause| Problem::new(StatusCode::UNPROCESSABLE_ENTITY, "bad_game", cause);
    let setup: Setup = game.parse().map_err(bad_game)?;
    // A repeat makes no room, so it is answered before the limit is asked.
    let room = match app.hub.made_before(token, &setup).await? {
        Some(room) => room,
        None => {
            app.new_rooms.admit(client.0, Instant::now())?;
            app.hub.create(token, name, &setup).await?
        }
    };
    app.hub.note_activity(&room, token);
    Ok((StatusCode::CREATED, Json(View::new(&app.hub, &room, Some(token)))).into_response())
}

#[derive(Deserialize)]
pub struct Join {
    token: Token,
    #[serde(default)]
    name: Name,
}

/// `POST /api/rooms/CODE/seats`
pub async fn join(
    State(app): State<Arc<App>>,
    request: RoomRequest,
    JsonBody(body): JsonBody<Join>,
) -> Reply {
    act(&app, request, body.token, Action::Join { name: body.name }).await
}

#[derive(Deserialize)]
pub struct Play {
    token: Token,
    round: Option<u64>,
    ply: u64,
    r#move: String,
}

/// `POST /api/rooms/CODE/moves`
pub async fn play(
    State(app): State<Arc<App>>,
    request: RoomRequest,
    JsonBody(body): JsonBody<Play>,
) -> Reply {
    let Play { token, round, ply, r#move: text } = body;
    act(&app, request, token, Action::Move { round, ply, text }).await
}

#[derive(Deserialize)]
pub struct InRound {
    token: Token,
    round: u64,
}

/// `POST /api/rooms/CODE/resign`
pub async fn resign(
    State(app): State<Arc<App>>,
    request: RoomRequest,
    JsonBody(body): JsonBody<InRound>,
) -> Reply {
    act(&app, request, body.token, Action::Resign { round: body.round }).await
}

/// `POST /api/rooms/CODE/rematch`
pub async fn rematch(
    State(app): State<Arc<App>>,
    request: RoomRequest,
    JsonBody(body): JsonBody<InRound>,
) -> Reply {
    act(&app, request, body.token, Action::Rematch { round: body.round }).await
}

async fn act(app: &App, request: RoomRequest, Token(token): Token, action: Action) -> Reply {
    let room = app.hub.act(request.code, token, &action).await;
    let room = room.map_err(|error| request.refuse(app, error))?;
    Ok(Json(View::new(&app.hub, &room, Some(token))).into_response())
}

#[derive(Deserialize)]
pub struct Poll {
    after: Option<i64>,
}

/// `GET /api/rooms/CODE`
pub async fn read(
    State(app): State<Arc<App>>,
    request: RoomRequest,
    Bearer(token): Bearer,
    poll: Result<Query<Poll>, QueryRejection>,
) -> Reply {
    let after = poll.map_err(|_| Problem::malformed("after is a room's version"))?.after;
    let watched = app.hub.watch(request.code).await;
    let (mut room, mut watch) = watched.map_err(|error| request.refuse(&app, error))?;
    if let Some(token) = token {
        app.hub.note_activity(&room, token);
    }
    let is_known = |room: &Room| after.is_some_and(|after| room.version() <= after);
    let wait = async {
        while is_known(&room) {
            room = watch.next().await;
        }
    };
    // However the wait ends, the reply is the room as it is then.
    let _ = app.stopping.run_until_cancelled(timeout(HEARTBEAT, wait)).await;
    let view = View::new(&app.hub, &room, token);
    Ok(([(header::CACHE_CONTROL, "no-store")], Json(view)).into_response())
}

/// `GET /healthz`
pub async fn health(State(app): State<Arc<App>>) -> Reply {
    app.hub.store().check().await.map_err(RoomError::from)?;
    let status = serde_json::json!({ "status": "ok", "service": "gridplay" });
    Ok(([(header::CACHE_CONTROL, "no-store")], Json(status)).into_response())
}
