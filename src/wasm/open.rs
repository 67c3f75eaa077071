//! The games in a text that the player opens.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::game::view::to_js;
use crate::open::{self, DabbleError, DabbleFault, LARGEST_TABLE, LARGEST_TEXT, OpenError, Source};
use crate::problem::{Problem, Thrown};

/// A game as it was written, and not yet checked.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct FoundGame {
    /// A record, or the settings of a link from its `#` on.
    source: String,
    is_link: bool,
    number: Option<usize>,
    /// An empty one is not known.
    names: Vec<String>,
    note: String,
}

/// Gives the games of a text one by one, so that a long table can be read in slices.
#[wasm_bindgen]
pub struct GameFinder(open::Games);

#[wasm_bindgen]
impl GameFinder {
    /// Throws if no game in `text` can be read.
    #[wasm_bindgen(constructor)]
    pub fn new(text: String) -> Result<GameFinder, Thrown> {
        Ok(GameFinder(open::games_in(text)?))
    }

    /// Throws if a file of this many bytes is too large to be worth reading.
    #[wasm_bindgen(js_name = checkSize)]
    pub fn check_size(bytes: f64) -> Result<(), Thrown> {
        if bytes > LARGEST_TABLE as f64 { Err(OpenError::TooLarge.into()) } else { Ok(()) }
    }

    /// The next game, until there is none. It throws in place of a damaged one, and can go on.
    #[wasm_bindgen(js_name = nextGame)]
    pub fn next_game(&mut self) -> Result<Option<Ts<FoundGame>>, Thrown> {
        Ok(self.0.next().transpose()?.map(|open::FoundGame { source, number, names, note }| {
            let is_link = matches!(source, Source::Link(_));
            let (Source::Record(source) | Source::Link(source)) = source;
            to_js(FoundGame { source, is_link, number, names: names.into(), note })
        }))
    }
}

impl From<OpenError> for Problem {
    fn from(error: OpenError) -> Problem {
        match error {
            OpenError::TooLarge => {
                Problem::TooLargeToOpen { table: LARGEST_TABLE >> 20, text: LARGEST_TEXT >> 20 }
            }
            OpenError::NotText => Problem::NotText,
            OpenError::Dabble(DabbleError { line, cause }) => {
                let cause = match cause {
                    DabbleFault::NotAMove => Problem::NotADabbleMove,
                    DabbleFault::Size(cause) => cause.into(),
                    DabbleFault::Illegal(cause) => cause.into(),
                };
                Problem::BadLine { number: line, cause: Box::new(cause) }
            }
            OpenError::HandIn(cause) => cause.into(),
        }
    }
}
