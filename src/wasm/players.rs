//! Who can play: their names, and the one computer that needs no analyst.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::Seat;
use crate::engine::{self, Level, Opponent, Rung};
use crate::game::view::to_js;
use crate::notation::{excerpt, quoted};
use crate::problem::{Problem, Thrown};
use crate::session::UnknownSeat;

/// Reads a setting from `p1` to `p4`, and gives its standard form or throws.
#[wasm_bindgen(js_name = readSeat)]
pub fn read_seat(text: &str) -> Result<String, Thrown> {
    if let Some(opponent) = Opponent::named(text) {
        return Ok(opponent.to_string());
    }
    text.parse().map(|seat: Seat| seat.to_string()).map_err(|UnknownSeat(word)| {
        let choices = format!("{}, {}", Seat::Human, Opponent::choices());
        let message = format!("{} is not a player: choose from {choices}", quoted(&word));
        Thrown::new(&message, Problem::NotAPlayer { word: excerpt(&word), choices })
    })
}

/// The computer players that are named for their algorithms, weakest first.
#[wasm_bindgen]
pub fn levels() -> Vec<Ts<Level>> {
    Level::ALL.map(to_js).into()
}

/// The names of the ladder's ten levels, weakest first.
#[wasm_bindgen]
pub fn ladder() -> Vec<String> {
    Rung::ALL.iter().map(Rung::to_string).collect()
}

/// The move of `random`, or `null` once the game is over.
#[wasm_bindgen(js_name = randomMove, unchecked_return_type = "string | null")]
pub fn random_move(record: &str, seed: &str) -> Result<JsValue, Thrown> {
    let choice = engine::random_move(&record.parse()?, seed.parse()?);
    Ok(choice.map_or(JsValue::NULL, |choice| choice.to_string().into()))
}
