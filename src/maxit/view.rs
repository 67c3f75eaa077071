//! A MaxIt position for the page.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{MaxIt, Reach};
use crate::game::view::{Drawing, Spot, to_js};

#[wasm_bindgen(typescript_custom_section)]
const DETAILS: &str = "export interface DetailsByGame { maxit: MaxItDetails }";

#[derive(Serialize, Tsify)]
#[serde(tag = "game", rename = "maxit")]
#[tsify(missing_as_null, rename = "MaxItDetails")]
struct MaxItDetails {
    reach: RowAndColumn,
    /// The square that the marker is on.
    marker: Option<String>,
}

/// Where the next square comes from, counted from 1. With neither, it comes from anywhere.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct RowAndColumn {
    row: Option<usize>,
    column: Option<usize>,
}

pub fn drawing(game: &MaxIt) -> Drawing {
    let spots = game.board.squares().map(|square| Spot {
        name: square.to_string(),
        x: square.column - 1,
        y: square.row - 1,
        owner: game.taker(square).map(|player| player.number().into()),
        is_given: false,
        value: game.board.value(square),
    });
    let (row, column) = match game.reach() {
        Reach::Anywhere => (None, None),
        Reach::RowOrColumn(square) => (Some(square.row), Some(square.column)),
        Reach::Row(row) => (Some(row), None),
        Reach::Column(column) => (None, Some(column)),
    };
    let marker = game.marker.map(|square| square.to_string());
    let details = MaxItDetails { reach: RowAndColumn { row, column }, marker };
    Drawing { spots: spots.collect(), details: to_js(details).into() }
}
