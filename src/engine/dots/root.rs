//! The moves of the position being searched, and how much has been proved of each.
//!
//! The prover only answers yes or no, so the value is closed in from both sides by a series of
//! questions (the method known as MTD).

use std::cmp::Reverse;

use super::board::{Board, Side};
use super::components::build_web;
use super::estimate::Estimate;
use super::form::Rest;
use super::judge::MANY_SAFE_MOVES;
use super::offer::{Bounds, Offer};
use super::proof::Prove;
use super::web::{Cut, Web};
use crate::dots::Line;
use crate::engine::Timer;

struct Candidate {
    cut: Cut,
    side: Side,
    offer: Offer,
    /// The bounds of the web that it leaves.
    rest: Bounds,
}

impl Candidate {
    fn bounds(&self) -> Bounds {
        self.offer.bounds(self.rest)
    }

    /// How well the estimate likes it; failing that, how little it gives away. The bits of a
    /// positive float are in the same order as its values.
    fn preference(&self, estimate: &Estimate) -> (u32, i16) {
        (estimate.preference(self.cut).to_bits(), -self.offer.coins)
    }
}

/// The position once every capture is made.
#[derive(Default)]
pub struct Root {
    board: Board,
    pub web: Web,
    candidates: Vec<Candidate>,
    /// The candidate that the prover is working on.
    asked: Option<usize>,
}

impl Root {
    /// The root at `board`, with all that `prover` remembers of its moves.
    pub fn new(board: Board, prover: &dyn Prove) -> Root {
        let (web, moves) = build_web(&board);
        let candidates = moves.into_iter().map(|(cut, side)| {
            let (offer, rest) = play(&board, &web, cut, side);
            Candidate { cut, side, offer, rest: prover.known(&rest) }
        });
        Root { candidates: candidates.collect(), board, web, asked: None }
    }

    /// How many different moves there are.
    pub fn moves(&self) -> usize {
        self.candidates.len()
    }

    /// How many of them give nothing away.
    pub fn safe_moves(&self) -> usize {
        self.candidates.iter().filter(|candidate| candidate.offer.coins == 0).count()
    }

    /// What is proved of the mover's margin.
    pub fn bounds(&self) -> Bounds {
        self.candidates.iter().map(Candidate::bounds).reduce(Bounds::or).unwrap_or_default()
    }

    /// Works on whether the margin reaches `aim`, or the nearest value that is in doubt.
    pub fn prove(&mut self, prover: &mut dyn Prove, estimate: &Estimate, aim: i16, timer: &Timer) {
        if let Some(candidate) = self.asked.map(|index| &mut self.candidates[index]) {
            if let Some(bounds) = prover.work(timer) {
                candidate.rest = candidate.rest.and(bounds);
                self.asked = None;
            }
            return;
        }
        let Bounds { low, high } = self.bounds();
        let target = aim.max(low + 1).min(high);
        // In an opening most moves are as good, and one in the centre has the shortest proof.
        // Of a move's mirror images, the one nearest the top left suits the proof's own order.
        let is_opening = self.safe_moves() > MANY_SAFE_MOVES;
        let lateness = |Candidate { side, offer, .. }: &Candidate| {
            let middle = self.board.line(*side).map(Line::middle);
            (
                offer.coins,
                middle.map(|point| (self.board.distance_from_centre(point), point.y, point.x)),
            )
        };
        let candidates = self.candidates.iter_mut().enumerate();
        let in_doubt = candidates.filter(|(_, candidate)| !candidate.bounds().settle(target));
        let likeliest = in_doubt.max_by_key(|(_, candidate)| {
            (is_opening.then(|| Reverse(lateness(candidate))), candidate.preference(estimate))
        });
        let Some((index, candidate)) = likeliest else { return };

        let (_, rest) = play(&self.board, &self.web, candidate.cut, candidate.side);
        candidate.rest = candidate.rest.and(prover.known(&rest));
        if !candidate.bounds().settle(target) {
            prover.ask(&rest, candidate.offer.question(candidate.rest, target));
            self.asked = Some(index);
        }
    }

    /// The move that stands best against a margin of `win`, and then against the expected `value`.
    /// A proof that it gets there counts most, then that it still may, and last the estimate.
    pub fn best(&self, estimate: &Estimate, win: i16, value: i16) -> Option<Side> {
        let best = self.candidates.iter().max_by_key(|candidate| {
            let Bounds { low, high } = candidate.bounds();
            (low >= win, high >= win, low >= value, high >= value, candidate.preference(estimate))
        });
        best.map(|candidate| candidate.side)
    }
}

/// What a move offers, and what it leaves.
fn play<'a>(board: &'a Board, web: &Web, cut: Cut, side: Side) -> (Offer, Rest<'a>) {
    let mut rest = Rest { web: web.clone(), board, cut: side };
    (rest.web.cut(cut), rest)
}
