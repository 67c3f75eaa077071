//! What a game gives the page to draw.

use serde::{Serialize, Serializer};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Player;

// Each game adds a member to `DetailsByGame` from its own folder, and TypeScript merges them.
#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export type Player = 1 | 2 | 3 | 4;
export type Details = DetailsByGame[keyof DetailsByGame];
";

/// The part of a view that only the game can make.
pub struct Drawing {
    /// Every place where a move can be or was made, in reading order.
    pub spots: Vec<Spot>,
    /// What only this game's drawer needs: a struct whose tag, `game`, names the game.
    pub details: JsValue,
}

/// A place on the board, such as a square, a line or a box.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Spot {
    pub name: String,
    /// Counted from 0 on the left, on the game's own grid.
    pub x: usize,
    /// Counted from 0 at the top.
    pub y: usize,
    /// A seat, counted from 1.
    #[tsify(type = "Player | null")]
    pub owner: Option<usize>,
    /// Whether it was already taken when the game began, and so is nobody's.
    pub is_given: bool,
    /// The number that goes with it, if one does.
    pub value: Option<i8>,
}

impl Serialize for Player {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.number())
    }
}

/// `value` as plain JavaScript data, of the TypeScript type that is generated from `T`.
pub fn to_js<T: Serialize + Tsify>(value: T) -> Ts<T> {
    value.into_ts().expect_throw("only a number past 2⁵³ can't cross, and none gets that large")
}
