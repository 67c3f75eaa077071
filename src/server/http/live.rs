//! A WebSocket that carries a room, or a class, after every change.

use std::error::Error;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use futures_util::SinkExt;
use serde::{Deserialize, Serialize};
use tokio::time::{Instant, sleep, timeout};

use super::api::Token;
use super::extract::read_json;
use super::problem::Problem;
use super::{App, CLIENT_TIMEOUT, HEARTBEAT, LARGEST_MESSAGE};
use crate::server::hub::Hub;
use crate::server::room::TokenHash;

/// The first view waits this long for a token, so that a player's first message names their seat.
const TOKEN_WAIT: Duration = Duration::from_millis(200);
/// A client that has been quiet for this long is pinged along with the next message. Browsers
/// answer a ping by themselves, even in a tab whose scripts sleep.
const PING_AFTER: Duration = Duration::from_secs(2);
/// A client that answers no ping for this long is gone.
const GONE_AFTER: Duration = Duration::from_secs(60);

/// What a socket follows. An error from any method is sent to the client, and ends the socket.
pub trait Subject: Send + 'static {
    /// Tells two views apart.
    type Fingerprint: Send;

    /// Waits until there may be news.
    fn changed(&mut self) -> impl Future<Output = Result<(), Problem>> + Send;

    /// Notes a sign of life from the holder of `token`.
    fn hear_from(&mut self, hub: &Hub, token: TokenHash) -> Result<(), Problem>;

    /// The JSON that `token` may see, unless there is none or it has been `shown`.
    fn news(
        &self,
        hub: &Hub,
        token: Option<TokenHash>,
        shown: Option<&Self::Fingerprint>,
    ) -> Result<Option<(Self::Fingerprint, String)>, Problem>;
}

/// Upgrades the connection, and feeds it with `subject`.
pub fn open(
    app: Arc<App>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
    subject: impl Subject,
) -> Result<Response, Problem> {
    let upgrade = upgrade
        .map_err(|rejection| Problem::malformed(format!("expected a WebSocket: {rejection}")))?
        // The defaults suit a few large streams, and we have many tiny ones.
        .read_buffer_size(256)
        .max_frame_size(LARGEST_MESSAGE)
        .max_message_size(LARGEST_MESSAGE);
    let shutdown_waits = app.connections.token();
    Ok(upgrade.on_upgrade(async move |socket| {
        let mut feed =
            Feed { app, socket, subject, token: None, shown: None, heard: Instant::now() };
        if let Some(close_reason) = feed.run().await {
            let _ = timeout(Duration::from_secs(1), feed.close(close_reason)).await;
        }
        drop(shutdown_waits);
    }))
}

/// One client's stream of one room or class.
struct Feed<S: Subject> {
    app: Arc<App>,
    socket: WebSocket,
    subject: S,
    token: Option<TokenHash>,
    shown: Option<S::Fingerprint>,
    heard: Instant,
}

/// Why the server ends a feed.
enum CloseReason {
    Stopping,
    TooLarge,
    Malformed(Problem),
    /// The subject is gone, or is not for this token.
    Refused(Problem),
}

#[derive(Deserialize)]
struct TokenMessage {
    token: Option<Token>,
}

impl<S: Subject> Feed<S> {
    /// Feeds the client until it goes away (`None`), or must be sent away.
    async fn run(&mut self) -> Option<CloseReason> {
        let mut heartbeat = pin!(sleep(TOKEN_WAIT));
        let mut stopping = pin!(self.app.stopping.clone().cancelled_owned());
        while self.heard.elapsed() < GONE_AFTER {
            tokio::select! {
                changed = self.subject.changed() => {
                    if let Err(problem) = changed {
                        return Some(CloseReason::Refused(problem));
                    }
                }
                received = self.socket.recv() => {
                    if let Err(close_reason) = self.receive(received?) {
                        return close_reason;
                    }
                }
                () = &mut heartbeat => {}
                () = &mut stopping => return Some(CloseReason::Stopping),
            }
            let message = match self.next_message(heartbeat.is_elapsed()) {
                Ok(message) => message,
                Err(problem) => return Some(CloseReason::Refused(problem)),
            };
            if let Some(message) = message {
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
            self.subject.hear_from(&self.app.hub, token).map_err(CloseReason::Refused)?;
        }
        Ok(())
    }

    /// The view if the client has not seen it like this, or else a heartbeat if one is due.
    fn next_message(&mut self, is_due: bool) -> Result<Option<Message>, Problem> {
        let awaits_token = self.shown.is_none() && self.token.is_none() && !is_due;
        match self.subject.news(&self.app.hub, self.token, self.shown.as_ref())? {
            Some((fingerprint, view)) if !awaits_token => {
                self.shown = Some(fingerprint);
                Ok(Some(Message::text(view)))
            }
            _ => Ok(is_due.then(|| Message::text("{}"))),
        }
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
            CloseReason::TooLarge => {
                (close_code::SIZE, "too large", Some(Problem::too_large(LARGEST_MESSAGE)))
            }
            CloseReason::Malformed(problem) => (close_code::POLICY, "malformed", Some(problem)),
            CloseReason::Refused(problem) => (close_code::POLICY, "refused", Some(problem)),
        };
        if let Some(problem) = problem {
            self.socket.feed(Message::text(json(&problem))).await?;
        }
        self.socket.send(Message::Close(Some(CloseFrame { code, reason: reason.into() }))).await
    }
}

/// The text of a message.
pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("views and problems are plain data")
}
