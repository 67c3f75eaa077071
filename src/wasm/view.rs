//! Everything that the page draws and says of a position, so that it needs no rule of its own.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::game::view::{Drawing, Spot, to_js};
use crate::problem::Thrown;
use crate::record::{Kind, Seating};
use crate::{Game, Record};

/// A position, and the moves that led to it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct View {
    record: String,
    kind: Kind,
    width: usize,
    height: usize,
    /// One for each seat.
    scores: Vec<i32>,
    #[tsify(type = "Player | null")]
    turn: Option<usize>,
    /// A tie for first place is a draw.
    result: Option<GameResult>,
    /// The seats that share the highest score, once the game is over.
    #[tsify(type = "Player[]")]
    winners: Vec<usize>,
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
    #[tsify(type = "Player")]
    player: usize,
    points: i32,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
#[tsify(type = r#"Player | "draw""#)]
enum GameResult {
    Draw,
    #[serde(untagged)]
    Win(usize),
}

/// The position of `record`, or the one after only its first `plies` moves.
/// It is played by two, unless `seats` gives another number.
#[wasm_bindgen(js_name = viewOf)]
pub fn view_of(
    record: &str,
    plies: Option<usize>,
    seats: Option<usize>,
) -> Result<Ts<View>, Thrown> {
    let record: Record = record.parse()?;
    view(&plies.map(|plies| record.truncated(plies)).unwrap_or(record), seats)
}

/// The position after one more move. An illegal move throws the reason.
#[wasm_bindgen(js_name = viewAfter)]
pub fn view_after(record: &str, choice: &str, seats: Option<usize>) -> Result<Ts<View>, Thrown> {
    let mut record: Record = record.parse()?;
    record.play_text(choice)?;
    view(&record, seats)
}

fn view(record: &Record, seats: Option<usize>) -> Result<Ts<View>, Thrown> {
    let position = record.position();
    let seating = Seating::new(record, seats.unwrap_or(2))?;
    let seated = || record.plies().iter().zip(seating.movers().iter().copied());
    let moves: Vec<_> = seated().map(|(ply, seat)| (ply.choice, seat)).collect();
    let Drawing { spots, details } = position.game().drawing(&moves);
    let plies = seated().map(|(ply, player)| Ply {
        choice: ply.choice.to_string(),
        player,
        points: ply.points,
    });
    let winners = seating.winners();
    Ok(to_js(View {
        record: record.to_string(),
        kind: position.kind(),
        width: position.size().width,
        height: position.size().height,
        scores: seating.scores().to_vec(),
        turn: seating.turn(),
        result: match winners[..] {
            [] => None,
            [winner] => Some(GameResult::Win(winner)),
            _ => Some(GameResult::Draw),
        },
        winners,
        legal_moves: record.legal_moves().map(|choice| choice.to_string()).collect(),
        plies: plies.collect(),
        spots,
        details,
    }))
}
