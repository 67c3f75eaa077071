//! A Dots position for the page, on the grid that includes the dots.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{Dots, Point};
use crate::game::view::{Drawing, Spot, to_js};

#[wasm_bindgen(typescript_custom_section)]
const DETAILS: &str = "export interface DetailsByGame { dots: DotsDetails }";

#[derive(Serialize, Tsify)]
#[serde(tag = "game", rename = "dots")]
#[tsify(missing_as_null, rename = "DotsDetails")]
struct DotsDetails {
    /// A box's value is how many of its sides are drawn.
    boxes: Vec<Spot>,
}

pub fn drawing(game: &Dots) -> Drawing {
    let sides = |centre| 4 - game.open_sides(centre).count() as i8;
    let boxes = game.boxes().map(|centre| spot(game, centre, Some(sides(centre)))).collect();
    Drawing {
        spots: game.lines().map(|line| spot(game, line.middle(), None)).collect(),
        details: to_js(DotsDetails { boxes }).into(),
    }
}

fn spot(game: &Dots, point: Point, value: Option<i8>) -> Spot {
    Spot { name: point.to_string(), x: point.x, y: point.y, owner: game.owner(point), value }
}
