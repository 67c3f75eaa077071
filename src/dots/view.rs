//! A Dots position for the page, on the grid that includes the dots.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{Dots, Point};
use crate::game::view::{PageView, Spot};

#[wasm_bindgen(typescript_custom_section)]
const DETAILS: &str = "export interface DetailsByGame { dots: DotsDetails }";

#[derive(Serialize, Tsify)]
#[serde(tag = "game", rename = "dots")]
#[tsify(missing_as_null, rename = "DotsDetails")]
pub struct DotsDetails {
    /// A box's value is how many of its sides are drawn.
    boxes: Vec<Spot>,
}

impl PageView for Dots {
    type Details = DotsDetails;

    fn spots(&self) -> Vec<Spot> {
        self.lines().map(|line| spot(self, line.middle(), None)).collect()
    }

    fn details(&self) -> DotsDetails {
        let sides = |centre| 4 - self.open_sides(centre).count() as i8;
        let boxes = self.boxes().map(|centre| spot(self, centre, Some(sides(centre))));
        DotsDetails { boxes: boxes.collect() }
    }
}

fn spot(game: &Dots, point: Point, value: Option<i8>) -> Spot {
    Spot { name: point.to_string(), x: point.x, y: point.y, owner: game.owner(point), value }
}
