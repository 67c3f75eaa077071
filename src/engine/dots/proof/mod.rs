//! Answers one question with certainty: does the mover's margin reach a target?
//!
//! This is alpha-beta with the narrowest window. It keeps its own stack in place of recursion, so
//! that it can stop after any step and go on later.

mod team;

use super::form::{Branch, Form, Question, Rest};
use super::offer::Bounds;
use crate::engine::Timer;
use crate::engine::threads::HAS_THREADS;

/// A search for proofs, with all that it has proved.
pub trait Prove {
    /// Turns to another position, and keeps only the table.
    fn restart(&mut self);

    /// What is known of `rest` without a search.
    fn known(&self, rest: &Rest) -> Bounds;

    /// Asks whether the mover in `rest`, which has a joint, gets `target` or more.
    fn ask(&mut self, rest: &Rest, target: i16);

    /// Works until it has bounds that settle the question, or `timer` says to pause.
    fn work(&mut self, timer: &Timer) -> Option<Bounds>;
}

/// One question on the stack.
struct Frame<F: Form> {
    question: Question<F>,
    key: F::Key,
    nodes_before: u64,
    /// How many moves were open at first.
    moves: usize,
}

/// Proves positions that are held in the form `F`.
pub struct Prover<F: Form> {
    form: F,
    /// Frames are kept for their buffers; only the first `depth` are in use.
    frames: Vec<Frame<F>>,
    depth: usize,
    threads: usize,
    /// The positions looked at since the restart.
    pub nodes: u64,
}

impl<F: Form> Prover<F> {
    /// A prover that knows nothing yet, and shares long proofs among `threads`.
    pub fn new(form: F, threads: usize) -> Prover<F> {
        let mut prover = Prover { form, frames: Vec::new(), depth: 0, threads, nodes: 0 };
        prover.keep_a_spare_frame();
        prover
    }

    fn keep_a_spare_frame(&mut self) {
        if self.depth == self.frames.len() {
            let (question, key) = (Question::default(), F::Key::default());
            self.frames.push(Frame { question, key, nodes_before: 0, moves: 0 });
        }
    }

    /// The work between two looks at the clock.
    fn work_a_moment(&mut self) -> Option<Bounds> {
        (0..F::STEPS).find_map(|_| self.step())
    }

    /// Goes one move deeper, or else answers the question on top.
    fn step(&mut self) -> Option<Bounds> {
        let (in_use, spare) = self.frames.split_at_mut(self.depth);
        let Question { position, target, open, best } = &mut in_use[self.depth - 1].question;
        while best.low < *target {
            let Some(Branch { choice, offer, key, rest }) = open.last_mut() else { break };
            // The search of an earlier move may have passed through this one's position.
            *rest = rest.and(self.form.get(*key, *rest));
            let bounds = offer.bounds(*rest);
            if !bounds.settle(*target) {
                let (key, target) = (*key, offer.question(*rest, *target));
                self.form.play(position, *choice, &mut spare[0].question.position);
                self.push(key, target);
                return None;
            }
            self.form.learn(*choice, bounds.low >= *target);
            *best = best.or(bounds);
            open.pop();
        }
        self.pop()
    }

    /// Opens a question about the position in the spare frame.
    fn push(&mut self, key: F::Key, target: i16) {
        let frame = &mut self.frames[self.depth];
        self.depth += 1;
        (frame.key, frame.nodes_before) = (key, self.nodes);
        frame.question.reset(target);
        self.nodes += self.form.list_moves(&mut frame.question, self.depth % 2);
        frame.moves = frame.question.open.len();
        self.keep_a_spare_frame();
    }

    /// Closes the question on top, and hands its answer to the one below.
    fn pop(&mut self) -> Option<Bounds> {
        self.depth -= 1;
        let Frame { question, key, nodes_before, .. } = &self.frames[self.depth];
        let bounds = question.answer();
        self.form.put(*key, bounds, self.nodes - nodes_before);
        let Some(below) = self.depth.checked_sub(1) else { return Some(bounds) };
        if let Some(branch) = self.frames[below].question.open.last_mut() {
            branch.rest = branch.rest.and(bounds);
        }
        None
    }
}

impl<F: Form> Prove for Prover<F> {
    fn restart(&mut self) {
        (self.depth, self.nodes) = (0, 0);
        self.form.restart();
    }

    fn known(&self, rest: &Rest) -> Bounds {
        let plain = rest.web.bounds();
        if plain.low == plain.high {
            plain
        } else {
            plain.and(self.form.get(self.form.key(rest), plain))
        }
    }

    fn ask(&mut self, rest: &Rest, target: i16) {
        self.form.enter(rest, &mut self.frames[0].question.position);
        self.push(self.form.key(rest), target);
    }

    fn work(&mut self, timer: &Timer) -> Option<Bounds> {
        loop {
            let answer = self.work_a_moment();
            if answer.is_some() || timer.must_pause() {
                return answer;
            }
            if HAS_THREADS && self.threads > 1 {
                return team::work_together(self, timer);
            }
        }
    }
}
