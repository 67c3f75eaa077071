//! The rooms, the classes and the page over HTTP. docs/api.md describes the routes.

mod api;
mod classes;
mod connection;
mod extract;
mod live;
mod page;
mod problem;
mod rate_limit;
mod unknown_path;
mod view;

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::{HeaderName, Method, StatusCode, header};
use axum::routing::{get, post};
pub use connection::listen;
pub use extract::Peer;
use problem::Problem;
use rate_limit::RateLimit;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tower_http::cors::{Any, CorsLayer};

use super::hub::Hub;

/// The most bytes in a request's body or a WebSocket message.
const LARGEST_MESSAGE: usize = 16 * 1024;
/// The longest that a watcher goes without a word, so that it can tell a dead link from a slow game.
const HEARTBEAT: Duration = Duration::from_secs(3);
/// How long a client may take over its headers, over its body, or to accept a message.
const CLIENT_TIMEOUT: Duration = Duration::from_secs(10);
/// How long the requests under way may delay a shutdown.
const LAST_REQUESTS: Duration = Duration::from_secs(3);

const NO_STORE: [(HeaderName, &str); 1] = [(header::CACHE_CONTROL, "no-store")];

/// How the server treats its clients.
pub struct Policy {
    /// New rooms, and unknown codes, a minute from one address. 0 is no limit.
    pub rate_limit: u32,
    /// The header in which a trusted proxy passes on the client's address.
    pub client_address_header: Option<HeaderName>,
}

/// What all requests share.
struct App {
    hub: Arc<Hub>,
    new_rooms: RateLimit,
    unknown_codes: RateLimit,
    client_address_header: Option<HeaderName>,
    stopping: CancellationToken,
    connections: TaskTracker,
}

/// Serves its own routes and `more` until `stop`, then finishes the requests under way.
pub async fn serve(
    listener: TcpListener,
    hub: Arc<Hub>,
    policy: Policy,
    more: Router,
    stop: impl Future,
) {
    let app = Arc::new(App {
        hub,
        new_rooms: RateLimit::new(policy.rate_limit, "new rooms"),
        unknown_codes: RateLimit::new(policy.rate_limit, "unknown codes"),
        client_address_header: policy.client_address_header,
        stopping: CancellationToken::new(),
        connections: TaskTracker::new(),
    });
    tokio::select! {
        () = connection::accept(listener, router(app.clone()).merge(more), app.clone()) => {}
        _ = stop => {}
    }
    app.stopping.cancel();
    app.connections.close();
    if tokio::time::timeout(LAST_REQUESTS, app.connections.wait()).await.is_err() {
        tracing::warn!(connections = app.connections.len(), "cut off unfinished requests");
    }
}

fn router(app: Arc<App>) -> Router {
    // There are no cookies, so a page elsewhere can do nothing without a token of its own.
    let any_page = CorsLayer::new()
        .allow_origin(Any)
        .allow_methods([Method::GET, Method::POST, Method::DELETE])
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE])
        .allow_private_network(true)
        .max_age(Duration::from_secs(24 * 60 * 60));
    page::routes()
        .route("/healthz", get(api::health))
        .route("/api/rooms", post(api::create))
        .route("/api/rooms/{code}", get(api::read))
        .route("/api/rooms/{code}/live", get(api::live))
        .route("/api/rooms/{code}/seats", post(api::join))
        .route("/api/rooms/{code}/moves", post(api::play))
        .route("/api/rooms/{code}/resign", post(api::resign))
        .route("/api/rooms/{code}/rematch", post(api::rematch))
        .merge(classes::routes())
        .fallback(unknown_path::answer)
        .method_not_allowed_fallback(async |method: Method| {
            let message = format!("this path does not take {method}");
            Problem::new(StatusCode::METHOD_NOT_ALLOWED, "wrong_method", message)
        })
        .layer(any_page)
        .with_state(app)
}
