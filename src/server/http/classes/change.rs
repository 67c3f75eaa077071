//! The routes that make, change and delete a class. Each POST replies with the sender's view.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use serde::Deserialize;

use super::{ClassRequest, Reply};
use crate::homework::LONGEST_WORD;
use crate::server::class::{Action, PupilId, Refusal, Title};
use crate::server::http::App;
use crate::server::http::api::Token;
use crate::server::http::extract::{Bearer, Client, JsonBody};
use crate::server::http::problem::Problem;
use crate::server::hub::{ClassError, NextRound};
use crate::server::room::{Code, Name, TokenHash};
use crate::{Game, Seed, Setup};

/// A body with room for the longest word or assignment.
type LargeBody<T> = JsonBody<T, { 2 * LONGEST_WORD }>;

/// A word, made like a token, that every copy of one request has and no other request does.
#[derive(Default, Deserialize)]
struct RequestId(Option<Token>);

impl RequestId {
    fn hash(&self) -> Option<TokenHash> {
        self.0.map(|Token(hash)| hash)
    }
}

impl ClassRequest {
    async fn act(self, Token(token): Token, action: Action) -> Reply {
        let outcome = self.app.hub.act_on_class(self.code, token, action).await;
        self.reply(token, outcome).await
    }

    async fn reply(self, token: TokenHash, outcome: Result<(), ClassError>) -> Reply {
        outcome.map_err(|error| self.refuse(error))?;
        self.show(&*self.read().await?, token)
    }
}

#[derive(Deserialize)]
pub struct NewClass {
    token: Token,
    #[serde(default)]
    title: Title,
}

/// `POST /api/classes`
pub async fn create(
    State(app): State<Arc<App>>,
    client: Client,
    body: JsonBody<NewClass>,
) -> Reply {
    let NewClass { token: Token(token), title } = body.0;
    // A repeat makes no class, so it is answered before the limit is asked.
    let code = match app.hub.class_made_before(token, &title).await? {
        Some(code) => code,
        None => {
            app.new_rooms.admit(client.0, Instant::now())?;
            app.hub.create_class(token, &title).await?
        }
    };
    let view = ClassRequest { app, client, code, number: 0 }.reply(token, Ok(())).await?;
    Ok((StatusCode::CREATED, view).into_response())
}

/// `DELETE /api/classes/CODE`
pub async fn delete(request: ClassRequest, Bearer(token): Bearer) -> Reply {
    let token = token.ok_or(Refusal::NotTeacher)?;
    match request.app.hub.act_on_class(request.code, token, Action::Delete).await {
        Ok(()) => {}
        // This is what a repeat finds.
        Err(ClassError::Unknown) => {
            request.app.unknown_codes.admit(request.client.0, Instant::now())?;
        }
        Err(error) => return Err(error.into()),
    }
    Ok(StatusCode::NO_CONTENT.into_response())
}

#[derive(Deserialize)]
pub struct Join {
    token: Token,
    #[serde(default)]
    name: Name,
    pass: Option<String>,
}

/// `POST /api/classes/CODE/members`
pub async fn join(request: ClassRequest, JsonBody(body): JsonBody<Join>) -> Reply {
    let action = match body.pass.as_deref().map(read_pass) {
        None => Action::Join { name: body.name },
        Some(Some(pass)) => Action::UsePass { pass },
        // To a pupil who mistyped it, this is a wrong pass like any other.
        Some(None) => return Err(request.refuse(Refusal::NoSuchPass.into())),
    };
    request.act(body.token, action).await
}

/// A pass is written, and read, like a code.
fn read_pass(text: &str) -> Option<TokenHash> {
    text.parse::<Code>().ok().map(TokenHash::of_pass)
}

#[derive(Deserialize)]
pub struct Rename {
    token: Token,
    name: Name,
    #[serde(default)]
    request: RequestId,
}

/// `POST /api/classes/CODE/members/ID/name`
pub async fn rename(request: ClassRequest, JsonBody(body): JsonBody<Rename>) -> Reply {
    let action =
        Action::Rename { id: request.number, name: body.name, request: body.request.hash() };
    request.act(body.token, action).await
}

#[derive(Deserialize)]
pub struct Remove {
    token: Token,
}

/// `POST /api/classes/CODE/members/ID/remove`
pub async fn remove(request: ClassRequest, JsonBody(body): JsonBody<Remove>) -> Reply {
    let action = Action::Remove { id: request.number };
    request.act(body.token, action).await
}

#[derive(Deserialize)]
pub struct GivePass {
    token: Token,
    pass: String,
}

/// `POST /api/classes/CODE/members/ID/pass`
pub async fn give_pass(request: ClassRequest, JsonBody(body): JsonBody<GivePass>) -> Reply {
    let pass = read_pass(&body.pass)
        .ok_or_else(|| Problem::malformed("a pass is six of the letters and digits of codes"))?;
    let action = Action::Pass { id: request.number, pass };
    request.act(body.token, action).await
}

#[derive(Deserialize)]
pub struct Lock {
    token: Token,
    locked: bool,
    #[serde(default)]
    request: RequestId,
}

/// `POST /api/classes/CODE/lock`
pub async fn lock(request: ClassRequest, JsonBody(body): JsonBody<Lock>) -> Reply {
    let action = Action::Lock { is_locked: body.locked, request: body.request.hash() };
    request.act(body.token, action).await
}

#[derive(Deserialize)]
pub struct StartRound {
    token: Token,
    round: usize,
    game: String,
    #[serde(default)]
    without: Vec<PupilId>,
}

/// `POST /api/classes/CODE/rounds`
pub async fn start_round(request: ClassRequest, JsonBody(body): JsonBody<StartRound>) -> Reply {
    let StartRound { token: Token(token), round: number, game, without } = body;
    let game: Setup = game.parse().map_err(Problem::bad_game)?;
    if game.start(Seed(0)).turn().is_none() {
        return Err(Problem::bad_game("the game is over before it starts"));
    }
    let round = NextRound { number, game, without };
    let outcome = request.app.hub.start_round(request.code, token, round).await;
    request.reply(token, outcome).await
}

#[derive(Deserialize)]
pub struct EndRound {
    token: Token,
    round: usize,
}

/// `POST /api/classes/CODE/end`
pub async fn end_round(request: ClassRequest, JsonBody(body): JsonBody<EndRound>) -> Reply {
    request.act(body.token, Action::EndRound { number: body.round }).await
}

#[derive(Deserialize)]
pub struct Assign {
    token: Token,
    tasks: String,
    #[serde(default)]
    assignment: Title,
    #[serde(default)]
    request: RequestId,
}

/// `POST /api/classes/CODE/assignment`
pub async fn assign(request: ClassRequest, JsonBody(body): LargeBody<Assign>) -> Reply {
    let bad_tasks = |cause| Problem::new(StatusCode::UNPROCESSABLE_ENTITY, "bad_tasks", cause);
    let tasks = body.tasks.parse().map_err(bad_tasks)?;
    let action = Action::Assign { tasks, title: body.assignment, request: body.request.hash() };
    request.act(body.token, action).await
}

#[derive(Deserialize)]
pub struct HandIn {
    token: Token,
    word: String,
}

/// `POST /api/classes/CODE/hand-ins`
pub async fn hand_in(request: ClassRequest, JsonBody(body): LargeBody<HandIn>) -> Reply {
    let HandIn { token: Token(token), word } = body;
    let outcome = request.app.hub.hand_in(request.code, token, word).await;
    request.reply(token, outcome).await
}
