//! `GET /api/rooms/CODE/live`: a WebSocket that carries the room after every change.

use std::error::Error;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use futures_util::SinkExt;
use serde::{Deserialize, Serialize};
use tokio::time::{Instant, sleep, timeout};

use super::api::Token;
use super::extract::{RoomRequest, read_json};
use super::problem::Problem;
use super::view::{Fingerprint, View};
use super::{App, CLIENT_TIMEOUT, HEARTBEAT, LARGEST_MESSAGE};
use crate::server::hub::Watch;
use crate::server::room::{Room, TokenHash};

/// The first room waits this long for a token, so that a player's first message names their seat.
const TOKEN_WAIT: Duration = Duration::from_millis(200);
/// A client that has been quiet for this long is pinged along with the next message. Browsers
/// answer a ping by themselves, even in a tab whose scripts sleep.
const PING_AFTER: Duration = Duration::from_secs(2);
/// A client that answers no ping for this long is gone.
const GONE_AFTER: Duration = Duration::from_secs(60);

/// Upgrades the connection, if the room exists.
pub async fn open(
    State(app): State<Arc<App>>,
    request: RoomRequest,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Problem> {
    let watched = app.hub.watch(request.code).await;
    let (room, watch) = watched.map_err(|error| request.refuse(&app, error))?;
    let upgrade = upgrade
        .map_err(|rejection| Problem::malformed(format!("expected a WebSocket: {rejection}")))?
        // The defaults suit a few large streams, and we have many tiny ones.
        .read_buffer_size(256)
        .max_frame_size(LARGEST_MESSAGE)
        .max_message_size(LARGEST_MESSAGE);
    let shutdown_waits = app.connections.token();
    Ok(upgrade.on_upgrade(async move |socket| {
        let mut feed = Feed { app, socket, room, token: None, shown: None, heard: Instant::now() };
        if let Some(close_reason) = feed.run(watch).await {
            let _ = timeout(Duration::from_secs(1), feed.close(close_reason)).await;
        }
        drop(shutdown_waits);
    }))
}

/// One client's stream of one room.
struct Feed {
    app: Arc<App>,
    socket: WebSocket,
    room: Arc<Room>,
    token: Option<TokenHash>,
    shown: Option<Fingerprint>,
    heard: Instant,
}

/// Why the server ends a feed.
enum CloseReason {
    Stopping,
    TooLarge,
    Malformed(Problem),
}

#[derive(Deserialize)]
struct TokenMessage {
    token: Option<Token>,
}

impl Feed {
    /// Feeds the client until it goes away (`None`), or must be sent away.
    async fn run(&mut self, mut watch: Watch) -> Option<CloseReason> {
        let mut heartbeat = pin!(sleep(TOKEN_WAIT));
        let mut stopping = pin!(self.app.stopping.clone().cancelled_owned());
        while self.heard.elapsed() < GONE_AFTER {
            tokio::select! {
                room = watch.next() => self.room = room,
                received = self.socket.recv() => {
                    if let Err(close_reason) = self.receive(received?) {
                        return close_reason;
                    }
                }
                () = &mut heartbeat => {}
                () = &mut stopping => return Some(CloseReason::Stopping),
            }
            if let Some(message) = self.next_message(heartbeat.is_elapsed()) {
                timeout(CLIENT_TIMEOUT, self.send(message)).await.ok()?.ok()?;
                heartbeat.as_mut().reset(Instant::now() + HEARTBEAT);
            } else {
                // The library queues a pong for every ping, without limit, and reads on even if
                // the client takes none of them. So nothing more is read until they have left.
                timeout(CLIENT_TIMEOUT, self.socket.flush()).await.ok()?.ok()?;
            }
        }
        None
    }

    fn receive(
        &mut self,
        received: Result<Message, axum::Error>,
    ) -> Result<(), Option<CloseReason>> {
        match received {
            Ok(message @ (Message::Text(_) | Message::Binary(_))) => {
                let message: TokenMessage =
                    read_json(&message.into_data()).map_err(CloseReason::Malformed)?;
                self.token = message.token.map(|Token(token)| token).or(self.token);
            }
            // The library answers pings and closes.
            Ok(Message::Ping(_) | Message::Pong(_) | Message::Close(_)) => {}
            Err(error) => {
                return Err(match error.source().and_then(|cause| cause.downcast_ref()) {
                    Some(tungstenite::Error::Capacity(_)) => Some(CloseReason::TooLarge),
                    Some(tungstenite::Error::Io(_)) => None,
                    _ => Some(CloseReason::Malformed(Problem::malformed(error))),
                });
            }
        }
        self.heard = Instant::now();
        if let Some(token) = self.token {
            self.app.hub.note_activity(&self.room, token);
        }
        Ok(())
    }

    /// The room if the client has not seen it like this, or else a heartbeat if one is due.
    fn next_message(&mut self, is_due: bool) -> Option<Message> {
        let awaits_token = self.shown.is_none() && self.token.is_none() && !is_due;
        let view = View::new(&self.app.hub, &self.room, self.token);
        if awaits_token || self.shown == Some(view.fingerprint()) {
            return is_due.then(|| Message::text("{}"));
        }
        self.shown = Some(view.fingerprint());
        Some(json(&view))
    }

    async fn send(&mut self, message: Message) -> Result<(), axum::Error> {
        if self.heard.elapsed() >= PING_AFTER {
            // Fed and not sent, so that both leave in one packet.
            self.socket.feed(Message::Ping(Default::default())).await?;
        }
        self.socket.send(message).await
    }

    async fn close(&mut self, close_reason: CloseReason) -> Result<(), axum::Error> {
        let (code, reason, problem) = match close_reason {
            CloseReason::Stopping => (close_code::AWAY, "the server is stopping", None),
            CloseReason::TooLarge => (close_code::SIZE, "too large", Some(Problem::too_large())),
            CloseReason::Malformed(problem) => (close_code::POLICY, "malformed", Some(problem)),
        };
        if let Some(problem) = problem {
            self.socket.feed(json(&problem)).await?;
        }
        self.socket.send(Message::Close(Some(CloseFrame { code, reason: reason.into() }))).await
    }
}

fn json(value: &impl Serialize) -> Message {
    Message::text(serde_json::to_string(value).expect("views and problems are plain data"))
}
