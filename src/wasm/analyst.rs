//! The solver and its jobs, for a worker or for slices of the main thread.

use std::time::Duration;

use js_sys::Reflect;
use wasm_bindgen::prelude::*;
use web_sys::Performance;

use super::{array, nullable, object};
use crate::engine::{Analysis, Choice, Job, Level, Question, Review, Solver, Values};
use crate::notation::quoted;
use crate::record::{Move, Record};

/// Wasm memory never shrinks, and a table that was freed may leave a hole that the next doesn't
/// fit. With this much for a search, the whole instance stays within 64 MB.
const MEMORY: usize = 24 << 20;

/// Does one job at a time. Beginning another cancels it, but a review can be taken up again.
#[wasm_bindgen]
pub struct Analyst {
    solver: Solver,
    task: Option<Task>,
    last_review: Option<Review>,
}

enum Task {
    Choice(Choice),
    Question(Question),
    Values(Values),
    Review(Review),
}

#[wasm_bindgen]
impl Analyst {
    /// An analyst with no job, which holds next to no memory until it has one.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Analyst {
        Analyst { solver: Solver::new(MEMORY, performance_now), task: None, last_review: None }
    }

    /// Begins to choose the move of `level`. The report is `{move, value, exact, nodes}`.
    pub fn choose(
        &mut self,
        record: &str,
        level: &str,
        seed: &str,
        seconds: f64,
    ) -> Result<(), JsError> {
        let unknown = || JsError::new(&format!("{} is not a level", quoted(level)));
        let level = Level::named(level).ok_or_else(unknown)?;
        let choice = Choice::new(&record.parse()?, level, seed.parse()?, duration(seconds));
        self.begin(Task::Choice(choice));
        Ok(())
    }

    /// Begins to search until there is a proof or the time is up, where a player would stop once
    /// sure of its move. The report is that of `choose`.
    pub fn solve(&mut self, record: &str, seconds: f64) -> Result<(), JsError> {
        let position = record.parse::<Record>()?.position().clone();
        self.begin(Task::Question(Question::new(position, Some(duration(seconds)))));
        Ok(())
    }

    /// Begins to value every legal move. The report is `[{move, value, exact}]`.
    pub fn values(&mut self, record: &str, seconds: f64) -> Result<(), JsError> {
        let record: Record = record.parse()?;
        self.begin(Task::Values(Values::new(record.position(), duration(seconds))));
        Ok(())
    }

    /// Begins to review a game. The report is
    /// `{positions: [{lead, exact, best} | null], moves: [{cost, exact} | null], decisive}`.
    pub fn review(&mut self, record: &str, seconds_per_move: f64) -> Result<(), JsError> {
        self.begin(Task::Review(Review::new(&record.parse()?, duration(seconds_per_move))));
        Ok(())
    }

    /// Does one slice of the job, and says whether it is done.
    pub fn work(&mut self, milliseconds: f64) -> bool {
        let job: &mut dyn Job = match &mut self.task {
            Some(Task::Choice(choice)) => choice,
            Some(Task::Question(question)) => question,
            Some(Task::Values(values)) => values,
            Some(Task::Review(review)) => review,
            None => return true,
        };
        self.solver.work(job, duration(milliseconds / 1000.0))
    }

    /// The job's result so far, or `null` before the first job.
    pub fn report(&self) -> JsValue {
        nullable(self.task.as_ref().map(|task| match task {
            Task::Choice(choice) => analysis_report(choice.analysis()),
            Task::Question(question) => analysis_report(question.analysis()),
            Task::Values(values) => values_report(values),
            Task::Review(review) => review_report(review),
        }))
    }

    fn begin(&mut self, mut task: Task) {
        if let Some(Task::Review(review)) = self.task.take() {
            self.last_review = Some(review);
        }
        if let (Task::Review(review), Some(earlier)) = (&mut task, &self.last_review) {
            review.resume(earlier);
        }
        self.task = Some(task);
    }
}

fn analysis_report(analysis: Analysis<Move>) -> JsValue {
    object([
        ("move", notation(analysis.best)),
        ("value", analysis.value.into()),
        ("exact", analysis.exact.into()),
        ("nodes", (analysis.nodes as f64).into()),
    ])
}

fn values_report(values: &Values) -> JsValue {
    array(values.found().iter().map(|found| {
        object([
            ("move", notation(Some(found.choice))),
            ("value", found.value.into()),
            ("exact", found.exact.into()),
        ])
    }))
}

fn review_report(review: &Review) -> JsValue {
    let positions = review.standings().iter().map(|standing| {
        nullable(standing.map(|standing| {
            object([
                ("lead", standing.lead.into()),
                ("exact", standing.exact.into()),
                ("best", notation(standing.best)),
            ])
        }))
    });
    let moves = (0..review.standings().len() - 1).map(|index| {
        let cost = review.cost(index);
        nullable(
            cost.map(|cost| object([("cost", cost.points.into()), ("exact", cost.exact.into())])),
        )
    });
    object([
        ("positions", array(positions)),
        ("moves", array(moves)),
        ("decisive", nullable(review.decisive())),
    ])
}

fn notation(choice: Option<Move>) -> JsValue {
    nullable(choice.map(|choice| choice.to_string()))
}

/// A negative number, or not a number, is no time at all.
fn duration(seconds: f64) -> Duration {
    Duration::from_micros((seconds * 1e6) as u64)
}

fn performance_now() -> Duration {
    thread_local! {
        // Found through the global object, because a worker has no `window`.
        static PERFORMANCE: Performance = Reflect::get(&js_sys::global(), &"performance".into())
            .unwrap_throw()
            .unchecked_into();
    }
    duration(PERFORMANCE.with(Performance::now) / 1000.0)
}
