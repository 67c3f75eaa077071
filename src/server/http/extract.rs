//! The parts of a request that the routes need, each checked, or refused with a [`Problem`].

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Instant;

use axum::extract::{FromRequest, FromRequestParts, Path, Query, Request};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use futures_util::TryStreamExt;
use hyper::body::Body;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use super::problem::Problem;
use super::{App, CLIENT_TIMEOUT, LARGEST_MESSAGE};
use crate::server::hub::RoomError;
use crate::server::room::{Code, TokenHash};

/// The other end of the connection, which may be a proxy.
#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

/// Whom the rate limits count.
pub struct Client(pub IpAddr);

impl Client {
    /// Counts a code that names nothing towards the limit. Within it, the refusal is `unknown`.
    pub fn refuse_guess(&self, app: &App, unknown: Problem) -> Problem {
        app.unknown_codes.admit(self.0, Instant::now()).err().unwrap_or(unknown)
    }
}

impl FromRequestParts<Arc<App>> for Client {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Client, Problem> {
        // A proxy appends to what the client sent, so only the last entry can be trusted.
        let forwarded = app.client_address_header.as_ref().and_then(|name| {
            let list = parts.headers.get_all(name).iter().next_back()?.as_bytes();
            let last = str::from_utf8(list.rsplit(|&byte| byte == b',').next()?).ok()?.trim();
            last.parse().or_else(|_| last.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
        });
        let peer = parts.extensions.get().map(|&Peer(address)| address);
        forwarded
            .or(peer)
            .map(Client)
            .ok_or_else(|| Problem::malformed("the client has no address"))
    }
}

/// The room that a request names, and who asks.
pub struct RoomRequest {
    /// The code in the path.
    pub code: Code,
    client: Client,
}

impl RoomRequest {
    /// The refusal for `error`.
    pub fn refuse(&self, app: &App, error: RoomError) -> Problem {
        match error {
            RoomError::Unknown => self.client.refuse_guess(app, error.into()),
            _ => error.into(),
        }
    }
}

impl FromRequestParts<Arc<App>> for RoomRequest {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<RoomRequest, Problem> {
        let client = Client::from_request_parts(parts, app).await?;
        match Path::from_request_parts(parts, app).await {
            Ok(Path(code)) => Ok(RoomRequest { code, client }),
            Err(_) => Err(client.refuse_guess(app, RoomError::Unknown.into())),
        }
    }
}

/// The token in `Authorization: Bearer`. Other schemes belong to proxies, and are ignored.
pub struct Bearer(pub Option<TokenHash>);

impl<S: Sync> FromRequestParts<S> for Bearer {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Bearer, Problem> {
        let token = parts.headers.get(header::AUTHORIZATION).and_then(|value| {
            let (scheme, token) = str::from_utf8(value.as_bytes()).ok()?.split_once(' ')?;
            scheme.eq_ignore_ascii_case("bearer").then(|| token.trim_start().parse())
        });
        token.transpose().map(Bearer).map_err(Problem::malformed)
    }
}

/// The version in a long poll's `?after=`.
pub struct After(pub Option<i64>);

impl<S: Sync> FromRequestParts<S> for After {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<After, Problem> {
        #[derive(Deserialize)]
        struct Poll {
            after: Option<i64>,
        }

        let poll = Query::<Poll>::try_from_uri(&parts.uri);
        poll.map(|poll| After(poll.after)).map_err(|_| Problem::malformed("after is a version"))
    }
}

/// A JSON body, whatever its content type: a page that sends `text/plain` needs no preflight.
pub struct JsonBody<T, const LARGEST: usize = LARGEST_MESSAGE>(pub T);

impl<S: Sync, T: DeserializeOwned, const LARGEST: usize> FromRequest<S> for JsonBody<T, LARGEST> {
    type Rejection = Problem;

    async fn from_request(request: Request, _: &S) -> Result<Self, Problem> {
        let read = async {
            let (mut bytes, mut chunks) = (Vec::new(), request.into_body().into_data_stream());
            // The hint is the rest of the declared length, so a huge body is refused unread.
            while bytes.len() as u64 + Body::size_hint(&chunks).lower() <= LARGEST as u64 {
                match chunks.try_next().await.map_err(Problem::malformed)? {
                    Some(chunk) => bytes.extend_from_slice(&chunk),
                    None => return read_json(&bytes).map(JsonBody),
                }
            }
            Err(Problem::too_large(LARGEST))
        };
        timeout(CLIENT_TIMEOUT, read).await.unwrap_or_else(|_| {
            let message = format!("a request must arrive within {} s", CLIENT_TIMEOUT.as_secs());
            Err(Problem::new(StatusCode::REQUEST_TIMEOUT, "too_slow", message))
        })
    }
}

/// Reads a JSON object, from a body or a WebSocket.
pub fn read_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Problem> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    // serde would also take the fields as an array, which the API should not have to keep.
    if !bytes.trim_ascii_start().starts_with(b"{") {
        return Err(Problem::malformed("expected a JSON object"));
    }
    serde_json::from_slice(bytes).map_err(Problem::malformed)
}
