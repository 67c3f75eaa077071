//! Reading settings, and starting games from them. Each reader throws, or gives the standard form.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::engine::lessons::{Puzzle, puzzles};
use crate::game::view::to_js;
use crate::notation::Size;
use crate::problem::{Problem, Thrown};
use crate::record::{Deal, Kind};
use crate::{Seed, Setup};

/// Reads the `game` setting.
#[wasm_bindgen(js_name = readGame)]
pub fn read_game(text: &str) -> Result<String, Thrown> {
    Ok(text.parse::<Setup>()?.to_string())
}

/// Reads the `seed` setting.
#[wasm_bindgen(js_name = readSeed)]
pub fn read_seed(text: &str) -> Result<String, Thrown> {
    Ok(text.parse::<Seed>()?.to_string())
}

/// A seed from the browser's randomness.
#[wasm_bindgen(js_name = freshSeed)]
pub fn fresh_seed() -> Result<String, Thrown> {
    let seed = Seed::fresh()
        .map_err(|_| Thrown::new("this browser gives no random numbers", Problem::NoRandomness))?;
    Ok(seed.to_string())
}

/// The seed of the game after this one.
#[wasm_bindgen(js_name = nextSeed)]
pub fn next_seed(seed: &str) -> Result<String, Thrown> {
    Ok(seed.parse::<Seed>()?.next().to_string())
}

/// The record that a `game` setting and a seed begin with.
#[wasm_bindgen(js_name = startGame)]
pub fn start_game(game: &str, seed: &str) -> Result<String, Thrown> {
    Ok(game.parse::<Setup>()?.start(seed.parse()?).to_string())
}

/// A record with the opening already drawn, on a board like that of `game`, if it has such a start.
#[wasm_bindgen(js_name = quickStart, unchecked_return_type = "string | null")]
pub fn quick_start(game: &str, seed: &str) -> Result<JsValue, Thrown> {
    let seed = seed.parse()?;
    let record = Deal::like(game.parse::<Setup>()?.start(seed).position()).quick_start(seed);
    Ok(record.map_or(JsValue::NULL, |record| record.to_string().into()))
}

/// A game, with its usual size and what it allows.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct KindSizes {
    kind: Kind,
    width: usize,
    height: usize,
    longest: usize,
    most_players: usize,
    has_quick_start: bool,
}

/// The games.
#[wasm_bindgen]
pub fn kinds() -> Vec<Ts<KindSizes>> {
    let sizes = Kind::ALL.map(|kind| {
        let Size { width, height } = kind.default_size();
        let variant = kind.variant();
        KindSizes {
            kind,
            width,
            height,
            longest: variant.longest_side,
            most_players: variant.most_players,
            has_quick_start: variant.quick_start.is_some(),
        }
    });
    sizes.map(to_js).into()
}

/// Every lesson, in order.
#[wasm_bindgen]
pub fn lessons() -> Vec<Ts<Puzzle>> {
    puzzles().map(to_js).collect()
}
