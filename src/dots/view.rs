//! A Dots position for the page, on the grid that includes the dots.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{Dots, Line, Point};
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

pub fn drawing(game: &Dots, moves: &[(Line, usize)]) -> Drawing {
    let owners = owners(game, moves);
    let spot = |point: Point, value| Spot {
        name: point.to_string(),
        x: point.x,
        y: point.y,
        owner: owners[point.y][point.x],
        is_given: game.is_given(point),
        value,
    };
    let sides = |centre| 4 - game.open_sides(centre).count() as i8;
    let boxes = game.boxes().map(|centre| spot(centre, Some(sides(centre)))).collect();
    Drawing {
        spots: game.lines().map(|line| spot(line.middle(), None)).collect(),
        details: to_js(DotsDetails { boxes }).into(),
    }
}

/// The seat that drew each line, and for each closed box the seat that drew its last side, by row
/// and column.
fn owners(game: &Dots, moves: &[(Line, usize)]) -> Vec<Vec<Option<usize>>> {
    let size = game.size();
    let mut owners = vec![vec![None; 2 * size.width + 1]; 2 * size.height + 1];
    for &(line, seat) in moves {
        let closed = game.boxes_beside(line).filter(|&centre| game.owner(centre).is_some());
        for point in closed.chain([line.middle()]) {
            owners[point.y][point.x] = Some(seat);
        }
    }
    owners
}
