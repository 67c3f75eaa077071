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
//! | `network`, `playout`, `judge` | A guess at the value: learned, or from a random game. |
//! | `estimate` | A search among those guesses, while a proof is out of reach. |
//! | `training` | The games from which the network learns. |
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
mod judge;
mod ladder;
mod network;
mod offer;
#[cfg(target_arch = "wasm32")]
mod page;
mod playout;
mod proof;
mod provers;
mod root;
mod strategy;
#[cfg(feature = "training")]
pub mod training;
mod web;
mod web_prover;

use std::num::NonZero;
use std::time::Duration;

use super::{Analysis, Search, Timer};
use crate::dots::{Dots, Line};
use crate::game::Game;
use bit_prover::BitForm;
use board::Board;
use captures::Captures;
use estimate::Estimate;
use judge::MANY_SAFE_MOVES;
use network::Network;
use offer::Bounds;
use provers::AnyProver;
use root::Root;

/// About how many joints the estimate judges between two looks at the clock.
const JOINTS_PER_LOOK: usize = 128;

/// The network tells more safe moves apart than [`MANY_SAFE_MOVES`].
const MANY_FOR_THE_NETWORK: usize = 40;

/// Finds the best line in a game of Dots: by proof where time allows, else by estimate.
pub struct DotsSearch {
    prover: AnyProver,
    memory: usize,
    threads: usize,
    estimate: Estimate,
    board: Board,
    captures: Captures,
    root: Root,
    /// The least margin in the root with which its mover wins the game.
    winning_margin: i16,
    /// Whether the end is too far off for a long search to pay.
    should_answer_soon: bool,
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

    /// Whether so many moves give nothing away that a long search would add little to a short one.
    fn is_far_from_the_end(&self) -> bool {
        let most =
            if Network::can_judge(&self.root.web) { MANY_FOR_THE_NETWORK } else { MANY_SAFE_MOVES };
        self.root.safe_moves() > most
    }

    /// Whether the estimate, which guides the proof, has had its small share.
    fn is_time_to_prove(&self, timer: &Timer) -> bool {
        let enough = 1 << (self.root.moves() / 3).min(14);
        self.estimate.all_visits() >= enough
            || timer.limit.is_some_and(|limit| (timer.spent)() >= limit / 8)
    }
}

/// The `memory` for the table and for the estimate. A sixteenth is left for the rest.
fn share_out(memory: usize, is_small_board: bool) -> (usize, usize) {
    // A small board is proved from its first move, and so has little use for an estimate.
    let for_estimate = memory / if is_small_board { 32 } else { 4 };
    (memory - memory / 16 - for_estimate, for_estimate)
}

impl Search for DotsSearch {
    type Game = Dots;

    fn new(memory: usize) -> DotsSearch {
        DotsSearch::with_threads(memory, NonZero::<usize>::MIN)
    }

    fn with_threads(memory: usize, threads: NonZero<usize>) -> DotsSearch {
        let (mut estimate, root) = (Estimate::new(Network::built_in()), Root::default());
        estimate.restart(&root.web, 0);
        DotsSearch {
            prover: AnyProver::new(share_out(memory, false).0, threads.get()),
            memory,
            threads: threads.get(),
            estimate,
            board: Board::default(),
            captures: Captures::default(),
            root,
            winning_margin: 0,
            should_answer_soon: false,
        }
    }

    fn begin(&mut self, game: &Dots) {
        self.board = Board::new(game);
        let (captures, rest) = Captures::find(&self.board);
        let lead = game.turn().map_or(0, |mover| game.scores().margin(mover)) as i16;

        let (for_table, for_estimate) = share_out(self.memory, BitForm::suits(game.size()));
        self.prover.restart(game, for_table, self.threads);
        self.captures = captures;
        self.root = Root::new(rest, self.prover.get());
        self.estimate.restart(&self.root.web, for_estimate);
        self.winning_margin = 1 - lead - captures.offer.coins;
        self.should_answer_soon = false;
    }

    fn advance(&mut self, timer: &Timer) {
        let is_in_reach = self.is_in_reach(timer.limit);
        self.should_answer_soon = !is_in_reach && self.is_far_from_the_end();
        while !self.is_proved() {
            if is_in_reach && self.is_time_to_prove(timer) {
                // Against the clock, who wins matters more than by how much.
                let decisive = self.decisive_margin();
                let is_urgent = timer.limit.is_some() && !self.root.bounds().settle(decisive);
                let aim = if is_urgent { decisive } else { self.guess() };
                self.root.prove(self.prover.get(), &self.estimate, aim, timer);
            } else {
                let visits = 1 + JOINTS_PER_LOOK / (self.root.web.joints.len() + 8);
                (0..visits).for_each(|_| self.estimate.grow(&self.root.web));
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
            nodes: self.prover.nodes() + self.estimate.positions(),
        }
    }

    fn is_decided(&self) -> bool {
        let is_choice_proved =
            self.captures.offer.coins > 0 && self.root.bounds().settle(self.decisive_margin());
        self.is_proved() || self.captures.is_free() || is_choice_proved || self.should_answer_soon
    }
}
