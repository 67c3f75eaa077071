//! Everything that the page draws and says of a position, so that it needs no rule of its own.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::game::view::{Drawing, Spot, to_js};
use crate::problem::Thrown;
use crate::record::Kind;
use crate::{Game, Outcome, Player, Record};

/// A position, and the moves that led to it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct View {
    record: String,
    kind: Kind,
    width: usize,
    height: usize,
    scores: (i32, i32),
    turn: Option<Player>,
    result: Option<GameResult>,
    legal_moves: Vec<String>,
    plies: Vec<Ply>,
    /// Every place where a move can be or was made, in reading order.
    spots: Vec<Spot>,
    /// What only this game has.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Details")]
    details: JsValue,
}

/// A move that was made.
#[derive(Serialize, Tsify)]
struct Ply {
    #[serde(rename = "move")]
    choice: String,
    player: Player,
    points: i32,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
#[tsify(type = r#"Player | "draw""#)]
enum GameResult {
    Draw,
    #[serde(untagged)]
    Win(Player),
}

/// The position of `record`, or the one after only its first `plies` moves.
#[wasm_bindgen(js_name = viewOf)]
pub fn view_of(record: &str, plies: Option<usize>) -> Result<Ts<View>, Thrown> {
    let record: Record = record.parse()?;
    Ok(view(&plies.map(|plies| record.truncated(plies)).unwrap_or(record)))
}

/// The position after one more move. An illegal move throws the reason.
#[wasm_bindgen(js_name = viewAfter)]
pub fn view_after(record: &str, choice: &str) -> Result<Ts<View>, Thrown> {
    let mut record: Record = record.parse()?;
    record.play_text(choice)?;
    Ok(view(&record))
}

fn view(record: &Record) -> Ts<View> {
    let position = record.position();
    let Drawing { spots, details } = position.game().drawing();
    let plies = record.plies().iter().map(|ply| Ply {
        choice: ply.choice.to_string(),
        player: ply.player,
        points: ply.points,
    });
    to_js(View {
        record: record.to_string(),
        kind: position.kind(),
        width: position.size().width,
        height: position.size().height,
        scores: record.scores().0.into(),
        turn: record.turn(),
        result: record.outcome().map(|outcome| match outcome {
            Outcome::Win(player) => GameResult::Win(player),
            Outcome::Draw => GameResult::Draw,
        }),
        legal_moves: record.legal_moves().map(|choice| choice.to_string()).collect(),
        plies: plies.collect(),
        spots,
        details,
    })
}
