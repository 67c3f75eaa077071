//! The chains and loops that touch nothing else, and their value once nothing else is left.

use super::offer::Offer;

/// The lone chains and loops of a position, by their lengths, longest first.
#[derive(Clone, Default)]
pub struct Endgame {
    /// Bit 1 and bit 2 tell of a chain of one coin and of two. Two short chains of one length
    /// cancel: whoever is given the first takes it and gives the second back.
    pub short: u8,
    /// Chains of three coins or more.
    pub chains: Vec<u16>,
    /// Loops, which have four coins or more.
    pub loops: Vec<u16>,
}

impl Endgame {
    /// Becomes a copy of `other` without allocating.
    pub fn copy(&mut self, other: &Endgame) {
        self.short = other.short;
        self.chains.clone_from(&other.chains);
        self.loops.clone_from(&other.loops);
    }

    /// Adds a chain, and returns how many coins cancelled.
    pub fn add_chain(&mut self, coins: u16) -> u16 {
        if coins > 2 {
            insert(&mut self.chains, coins);
            return 0;
        }
        self.short ^= 1 << coins;
        if self.short >> coins & 1 == 0 { 2 * coins } else { 0 }
    }

    /// Adds a loop.
    pub fn add_loop(&mut self, coins: u16) {
        insert(&mut self.loops, coins);
    }

    /// The length of the shortest chain of one or two coins.
    pub fn shortest(&self) -> Option<u16> {
        (self.short != 0).then(|| self.short.trailing_zeros() as u16)
    }

    /// The mover's margin when these are all that is left.
    ///
    /// The short chains go first. After them the only question at each turn is whether to open
    /// the shortest chain or the shortest loop.
    pub fn value(&self) -> i16 {
        // `values[n]` is the value of the `n` longest loops with the chains added so far.
        let mut values = Vec::with_capacity(self.loops.len() + 1);
        values.push(0);
        for (n, &coins) in self.loops.iter().enumerate() {
            values.push(Offer::of_loop(coins as i16).value(values[n]));
        }
        for &coins in &self.chains {
            let chain = Offer::chain(coins as i16);
            values[0] = chain.value(values[0]);
            for (n, &coins) in self.loops.iter().enumerate() {
                let by_loop = Offer::of_loop(coins as i16).value(values[n]);
                values[n + 1] = chain.value(values[n + 1]).max(by_loop);
            }
        }
        let short = [2, 1].into_iter().filter(|coins| self.short >> coins & 1 == 1);
        short.fold(values[self.loops.len()], |rest, coins| Offer::chain(coins).value(rest))
    }
}

fn insert(lengths: &mut Vec<u16>, coins: u16) {
    lengths.insert(lengths.iter().take_while(|&&other| other >= coins).count(), coins);
}
