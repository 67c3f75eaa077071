//! Coins that are there for the taking, and the one choice that comes with them.
//!
//! A player who is offered coins either takes them all and must then move in the rest of the
//! position, or takes all but the last few and hands those back, so that the other player must.
//! Nothing else is ever better, so the search treats a whole run of captures as one step.

/// The least and the most that a value can be.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Bounds {
    pub low: i16,
    pub high: i16,
}

impl Bounds {
    /// Bounds that leave no doubt.
    pub fn exactly(value: i16) -> Bounds {
        Bounds { low: value, high: value }
    }

    /// The bounds of any position with so many `coins`.
    pub fn within(coins: i16) -> Bounds {
        Bounds { low: -coins, high: coins }
    }

    /// What both bounds say together.
    pub fn and(self, other: Bounds) -> Bounds {
        Bounds { low: self.low.max(other.low), high: self.high.min(other.high) }
    }

    /// The bounds of a choice between two moves.
    pub fn or(self, other: Bounds) -> Bounds {
        Bounds { low: self.low.max(other.low), high: self.high.max(other.high) }
    }

    /// Whether they tell if the value reaches `target`.
    pub fn settle(self, target: i16) -> bool {
        self.low >= target || self.high < target
    }
}

/// What a move gives away. A safe move is an offer of no coins.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Offer {
    /// How many coins can be taken.
    pub coins: i16,
    /// How many must be handed back to refuse the next move: 2 in a chain, 4 in a loop, or 0 if
    /// it can't be refused.
    pub hand_back: i16,
}

impl Offer {
    /// An opened chain. One of two coins is cut in the middle, which leaves nothing to hand back.
    pub fn chain(coins: i16) -> Offer {
        Offer { coins, hand_back: if coins > 2 { 2 } else { 0 } }
    }

    /// An opened loop.
    pub fn of_loop(coins: i16) -> Offer {
        Offer { coins, hand_back: 4 }
    }

    /// Whether the taker should hand back, when moving in the rest is worth `rest`.
    pub fn is_refused(self, rest: i16) -> bool {
        self.hand_back > 0 && rest < -self.hand_back
    }

    /// The margin of the player who makes the offer, when moving in the rest is worth `rest`.
    pub fn value(self, rest: i16) -> i16 {
        if self.is_refused(rest) {
            2 * self.hand_back - self.coins + rest
        } else {
            -self.coins - rest
        }
    }

    /// The same for a `rest` that is only estimated.
    pub fn estimate(self, rest: f32) -> f32 {
        let (coins, hand_back) = (f32::from(self.coins), f32::from(self.hand_back));
        if self.hand_back > 0 {
            hand_back - coins - (rest + hand_back).abs()
        } else {
            -coins - rest
        }
    }

    /// The most that the offer can be worth to its maker, in a position of `all` coins.
    pub fn ceiling(self, all: i16) -> i16 {
        // The taker has the better of two choices, and so at least their mean.
        let most = if self.hand_back > 0 { self.hand_back - self.coins } else { all };
        // A margin is odd or even as the number of coins is.
        most - ((most ^ all) & 1)
    }

    /// The bounds of [`value`](Offer::value), when the rest is known only so far.
    pub fn bounds(self, rest: Bounds) -> Bounds {
        // The offer costs least where the taker's two choices are equally good.
        let cheapest = if self.hand_back > 0 { -self.hand_back } else { rest.low };
        Bounds {
            low: self.value(rest.low).min(self.value(rest.high)),
            high: self.value(cheapest.max(rest.low).min(rest.high)),
        }
    }

    /// What to ask of the rest next, to learn whether the offer's value reaches `target`.
    pub fn question(self, rest: Bounds, target: i16) -> i16 {
        let taking_refutes = 1 - self.coins - target;
        let refusing_fails = self.coins - 2 * self.hand_back + target;
        if self.hand_back > 0 && rest.low < refusing_fails {
            refusing_fails
        } else {
            taking_refutes
        }
    }
}
