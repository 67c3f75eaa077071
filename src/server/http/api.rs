//! The routes that make, change and read rooms.

use std::sync::Arc;
use std::time::Instant;

use axum::Json;
use axum::extract::State;
use axum::extract::ws::WebSocketUpgrade;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use tokio::time::timeout;

use super::extract::{After, Bearer, Client, JsonBody, RoomRequest};
use super::live::{self, Subject};
use super::problem::Problem;
use super::view::{Fingerprint, View};
use super::{App, HEARTBEAT, NO_STORE};
use crate::Setup;
use crate::server::hub::{Hub, RoomError, Watch};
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
    let setup: Setup = game.parse().map_err(Problem::bad_game)?;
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

/// A room, for one socket or poll.
struct WatchedRoom {
    room: Arc<Room>,
    watch: Watch,
}

impl WatchedRoom {
    async fn new(app: &App, request: RoomRequest) -> Result<WatchedRoom, Problem> {
        let watched = app.hub.watch(request.code).await;
        let (room, watch) = watched.map_err(|error| request.refuse(app, error))?;
        Ok(WatchedRoom { room, watch })
    }
}

impl Subject for WatchedRoom {
    type Fingerprint = Fingerprint;

    async fn changed(&mut self) -> Result<(), Problem> {
        self.room = self.watch.next().await.ok_or(RoomError::Unknown)?;
        Ok(())
    }

    fn hear_from(&mut self, hub: &Hub, token: TokenHash) -> Result<(), Problem> {
        hub.note_activity(&self.room, token);
        Ok(())
    }

    fn news(
        &self,
        hub: &Hub,
        token: Option<TokenHash>,
        shown: Option<&Fingerprint>,
    ) -> Result<Option<(Fingerprint, String)>, Problem> {
        let view = View::new(hub, &self.room, token);
        Ok((shown != Some(&view.fingerprint())).then(|| (view.fingerprint(), live::json(&view))))
    }
}

/// `GET /api/rooms/CODE`
pub async fn read(
    State(app): State<Arc<App>>,
    request: RoomRequest,
    Bearer(token): Bearer,
    After(after): After,
) -> Reply {
    let mut watched = WatchedRoom::new(&app, request).await?;
    if let Some(token) = token {
        watched.hear_from(&app.hub, token)?;
    }
    let wait = async {
        while after.is_some_and(|after| watched.room.version() <= after) {
            watched.changed().await?;
        }
        Ok(())
    };
    // Unless the room is deleted meanwhile, the reply is the room as it is when the wait ends.
    if let Some(Ok(Err(deleted))) = app.stopping.run_until_cancelled(timeout(HEARTBEAT, wait)).await
    {
        return Err(deleted);
    }
    Ok((NO_STORE, Json(View::new(&app.hub, &watched.room, token))).into_response())
}

/// `GET /api/rooms/CODE/live`
pub async fn live(
    State(app): State<Arc<App>>,
    request: RoomRequest,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Reply {
    let watched = WatchedRoom::new(&app, request).await?;
    live::open(app, upgrade, watched)
}

/// `GET /healthz`
pub async fn health(State(app): State<Arc<App>>) -> Reply {
    app.hub.store().check().await.map_err(RoomError::from)?;
    let status = serde_json::json!({ "status": "ok", "service": "gridplay" });
    Ok((NO_STORE, Json(status)).into_response())
}
