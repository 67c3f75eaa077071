//! Positions held as webs, for proofs on a board of any size.

mod key;
mod order;
mod table;

use std::sync::Arc;

use super::form::{Branch, Form, Question, Rest};
use super::network::Network;
use super::offer::Bounds;
use super::web::Web;
use key::Key;
use order::{History, RatedMove, take_best};
use table::Table;

/// With fewer moves than this, a proof is done sooner than the network's advice could shorten it.
const MOVES_FOR_ADVICE: u64 = 17;

/// The [`Form`] in which positions of one shape are proved once.
#[derive(Clone)]
pub struct WebForm {
    table: Arc<Table>,
    network: &'static Network,
    history: History,
    /// Buffers, which save an allocation at every position.
    child: Web,
    rated_moves: Vec<RatedMove>,
}

impl WebForm {
    /// Its table may grow to `memory` bytes, and suits so many `threads`.
    pub fn new(memory: usize, threads: usize, network: &'static Network) -> WebForm {
        let (history, child, rated_moves) = Default::default();
        let table = Arc::new(Table::new(memory, threads));
        WebForm { table, network, history, child, rated_moves }
    }
}

impl Form for WebForm {
    type Position = Web;
    type Move = RatedMove;
    type Key = Option<Key>;
    const STEPS: usize = 32;

    fn coins(web: &Web) -> i16 {
        web.coins
    }

    fn key(&self, rest: &Rest) -> Option<Key> {
        Key::of(&rest.web)
    }

    fn enter(&mut self, rest: &Rest, web: &mut Web) {
        web.copy(&rest.web);
    }

    fn list_moves(&mut self, question: &mut Question<WebForm>, side: usize) -> u64 {
        let Question { position: web, target, open, best } = question;
        self.rated_moves.clear();
        web.each_cut(|cut, offer| match offer.ceiling(web.coins) {
            ceiling if ceiling < *target => best.high = best.high.max(ceiling),
            _ => self.rated_moves.push(self.history.rate(web, cut, offer.coins, side)),
        });
        // Most questions end here, with a move whose web is in the table already.
        let mut nodes = 0;
        while best.low < *target {
            let Some(choice) = take_best(&mut self.rated_moves) else { break };
            nodes += 1;
            self.child.copy(web);
            let offer = self.child.cut(choice.cut);
            let key = Key::of(&self.child);
            let rest = self.get(key, self.child.bounds());
            match offer.bounds(rest) {
                bounds if bounds.settle(*target) => *best = best.or(bounds),
                _ => open.push(Branch { choice, offer, key, rest }),
            }
        }
        open.reverse();
        if best.low < *target && nodes >= MOVES_FOR_ADVICE && Network::can_judge(web) {
            let opinion = self.network.judge(web);
            open.iter_mut().for_each(|branch| branch.choice.advise(&opinion));
            open.sort_unstable_by_key(|branch| branch.choice.rating);
        }
        nodes
    }

    fn play(&self, web: &Web, choice: RatedMove, rest: &mut Web) {
        rest.copy(web);
        rest.cut(choice.cut);
    }

    fn get(&self, key: Option<Key>, otherwise: Bounds) -> Bounds {
        key.and_then(|key| self.table.get(key)).unwrap_or(otherwise)
    }

    fn put(&self, key: Option<Key>, bounds: Bounds, nodes: u64) {
        if let Some(key) = key {
            self.table.put(key, bounds, nodes);
        }
    }

    fn learn(&mut self, choice: RatedMove, has_worked: bool) {
        self.history.learn(choice, has_worked);
    }

    fn restart(&mut self) {
        self.history.clear();
    }
}
