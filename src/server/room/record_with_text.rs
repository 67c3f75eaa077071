//! A record together with its text.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::from_text;
use crate::Record;
use crate::record::MoveError;

/// A record that is written out once, although every move sends it to the database, to the mover
/// and to each watcher. As JSON it is a string.
#[derive(Clone, Debug, PartialEq)]
pub struct RecordWithText {
    record: Record,
    text: String,
}

impl RecordWithText {
    /// Writes `record` out.
    pub fn new(record: Record) -> RecordWithText {
        RecordWithText { text: record.to_string(), record }
    }

    /// The game.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The game, written out.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Reads a move and plays it, or leaves the game as it was.
    pub fn play(&mut self, text: &str) -> Result<(), MoveError> {
        let choice = self.record.play_text(text)?;
        self.text = format!("{} {choice}", self.text);
        Ok(())
    }
}

impl Serialize for RecordWithText {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text)
    }
}

impl<'de> Deserialize<'de> for RecordWithText {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<RecordWithText, D::Error> {
        from_text(deserializer).map(RecordWithText::new)
    }
}
