//! The prover that suits the board. One replaces the other, so that either may use all the memory.

use super::bit_prover::BitForm;
use super::network::Network;
use super::proof::{Prove, Prover};
use super::web_prover::WebForm;
use crate::dots::Dots;
use crate::notation::Size;

/// A prover of either form.
pub enum AnyProver {
    Webs(Box<Prover<WebForm>>),
    /// Bits mean something on one size of board only.
    Bits(Box<Prover<BitForm>>, Size),
}

impl AnyProver {
    /// A prover for so many `threads`, whose table may grow to `memory` bytes.
    pub fn new(memory: usize, threads: usize) -> AnyProver {
        let form = WebForm::new(memory, threads, Network::built_in());
        AnyProver::Webs(Box::new(Prover::new(form, threads)))
    }

    /// Turns to `game`, and keeps the table if that still holds.
    pub fn restart(&mut self, game: &Dots, memory: usize, threads: usize) {
        match (&self, BitForm::suits(game.size())) {
            (AnyProver::Webs(_), false) => {}
            (AnyProver::Bits(_, size), true) if *size == game.size() => {}
            (_, false) => *self = AnyProver::new(memory, threads),
            (_, true) => {
                let prover = Prover::new(BitForm::new(game, memory), threads);
                *self = AnyProver::Bits(Box::new(prover), game.size());
            }
        }
        self.get().restart();
    }

    /// The prover itself.
    pub fn get(&mut self) -> &mut dyn Prove {
        match self {
            AnyProver::Webs(prover) => &mut **prover,
            AnyProver::Bits(prover, _) => &mut **prover,
        }
    }

    /// The positions looked at since the restart.
    pub fn nodes(&self) -> u64 {
        match self {
            AnyProver::Webs(prover) => prover.nodes,
            AnyProver::Bits(prover, _) => prover.nodes,
        }
    }
}
