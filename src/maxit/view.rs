//! A MaxIt position for the page.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{MaxIt, Reach};
use crate::game::view::{PageView, Spot};

#[wasm_bindgen(typescript_custom_section)]
const DETAILS: &str = "export interface DetailsByGame { maxit: MaxItDetails }";

#[derive(Serialize, Tsify)]
#[serde(tag = "game", rename = "maxit")]
#[tsify(missing_as_null, rename = "MaxItDetails")]
pub struct MaxItDetails {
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

impl PageView for MaxIt {
    type Details = MaxItDetails;

    fn spots(&self) -> Vec<Spot> {
        let spots = self.board.squares().map(|square| Spot {
            name: square.to_string(),
            x: square.column - 1,
            y: square.row - 1,
            owner: self.taker(square),
            value: self.board.value(square),
        });
        spots.collect()
    }

    fn details(&self) -> MaxItDetails {
        let (row, column) = match self.reach() {
            Reach::Anywhere => (None, None),
            Reach::RowOrColumn(square) => (Some(square.row), Some(square.column)),
            Reach::Row(row) => (Some(row), None),
            Reach::Column(column) => (None, Some(column)),
        };
        let marker = self.marker.map(|square| square.to_string());
        MaxItDetails { reach: RowAndColumn { row, column }, marker }
    }
}
