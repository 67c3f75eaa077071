//! The search for Dots. `docs/dots-engine.md` explains it with pictures.
//!
//! | file | idea |
//! | --- | --- |
//! | `board` | Boxes are coins, and undrawn lines are strings. |
//! | `offer`, `captures` | Take everything, or hand the last coins back. |
//! | `web`, `components` | Only the joints and the lengths of the chains matter. |
//! | `endgame` | With no joint left, the value needs no search. |
//! | `proof`, `root` | Alpha-beta, for the exact value. |
//! | `form`, `web_prover`, `bit_prover`, `provers` | Two ways for a proof to hold positions, and to remember them. |
//! | `playout`, `estimate` | Random games, while a proof is out of reach. |
//! | `strategy` | The simpler judgements of `greedy` and `minimax`. |
//! | `ladder` | `level1` to `level10`, which use none of the above. |
//! | `page` | The chains that the page points out. |

mod bit_prover;
mod board;
mod captures;
mod components;
mod endgame;
mod estimate;
mod form;
mod ladder;
mod offer;
#[cfg(target_arch = "wasm32")]
mod page;
mod playout;
mod proof;
mod provers;
mod root;
mod strategy;
mod web;
mod web_prover;

use std::time::Duration;

use super::{Analysis, Search, Timer};
use crate::dots::{Dots, Line};
use crate::game::Game;
use board::Board;
use captures::Captures;
use estimate::Estimate;
use offer::Bounds;
use provers::AnyProver;
use root::Root;

/// The moves played out between two looks at the clock, unless one playout is longer.
const PLAYOUT_MOVES: u64 = 128;

/// Finds the best line in a game of Dots: by proof where time allows, else by estimate.
pub struct DotsSearch {
    prover: AnyProver,
    table_memory: usize,
    estimate: Estimate,
    board: Board,
    captures: Captures,
    root: Root,
    /// The least margin in the root with which its mover wins the game.
    winning_margin: i16,
    /// Whether the end is so far off that no search can tell one safe move from another.
    is_opening: bool,
    playout_moves: u64,
}

impl DotsSearch {
    fn is_proved(&self) -> bool {
        let Bounds { low, high } = self.root.bounds();
        low == high
    }

    /// The estimate of the root's value, made to agree with what is proved.
    fn guess(&self) -> i16 {
        let Bounds { low, high } = self.root.bounds();
        // The two scores add up to the coins, so only every second margin can occur.
        let steps = (self.estimate.value() - f32::from(low)) / 2.0 + 0.5;
        (low + 2 * steps.max(0.0) as i16).min(high)
    }

    /// The margin in the root on which the next move hangs.
    fn decisive_margin(&self) -> i16 {
        let offer = self.captures.offer;
        if offer.hand_back > 0 { -offer.hand_back } else { self.winning_margin }
    }

    /// Whether a proof has any chance in `limit`.
    fn is_in_reach(&self, limit: Option<Duration>) -> bool {
        // Every four more moves make a proof about eight times longer.
        let reach = |limit: Duration| 20 + (limit.as_millis() as u32).max(1).ilog2() * 4 / 3;
        // Past 200 moves a proof would never end, and its stack alone would take megabytes.
        self.root.moves() <= limit.map_or(200, reach) as usize
    }

    /// Whether the playouts that order the moves for a proof have had their small share.
    fn is_time_to_prove(&self, timer: &Timer) -> bool {
        let enough = 1 << (self.root.moves() * 5 / 12).min(16);
        self.estimate.playouts() >= enough
            || timer.limit.is_some_and(|limit| (timer.spent)() >= limit / 8)
    }
}

impl Search for DotsSearch {
    type Game = Dots;

    fn new(memory: usize) -> DotsSearch {
        let mut estimate = Estimate::new(memory / 16);
        let root = Root::default();
        estimate.restart(&root.web);
        let table_memory = memory - memory / 8;
        DotsSearch {
            prover: AnyProver::new(table_memory),
            table_memory,
            estimate,
            board: Board::default(),
            captures: Captures::default(),
            root,
            winning_margin: 0,
            is_opening: false,
            playout_moves: 0,
        }
    }

    fn begin(&mut self, game: &Dots) {
        self.board = Board::new(game);
        let (captures, rest) = Captures::find(&self.board);
        let lead = game.turn().map_or(0, |mover| game.scores().margin(mover)) as i16;

        self.prover.restart(game, self.table_memory);
        self.captures = captures;
        self.root = Root::new(rest, self.prover.get());
        self.estimate.restart(&self.root.web);
        self.winning_margin = 1 - lead - captures.offer.coins;
        (self.is_opening, self.playout_moves) = (false, 0);
    }

    fn advance(&mut self, timer: &Timer) {
        let is_in_reach = self.is_in_reach(timer.limit);
        self.is_opening = !is_in_reach && self.root.is_opening();
        while !self.is_proved() {
            if is_in_reach && self.is_time_to_prove(timer) {
                // Against the clock, who wins matters more than by how much.
                let decisive = self.decisive_margin();
                let is_urgent = timer.limit.is_some() && !self.root.bounds().settle(decisive);
                let aim = if is_urgent { decisive } else { self.guess() };
                self.root.prove(self.prover.get(), &self.estimate, aim);
            } else {
                let enough = self.playout_moves + PLAYOUT_MOVES;
                while self.playout_moves < enough {
                    self.playout_moves += self.estimate.grow(&self.root.web) as u64;
                }
            }
            if timer.must_pause() {
                return;
            }
        }
    }

    fn analysis(&self) -> Analysis<Line> {
        let value = self.guess();
        let best_cut = || self.root.best(&self.estimate, self.winning_margin, value);
        let side = self.captures.best(value).or_else(best_cut);
        Analysis {
            best: side.and_then(|side| self.board.line(side)),
            value: (-self.captures.offer.value(value)).into(),
            exact: self.is_proved(),
            nodes: self.prover.nodes() + self.playout_moves,
        }
    }

    fn is_decided(&self) -> bool {
        let is_choice_proved =
            self.captures.offer.coins > 0 && self.root.bounds().settle(self.decisive_margin());
        self.is_proved() || self.captures.is_free() || is_choice_proved || self.is_opening
    }
}
