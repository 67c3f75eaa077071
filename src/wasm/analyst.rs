//! The solver and its jobs, for a worker or for slices of the main thread.

use std::time::Duration;

use js_sys::Reflect;
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::Performance;

use super::job::Job;
use super::report::Report;
use crate::engine::{
    self, Choice, Daily, NotADate, Opponent, Question, Review, Solver, Switches, Trace, Values,
};
use crate::game::view::to_js;
use crate::notation::{excerpt, quoted};
use crate::problem::{Problem, Thrown};
use crate::record::{Kind, Record, RecordError};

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
    Daily(Daily),
    Trace(Trace),
}

#[wasm_bindgen]
impl Analyst {
    /// An analyst with no job, which holds next to no memory until it has one.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Analyst {
        Analyst { solver: solver(), task: None, last_review: None }
    }

    /// Begins `job`, or throws the reason and goes on with the one that it had.
    pub fn begin(&mut self, job: Ts<Job>) -> Result<(), Thrown> {
        let job = Job::read(&job.into())
            .ok_or_else(|| Thrown::new("that is not a job for the analyst", Problem::NotAJob))?;
        let mut task = Task::new(job)?;
        if let Some(Task::Review(review)) = self.task.take() {
            self.last_review = Some(review);
        }
        if let (Task::Review(review), Some(earlier)) = (&mut task, &self.last_review) {
            review.resume(earlier);
        }
        self.task = Some(task);
        Ok(())
    }

    /// Does one slice of the job, and says whether it is done.
    pub fn work(&mut self, milliseconds: f64) -> bool {
        let job: &mut dyn engine::Job = match &mut self.task {
            Some(Task::Choice(choice)) => choice,
            Some(Task::Question(question)) => question,
            Some(Task::Values(values)) => values,
            Some(Task::Review(review)) => review,
            Some(Task::Daily(daily)) => daily,
            Some(Task::Trace(trace)) => trace,
            None => return true,
        };
        self.solver.work(job, duration(milliseconds / 1000.0))
    }

    /// The job's result so far, or `null` before the first job.
    #[wasm_bindgen(unchecked_return_type = "Report | null")]
    pub fn report(&self) -> JsValue {
        self.task.as_ref().map_or(JsValue::NULL, |task| to_js(task.report()).into())
    }
}

impl Task {
    fn new(job: Job) -> Result<Task, Thrown> {
        Ok(match job {
            Job::Choose { record, seconds, level, seed } => {
                let level = read_level(&level)?;
                Task::Choice(Choice::by(&record.parse()?, level, seed.parse()?, duration(seconds)))
            }
            Job::Solve { record, seconds } => {
                let position = record.parse::<Record>()?.position().clone();
                Task::Question(Question::new(position, Some(duration(seconds))))
            }
            Job::Values { record, seconds } => {
                Task::Values(Values::new(record.parse::<Record>()?.position(), duration(seconds)))
            }
            Job::Review { record, seconds } => {
                Task::Review(Review::new(&record.parse()?, duration(seconds)))
            }
            Job::Daily { game, date } => {
                let kind = Kind::named(&game).ok_or(RecordError::UnknownGame(game))?;
                Task::Daily(Daily::new(kind, date.parse()?))
            }
            Job::Trace { record, depth, pruning, ordering } => {
                Task::Trace(Trace::new(&record.parse()?, depth, Switches { pruning, ordering }))
            }
        })
    }

    fn report(&self) -> Report<'_> {
        match self {
            Task::Choice(choice) => Report::Choose { found: choice.analysis().into() },
            Task::Question(question) => Report::Solve { found: question.analysis().into() },
            Task::Values(values) => {
                Report::Values { found: values.found().iter().map(Into::into).collect() }
            }
            Task::Review(review) => Report::Review { found: review.into() },
            Task::Daily(daily) => Report::Daily { found: daily.found().map(Into::into) },
            Task::Trace(trace) => Report::Trace { found: trace.found() },
        }
    }
}

fn read_level(word: &str) -> Result<Opponent, Thrown> {
    Opponent::named(word).ok_or_else(|| {
        let message = format!("{} is not a level", quoted(word));
        Thrown::new(&message, Problem::NotALevel { word: excerpt(word) })
    })
}

impl From<NotADate> for Problem {
    fn from(NotADate(word): NotADate) -> Problem {
        Problem::NotADate { word: excerpt(&word) }
    }
}

/// A solver with the page's clock and its limit on memory.
pub fn solver() -> Solver {
    Solver::new(MEMORY, performance_now)
}

/// A negative number, or not a number, is no time at all.
pub fn duration(seconds: f64) -> Duration {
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
