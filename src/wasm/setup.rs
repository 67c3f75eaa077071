//! Reading settings, and starting games from them. Each reader throws, or gives the standard form.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::engine::Level;
use crate::engine::lessons::{Puzzle, puzzles};
use crate::game::view::to_js;
use crate::notation::Size;
use crate::problem::{Problem, Thrown};
use crate::record::Kind;
use crate::{Seat, Seed, Setup};

/// Reads the `game` setting.
#[wasm_bindgen(js_name = readGame)]
pub fn read_game(text: &str) -> Result<String, Thrown> {
    Ok(text.parse::<Setup>()?.to_string())
}

/// Reads the `p1` or `p2` setting.
#[wasm_bindgen(js_name = readSeat)]
pub fn read_seat(text: &str) -> Result<String, Thrown> {
    Ok(text.parse::<Seat>()?.to_string())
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

/// The computer players, weakest first.
#[wasm_bindgen]
pub fn levels() -> Vec<Ts<Level>> {
    Level::ALL.map(to_js).into()
}

/// A game, with its usual size and the longest side that it allows.
#[derive(Serialize, Tsify)]
pub struct KindSizes {
    kind: Kind,
    width: usize,
    height: usize,
    longest: usize,
}

/// The games.
#[wasm_bindgen]
pub fn kinds() -> Vec<Ts<KindSizes>> {
    let sizes = Kind::ALL.map(|kind| {
        let Size { width, height } = kind.default_size();
        KindSizes { kind, width, height, longest: kind.variant().longest_side }
    });
    sizes.map(to_js).into()
}

/// Every lesson, in order.
#[wasm_bindgen]
pub fn lessons() -> Vec<Ts<Puzzle>> {
    puzzles().map(to_js).collect()
}
