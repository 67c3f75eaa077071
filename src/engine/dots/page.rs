//! The chains and loops that the page points out to a learner.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::dots;
use crate::game::view::to_js;
use crate::problem::Thrown;
use crate::record::{Position, Record};

/// Boxes that fall one after another once any of them is opened.
#[derive(Serialize, Tsify)]
pub struct Chain {
    kind: ChainKind,
    boxes: Vec<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
enum ChainKind {
    Chain,
    Loop,
}

/// The chains and loops after `record`. Another game has none.
#[wasm_bindgen]
pub fn chains(record: &str) -> Result<Vec<Ts<Chain>>, Thrown> {
    let record: Record = record.parse()?;
    let Position::Dots(game) = record.position() else { return Ok(Vec::new()) };
    let chains = dots::chains::chains(game).into_iter().map(|chain| Chain {
        kind: if chain.is_loop { ChainKind::Loop } else { ChainKind::Chain },
        boxes: chain.boxes.iter().map(ToString::to_string).collect(),
    });
    Ok(chains.map(to_js).collect())
}
