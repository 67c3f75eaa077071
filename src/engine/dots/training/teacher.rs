//! Finds the value of every move in a web: by proof if the web is small, else by a short search.

use std::time::Duration;

use super::example::{Example, StudiedMove};
use crate::engine::Timer;
use crate::engine::dots::board::{Board, Side};
use crate::engine::dots::estimate::Estimate;
use crate::engine::dots::form::Rest;
use crate::engine::dots::judge::{Judge, exp};
use crate::engine::dots::network::Network;
use crate::engine::dots::network::features::Features;
use crate::engine::dots::proof::{Prove, Prover};
use crate::engine::dots::web::Web;
use crate::engine::dots::web_prover::WebForm;

/// With this many moves or fewer, all of them are proved.
const MOST_TO_PROVE: usize = 16;
/// The visits of a search, after one to each move.
const VISITS: usize = 200;
const MEMORY: usize = 1 << 30;

/// Studies one web after another.
pub struct Teacher {
    pub judge: Judge,
    estimate: Estimate,
    prover: Prover<WebForm>,
}

impl Teacher {
    /// A teacher whose searches ask `network`.
    pub fn new(network: &'static Network) -> Teacher {
        let mut prover = Prover::new(WebForm::new(MEMORY, 1, network), 1);
        prover.restart();
        Teacher { judge: Judge::new(network), estimate: Estimate::new(network), prover }
    }

    /// The example for `web`, which has a joint.
    pub fn study(&mut self, web: &Web) -> Example {
        self.estimate.restart(web, MEMORY);
        let guess = self.estimate.value();
        let is_small = self.estimate.moves().len() <= MOST_TO_PROVE;
        let (value, moves) = if is_small { self.prove(web) } else { self.search(web) };
        Example { features: Features::of(web), joints: web.joints.len(), value, guess, moves }
    }

    fn prove(&mut self, web: &Web) -> (f32, Vec<StudiedMove>) {
        let mut moves = Vec::new();
        web.each_cut(|cut, _| {
            let side = Side { coin: 0, direction: 0 };
            let mut rest = Rest { web: web.clone(), board: &Board::default(), cut: side };
            let offer = rest.web.cut(cut);
            let value = offer.value(self.exact_value(&rest)).into();
            moves.push(StudiedMove { cut, offer, value, weight: 0.0 });
        });
        let best = moves.iter().map(|one| one.value).fold(f32::MIN, f32::max);
        moves.iter_mut().for_each(|one| one.weight = exp(one.value - best));
        (best, moves)
    }

    fn exact_value(&mut self, rest: &Rest) -> i16 {
        let endless = Timer { spent: &|| Duration::ZERO, pause_at: Duration::MAX, limit: None };
        let mut bounds = self.prover.known(rest);
        while bounds.low < bounds.high {
            let guess = self.judge.value(&rest.web).round() as i16;
            self.prover.ask(rest, guess.clamp(bounds.low + 1, bounds.high));
            bounds = bounds.and(self.prover.work(&endless).expect("every question is answered"));
        }
        bounds.low
    }

    fn search(&mut self, web: &Web) -> (f32, Vec<StudiedMove>) {
        (0..self.estimate.moves().len()).for_each(|index| self.estimate.visit(web, index));
        (0..VISITS).for_each(|_| self.estimate.grow(web));
        let moves = self.estimate.moves().iter().map(|reply| StudiedMove {
            cut: reply.suggestion.cut,
            offer: reply.suggestion.offer,
            value: reply.value,
            weight: reply.visits as f32,
        });
        (self.estimate.value(), moves.collect())
    }
}
