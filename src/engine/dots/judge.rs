//! A first look at a web, with no search: a guess at its value, and the moves that deserve a try.
//!
//! The network judges every web that is small enough. For a larger one, a random game must do.

use super::network::Network;
use super::offer::Offer;
use super::playout::play_out;
use super::web::{Cut, Web};
use crate::seed::{Dice, Seed};

/// With more safe moves than this, a sacrifice can wait.
pub const MANY_SAFE_MOVES: usize = 24;

/// A move, with the chance that it is the best.
#[derive(Clone, Copy)]
pub struct Suggestion {
    pub cut: Cut,
    pub offer: Offer,
    pub chance: f32,
}

/// Looks at one web after another.
pub struct Judge {
    network: &'static Network,
    dice: Dice,
    /// Buffers, which save allocations at every look.
    web: Web,
    offers: Vec<Offer>,
    suggestions: Vec<Suggestion>,
    /// How many positions it has looked at, each one in a random game included.
    pub nodes: u64,
}

impl Judge {
    /// A judge who asks `network`.
    pub fn new(network: &'static Network) -> Judge {
        let (web, offers, suggestions) = Default::default();
        Judge { network, dice: Seed(0).dice(""), web, offers, suggestions, nodes: 0 }
    }

    /// A guess at the mover's margin in `web`.
    pub fn value(&mut self, web: &Web) -> f32 {
        self.nodes += 1;
        if web.joints.is_empty() {
            return web.lone.value().into();
        }
        if Network::can_judge(web) {
            return self.network.judge(web).value();
        }
        self.web.copy(web);
        self.offers.clear();
        play_out(&mut self.web, &mut self.dice, &mut self.offers);
        self.nodes += self.offers.len() as u64;
        // Going backwards, each taker knows what the rest is worth, and hands back when that pays.
        self.offers.iter().rfold(self.web.lone.value(), |rest, offer| offer.value(rest)).into()
    }

    /// The same guess, and the moves in the order of [`Web::each_cut`]. There is none to suggest
    /// where the value is sure.
    pub fn value_and_moves(&mut self, web: &Web) -> (f32, &[Suggestion]) {
        self.suggestions.clear();
        if web.joints.is_empty() {
            return (self.value(web), &self.suggestions);
        }
        let value = if Network::can_judge(web) {
            self.ask_the_network(web)
        } else {
            self.suggest_cheap_moves(web);
            self.value(web)
        };
        let total: f32 = self.suggestions.iter().map(|one| one.chance).sum();
        self.suggestions.iter_mut().for_each(|one| one.chance /= total);
        (value, &self.suggestions)
    }

    fn ask_the_network(&mut self, web: &Web) -> f32 {
        self.nodes += 1;
        let opinion = self.network.judge(web);
        // Each `chance` starts as a merit. Its exponential, as a share of all, is the softmax.
        web.each_cut(|cut, offer| {
            self.suggestions.push(Suggestion { cut, offer, chance: opinion.merit(cut) });
        });
        let most = self.suggestions.iter().map(|one| one.chance).fold(f32::MIN, f32::max);
        self.suggestions.iter_mut().for_each(|one| one.chance = exp(one.chance - most));
        opinion.value()
    }

    fn suggest_cheap_moves(&mut self, web: &Web) {
        let (mut safe, mut shortest) = (0, i16::MAX);
        web.each_cut(|_, offer| {
            safe += usize::from(offer.coins == 0);
            shortest = shortest.min(offer.coins);
        });
        let longest = match shortest {
            0 if safe > MANY_SAFE_MOVES => 0,
            0..=2 => 2,
            _ => shortest.saturating_add(4),
        };
        web.each_cut(|cut, offer| {
            if offer.coins <= longest {
                let chance = 1.0 / f32::from(1 + offer.coins - shortest);
                self.suggestions.push(Suggestion { cut, offer, chance });
            }
        });
    }
}

/// Nearly _e_ to the power `x`, for an `x` of 0 or less. `f32::exp` differs between platforms.
pub fn exp(x: f32) -> f32 {
    (0..5).fold(1.0 + x.max(-16.0) / 32.0, |power, _| power * power)
}
