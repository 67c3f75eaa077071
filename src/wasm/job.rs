//! A job as the page writes it.

use js_sys::Reflect;
use tsify::Tsify;
use wasm_bindgen::JsValue;

/// What the analyst can be asked.
#[derive(Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Job {
    /// The move of `level`.
    Choose { record: String, seconds: f64, level: String, seed: String },
    /// A search until there is a proof or the time is up. A player would stop once sure of its move.
    Solve { record: String, seconds: f64 },
    /// The value of every legal move.
    Values { record: String, seconds: f64 },
    /// The review of a game, with `seconds` for each move.
    Review { record: String, seconds: f64 },
    /// The puzzle of `game` on a `date` that is written `YYYY-MM-DD`.
    Daily {
        #[tsify(type = "Kind")]
        game: String,
        date: String,
    },
    /// The game tree of `minimax`, to `depth` or else the deepest that fits.
    Trace { record: String, depth: u32, pruning: bool, ordering: bool },
}

impl Job {
    /// Reads the fields one by one: serde's reader would bring the printing of floats into the page.
    pub fn read(job: &JsValue) -> Option<Job> {
        let field = |name: &str| Reflect::get(job, &name.into()).ok();
        let text = |name| field(name)?.as_string();
        let (record, seconds) = (text("record"), field("seconds")?.as_f64());
        Some(match text("kind")?.as_str() {
            "choose" => {
                let (level, seed) = (text("level")?, text("seed")?);
                Job::Choose { record: record?, seconds: seconds?, level, seed }
            }
            "solve" => Job::Solve { record: record?, seconds: seconds? },
            "values" => Job::Values { record: record?, seconds: seconds? },
            "review" => Job::Review { record: record?, seconds: seconds? },
            "daily" => Job::Daily { game: text("game")?, date: text("date")? },
            "trace" => Job::Trace {
                record: record?,
                depth: field("depth")?.as_f64()? as u32,
                pruning: field("pruning")?.as_bool()?,
                ordering: field("ordering")?.as_bool()?,
            },
            _ => return None,
        })
    }
}
