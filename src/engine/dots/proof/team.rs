//! Several threads on one proof.
//!
//! Each thread asks the same question with a prover of its own, and all share one table. Between
//! moments of work a thread _claims_ the questions on its stack. One that finds itself in another's
//! claim puts that move off and tries the next, so the moves that must all be refuted get shared
//! out. Only the order of the work changes, and never an answer.

use std::sync::{Mutex, PoisonError};

use super::{Frame, Prover};
use crate::engine::Timer;
use crate::engine::dots::form::Form;
use crate::engine::dots::offer::Bounds;
use crate::engine::threads::{first_answer, helpers};

/// Goes on with the question of `leader` in all its threads, until it is answered or must pause.
pub fn work_together<F: Form>(leader: &mut Prover<F>, timer: &Timer) -> Option<Bounds> {
    let mut helpers: Vec<Prover<F>> =
        (0..helpers(leader.threads)).map(|_| leader.helper()).collect();
    let claims = Mutex::new(Vec::new());
    let answer = first_answer(leader, &mut helpers, timer, |prover, timer| {
        let (mut own, mut answer) = (Vec::new(), None);
        while answer.is_none() && !timer.must_pause() {
            prover.drop_what_is_answered();
            prover.claim(&mut own, &mut claims.lock().unwrap_or_else(PoisonError::into_inner));
            answer = prover.work_a_moment();
        }
        answer
    });
    leader.nodes += helpers.iter().map(|helper| helper.nodes).sum::<u64>();
    answer.inspect(|_| leader.depth = 0)
}

impl<F: Form> Prover<F> {
    /// A prover with the same table, at the start of the same question.
    fn helper(&self) -> Prover<F> {
        let (first, mut helper) = (&self.frames[0], Prover::new(self.form.clone(), 1));
        helper.frames[0].question.position = first.question.position.clone();
        helper.push(first.key, first.question.target);
        helper
    }

    /// Goes back from the first question on the stack that another thread has answered.
    fn drop_what_is_answered(&mut self) {
        let is_answered = |Frame { question, key, .. }: &Frame<F>| {
            let plain = Bounds::within(F::coins(&question.position));
            self.form.get(*key, plain).settle(question.target)
        };
        if let Some(depth) = (1..self.depth).find(|&depth| is_answered(&self.frames[depth])) {
            self.depth = depth;
        }
    }

    /// Renews its `own` claims among `all`, as far as a question that it had better leave alone.
    fn claim(&mut self, own: &mut Vec<F::Key>, all: &mut Vec<F::Key>) {
        all.retain(|key| !own.contains(key));
        own.clear();
        for depth in 1..self.depth {
            let key = self.frames[depth].key;
            if all.contains(&key) {
                if self.frames[depth - 1].put_off(all) {
                    self.depth = depth;
                    break;
                }
            } else if key != F::Key::default() {
                own.push(key);
            }
        }
        all.extend_from_slice(own);
    }
}

impl<F: Form> Frame<F> {
    /// Turns from the move being searched to the next that is not `claimed`, if that is likely to pay.
    fn put_off(&mut self, claimed: &[F::Key]) -> bool {
        let open = &mut self.question.open;
        // Until one move has failed, the first may well be the only one that is needed.
        let has_failed = open.len() < self.moves;
        let free = open.iter().rposition(|branch| has_failed && !claimed.contains(&branch.key));
        free.inspect(|&place| open[place..].rotate_left(1)).is_some()
    }
}
