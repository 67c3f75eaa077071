//! A [`Session`] for the page to hold.

use wasm_bindgen::prelude::*;

use crate::engine::random_move;
use crate::notation::excerpt;
use crate::problem::{Problem, Thrown};
use crate::session::UnknownSeat;
use crate::{ByPlayer, Seat, Session};

impl From<UnknownSeat> for Problem {
    fn from(UnknownSeat(word): UnknownSeat) -> Problem {
        Problem::NotAPlayer { word: excerpt(&word), choices: Seat::choices() }
    }
}

/// A game being played on this device.
#[wasm_bindgen(js_name = Session)]
pub struct PageSession(Session);

#[wasm_bindgen(js_class = Session)]
impl PageSession {
    /// Seats `p1` and `p2` at the game in `record`.
    #[wasm_bindgen(constructor)]
    pub fn new(record: &str, p1: &str, p2: &str) -> Result<PageSession, Thrown> {
        Ok(PageSession(Session::new(record.parse()?, ByPlayer([p1.parse()?, p2.parse()?]))))
    }

    /// The game as it stands.
    pub fn record(&self) -> String {
        self.0.record().to_string()
    }

    /// Plays a move, or throws the reason and changes nothing.
    pub fn play(&mut self, choice: &str) -> Result<(), Thrown> {
        let choice = self.0.record().position().read_move(choice)?;
        Ok(self.0.play(choice)?)
    }

    /// The move of `random`, which needs no search.
    #[wasm_bindgen(js_name = randomMove, unchecked_return_type = "string | null")]
    pub fn random_move(&self, seed: &str) -> Result<JsValue, Thrown> {
        let choice = random_move(self.0.record(), seed.parse()?);
        Ok(choice.map_or(JsValue::NULL, |choice| choice.to_string().into()))
    }

    /// Whether there is a turn to go back to.
    #[wasm_bindgen(js_name = canUndo)]
    pub fn can_undo(&self) -> bool {
        self.0.can_undo()
    }

    /// Whether there is an undone turn to go forward to.
    #[wasm_bindgen(js_name = canRedo)]
    pub fn can_redo(&self) -> bool {
        self.0.can_redo()
    }

    /// Goes back to a person's last turn.
    pub fn undo(&mut self) {
        self.0.undo();
    }

    /// Goes forward to the turn that `undo` left.
    pub fn redo(&mut self) {
        self.0.redo();
    }
}
