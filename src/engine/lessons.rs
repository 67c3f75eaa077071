//! A short course of puzzles.
//!
//! Each game's folder has a `lessons.txt`, in which a lesson is these fields, one to a line:
//!
//! | field | meaning |
//! | --- | --- |
//! | `id` | Never changes, because progress is saved under it. |
//! | `topic` | The id of the idea that it shares with its neighbours. |
//! | `record` | The position. |
//! | `goal` | The final margin that the player to move reaches with best play. |
//! | `answer` | Every first move that keeps the goal. |
//! | `greedy` | It `misses` the goal however it breaks its ties, or `may reach` it. |
//!
//! `tests/engine/lessons.rs` proves the last three. The words are in the page's catalogue,
//! `www/text/en/course.json`, under those ids.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::record::Kind;

/// A position to play against the solver, and what it teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// A name that never changes, under which a student's progress is kept.
    pub id: &'static str,
    /// The idea that it shares with its neighbours.
    pub topic: &'static str,
    /// A few words that don't give the answer away.
    pub title: &'static str,
    /// The position, as a record.
    pub record: &'static str,
    /// The final margin that the player to move must reach: what best play gives.
    pub goal: i32,
    /// Two sentences on why the answer works.
    pub explanation: &'static str,
}

/// A lesson without its words, which the page has in its own language.
#[cfg_attr(
    target_arch = "wasm32",
    derive(serde::Serialize, tsify::Tsify),
    tsify(rename = "Lesson")
)]
pub(crate) struct Puzzle {
    pub id: &'static str,
    /// The topic's id.
    topic: &'static str,
    pub record: &'static str,
    /// The final margin that the player to move must reach.
    pub goal: i32,
}

/// The English words, by the id of a topic or a lesson.
#[derive(serde::Deserialize)]
struct Words {
    topics: BTreeMap<String, String>,
    titles: BTreeMap<String, String>,
    explanations: BTreeMap<String, String>,
}

static WORDS: LazyLock<Words> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../www/text/en/course.json"))
        .expect("the course's catalogue has topics, titles and explanations")
});

/// Every lesson: MaxIt and then Dots, each from easy to hard.
pub fn lessons() -> impl Iterator<Item = Lesson> {
    puzzles().map(|Puzzle { id, topic, record, goal }| Lesson {
        id,
        topic: &WORDS.topics[topic],
        title: &WORDS.titles[id],
        record,
        goal,
        explanation: &WORDS.explanations[id],
    })
}

pub(crate) fn puzzles() -> impl Iterator<Item = Puzzle> {
    let mut lines = Kind::ALL.into_iter().flat_map(|kind| kind.variant().lessons.lines());
    std::iter::from_fn(move || {
        let mut field = |name: &str| lines.find_map(|line| line.strip_prefix(name));
        Some(Puzzle {
            id: field("id: ")?,
            topic: field("topic: ")?,
            record: field("record: ")?,
            goal: field("goal: ")?.parse().ok()?,
        })
    })
}
