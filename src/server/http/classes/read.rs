//! The routes that read a class: once, by long poll, or by WebSocket.

use std::sync::Arc;

use axum::Json;
use axum::extract::ws::WebSocketUpgrade;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::http::header;
use axum::response::IntoResponse;
use tokio::time::timeout;

use super::view::{self, Fingerprint, RoundView, View};
use super::{ClassRequest, Reply, csv};
use crate::server::class::{Refusal, Role, Snapshot};
use crate::server::http::extract::{After, Bearer};
use crate::server::http::live::{self, Subject};
use crate::server::http::problem::Problem;
use crate::server::http::{HEARTBEAT, NO_STORE};
use crate::server::hub::{ClassError, ClassWatch, Hub};
use crate::server::room::TokenHash;

impl ClassRequest {
    pub(super) async fn read(&self) -> Result<Arc<Snapshot>, Problem> {
        self.app.hub.read_class(self.code).await.map_err(|error| self.refuse(error))
    }

    /// The class as the holder of `token` sees it.
    pub(super) fn show(&self, snapshot: &Snapshot, token: TokenHash) -> Reply {
        let role = hear_from(&self.app.hub, snapshot, token)?;
        Ok((NO_STORE, Json(View::new(&self.app.hub, snapshot, role))).into_response())
    }

    async fn watch(&self) -> Result<WatchedClass, Problem> {
        let watch =
            self.app.hub.watch_class(self.code).await.map_err(|error| self.refuse(error))?;
        Ok(WatchedClass { watch, is_teacher: false })
    }

    async fn read_as_teacher(&self, Bearer(token): Bearer) -> Result<Arc<Snapshot>, Problem> {
        let snapshot = self.read().await?;
        snapshot.class().require_teacher(token.ok_or(Refusal::NotTeacher)?)?;
        Ok(snapshot)
    }
}

/// Whose token this is. A pupil's is a sign of life.
fn hear_from<'a>(hub: &Hub, snapshot: &'a Snapshot, token: TokenHash) -> Result<Role<'a>, Refusal> {
    let role = snapshot.class().role(token)?;
    if let Role::Pupil(pupil) = role {
        hub.note_pupil(snapshot.class().code(), pupil);
    }
    Ok(role)
}

/// A class, for one socket or poll.
struct WatchedClass {
    watch: ClassWatch,
    is_teacher: bool,
}

impl WatchedClass {
    fn snapshot(&self) -> Result<Arc<Snapshot>, Problem> {
        self.watch.snapshot().ok_or_else(|| ClassError::Unknown.into())
    }

    /// Whether the holder of `token` has nothing to learn after version `known`.
    fn has_no_news(&self, token: TokenHash, known: i64) -> bool {
        self.watch.snapshot().is_some_and(|snapshot| {
            snapshot.class().role(token).is_ok_and(|role| view::version(&snapshot, role) <= known)
        })
    }
}

impl Subject for WatchedClass {
    type Fingerprint = Fingerprint;

    async fn changed(&mut self) -> Result<(), Problem> {
        self.watch.changed(self.is_teacher).await;
        self.snapshot().map(drop)
    }

    fn hear_from(&mut self, hub: &Hub, token: TokenHash) -> Result<(), Problem> {
        self.is_teacher = matches!(hear_from(hub, &*self.snapshot()?, token)?, Role::Teacher);
        Ok(())
    }

    fn news(
        &self,
        hub: &Hub,
        token: Option<TokenHash>,
        shown: Option<&Fingerprint>,
    ) -> Result<Option<(Fingerprint, String)>, Problem> {
        let (snapshot, Some(token)) = (self.snapshot()?, token) else { return Ok(None) };
        let role = snapshot.class().role(token)?;
        let fingerprint = Fingerprint::new(hub, &snapshot, role);
        let is_new = shown != Some(&fingerprint);
        Ok(is_new.then(|| (fingerprint, live::json(&View::new(hub, &snapshot, role)))))
    }
}

/// `GET /api/classes/CODE`
pub async fn class(request: ClassRequest, Bearer(token): Bearer, After(after): After) -> Reply {
    let mut class = request.watch().await?;
    let token = token.ok_or(Refusal::NotMember)?;
    class.hear_from(&request.app.hub, token)?;
    if let Some(known) = after {
        let wait = async {
            // A busy wall always has news, and would be polled without a break.
            if class.is_teacher {
                class.watch.pause().await;
            }
            while class.has_no_news(token, known) {
                class.watch.changed(class.is_teacher).await;
            }
        };
        // However the wait ends, the reply is the class as it is then.
        let _ = request.app.stopping.run_until_cancelled(timeout(HEARTBEAT, wait)).await;
    }
    request.show(&*class.snapshot()?, token)
}

/// `GET /api/classes/CODE/live`
pub async fn live(
    request: ClassRequest,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Reply {
    let class = request.watch().await?;
    live::open(request.app, upgrade, class)
}

/// `GET /api/classes/CODE/rounds/N`
pub async fn round(request: ClassRequest, bearer: Bearer) -> Reply {
    let (snapshot, hub) = (request.read_as_teacher(bearer).await?, &request.app.hub);
    let (class, number) = (snapshot.class(), request.number as usize);
    let round = class.round(number).ok_or(Refusal::UnknownRound)?;
    let rooms = hub.store().load_all(&round.rooms()).await.map_err(ClassError::from)?;
    Ok((NO_STORE, Json(RoundView::new(hub, class, number, round, &rooms))).into_response())
}

/// `GET /api/classes/CODE/results.csv`
pub async fn results(request: ClassRequest, bearer: Bearer) -> Reply {
    let snapshot = request.read_as_teacher(bearer).await?;
    let file = format!("attachment; filename=\"class-{}.csv\"", request.code);
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8"),
        (header::CONTENT_DISPOSITION, file.as_str()),
    ];
    Ok((NO_STORE, headers, csv::results(&snapshot)).into_response())
}
