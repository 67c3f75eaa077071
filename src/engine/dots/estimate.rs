//! The best move and its value where no proof is in reach, by Monte Carlo tree search.
//!
//! Each visit goes down the moves that have done well so far, with a bonus for those that the
//! judge suggests and that have seldom been tried. The web where it ends is judged and joins the
//! tree. The tree so grows deep along good play, where the judge's errors are found out.

use std::collections::HashMap;

use super::judge::{Judge, Suggestion};
use super::network::Network;
use super::web::{Cut, Web};
use crate::engine::memory::Allowance;

/// A random game says little, so a web that is judged by them joins the tree only once it has had
/// one in this many of all the visits.
const ONE_VISIT_IN: u32 = 4096;
/// Below the root, a move with less than this share of an even chance is left out.
const LEAST_CHANCE: f32 = 0.05;
/// The bonus for a move that has seldom been tried, for each coin. A random game errs far more.
const NETWORK_DOUBT: f32 = 0.06;
const PLAYOUT_DOUBT: f32 = 2.5;

/// A web in the tree. If the network judges it, all the moves that lead to its shape share it.
struct Node {
    /// The node and the move that first led here. Only that way gives its joints the numbers that
    /// its own moves use.
    origin: (u32, Cut),
    coins: i16,
    /// Whether the network judges it, or else random games.
    by_network: bool,
    /// The mover's margin: as the judge saw it, and as the search does.
    guess: f32,
    value: f32,
    visits: u32,
    replies: Box<[Reply]>,
}

/// A move in the tree.
pub struct Reply {
    pub suggestion: Suggestion,
    pub visits: u32,
    /// The margin of the player who makes it, once it has had a visit.
    pub value: f32,
    /// The node that it leads to. Until there is one this is 0, the root.
    node: u32,
}

/// The tree of one position.
pub struct Estimate {
    judge: Judge,
    /// The root comes first.
    nodes: Vec<Node>,
    /// The place of each node, by [`Web::shape`].
    places: HashMap<u64, u32>,
    allowance: Allowance,
    /// Buffers, which save allocations at every visit.
    web: Web,
    path: Vec<(usize, usize)>,
}

impl Estimate {
    /// A tree with no root yet, whose judge asks `network`.
    pub fn new(network: &'static Network) -> Estimate {
        let (nodes, places, web, path) = Default::default();
        let (judge, allowance) = (Judge::new(network), Allowance::new(0));
        Estimate { judge, nodes, places, allowance, web, path }
    }

    /// Starts a new tree at `root`, which will grow to about `memory` bytes at most.
    pub fn restart(&mut self, root: &Web, memory: usize) {
        self.nodes.clear();
        self.places.clear();
        self.allowance = Allowance::new(memory);
        self.web.copy(root);
        self.add_node((0, Cut::Short), 0.0);
        self.judge.nodes = 0;
    }

    /// How many visits there have been.
    pub fn all_visits(&self) -> u32 {
        self.nodes[0].visits
    }

    /// How many positions they have looked at.
    pub fn positions(&self) -> u64 {
        self.judge.nodes
    }

    /// The root's moves, in the order of [`Web::each_cut`].
    pub fn moves(&self) -> &[Reply] {
        &self.nodes[0].replies
    }

    /// How often the root's move `cut` was chosen, which is the best measure of its worth. The
    /// fraction is the judge's opinion, which decides between equals.
    pub fn preference(&self, cut: Cut) -> f32 {
        let found = self.moves().binary_search_by_key(&cut, |reply| reply.suggestion.cut);
        let reply = found.map(|index| &self.moves()[index]);
        reply.map_or(0.0, |reply| reply.visits as f32 + reply.suggestion.chance)
    }

    /// The mover's margin at the root.
    pub fn value(&self) -> f32 {
        let Node { by_network, value, visits, ref replies, .. } = self.nodes[0];
        // A few random games say next to nothing, so two draws for each move are counted with them.
        let draws = if by_network { 0 } else { 2 * replies.len() };
        value * visits as f32 / (visits as f32 + draws as f32)
    }

    /// Visits the most hopeful move of `root`.
    pub fn grow(&mut self, root: &Web) {
        if let Some(first) = self.nodes[0].most_hopeful() {
            self.visit(root, first);
        }
    }

    /// Goes down from the `first` of the root's moves, and learns from where that ends.
    pub fn visit(&mut self, root: &Web, first: usize) {
        self.path.clear();
        let (mut node, mut index) = (0, first);
        let last = loop {
            self.path.push((node, index));
            let reply = &self.nodes[node].replies[index];
            if reply.node == 0 {
                break self.judge_leaf(root, node, index);
            }
            // A node that was visited more by other ways has enough to tell already.
            let next = &self.nodes[reply.node as usize];
            match (next.visits <= reply.visits).then(|| next.most_hopeful()).flatten() {
                Some(onward) => (node, index) = (reply.node as usize, onward),
                None => break next.value,
            }
        };
        self.path.iter().rfold(last, |rest, &(node, index)| self.nodes[node].learn(index, rest));
    }

    /// The value of the web that a reply leaves, which gets a node if it has earned one.
    fn judge_leaf(&mut self, root: &Web, node: usize, index: usize) -> f32 {
        let Reply { suggestion: Suggestion { cut, .. }, visits, .. } =
            self.nodes[node].replies[index];
        replay(&self.nodes, node, root, &mut self.web);
        self.web.cut(cut);

        let origin = (node as u32, cut);
        let next = if Network::can_judge(&self.web) {
            self.find_or_add_node(origin)
        } else {
            (visits > self.all_visits() / ONE_VISIT_IN)
                .then(|| self.try_to_add_node(origin))
                .flatten()
        };
        let Some(next) = next else { return self.judge.value(&self.web) };
        self.nodes[node].replies[index].node = next;
        self.nodes[next as usize].value
    }

    /// The node for the shape of `self.web`, unless that is new and memory has run out.
    fn find_or_add_node(&mut self, origin: (u32, Cut)) -> Option<u32> {
        let shape = self.web.shape();
        self.places.get(&shape).copied().or_else(|| {
            self.try_to_add_node(origin).inspect(|&place| _ = self.places.insert(shape, place))
        })
    }

    fn try_to_add_node(&mut self, origin: (u32, Cut)) -> Option<u32> {
        // A vector or a map may hold twice what it uses.
        let fixed = 2 * (size_of::<Node>() + size_of::<(u64, u32)>());
        // The replies of a node are known only once it is made, so the next one pays for them.
        let replies = self.nodes[self.nodes.len() - 1].replies.len();
        let has_room = self.allowance.take(fixed + replies * size_of::<Reply>())
            && self.nodes.try_reserve(1).is_ok()
            && self.places.try_reserve(1).is_ok();
        has_room.then(|| {
            self.add_node(origin, LEAST_CHANCE);
            self.nodes.len() as u32 - 1
        })
    }

    /// Adds `self.web`, without the moves that have less than `least` of an even chance.
    fn add_node(&mut self, origin: (u32, Cut), least: f32) {
        let (guess, moves) = self.judge.value_and_moves(&self.web);
        let likely = moves.iter().filter(|one| one.chance * moves.len() as f32 >= least);
        let replies = likely
            .map(|&suggestion| Reply { suggestion, visits: 0, value: 0.0, node: 0 })
            .collect();
        let (coins, by_network) = (self.web.coins, Network::can_judge(&self.web));
        self.nodes.push(Node {
            origin,
            coins,
            by_network,
            guess,
            value: guess,
            visits: 1,
            replies,
        });
    }
}

impl Node {
    /// The reply that may be best, if one is hopeful about those seldom tried.
    fn most_hopeful(&self) -> Option<usize> {
        let spread = if self.by_network { NETWORK_DOUBT } else { PLAYOUT_DOUBT };
        let doubt = spread * f32::from(self.coins) * (self.visits as f32).sqrt();
        let (mut best, mut most) = (None, f32::MIN);
        for (index, reply) in self.replies.iter().enumerate() {
            let value = if reply.visits == 0 { self.value } else { reply.value };
            let hope = value + doubt * reply.suggestion.chance / (reply.visits as f32 + 1.0);
            if hope > most {
                (best, most) = (Some(index), hope);
            }
        }
        best
    }

    /// Counts a visit to the reply at `index`, after which the rest was worth `rest`. Returns what
    /// to tell the node above.
    fn learn(&mut self, index: usize, rest: f32) -> f32 {
        let reply = &mut self.replies[index];
        let latest = reply.suggestion.offer.estimate(rest);
        (self.visits, reply.visits) =
            (self.visits.saturating_add(1), reply.visits.saturating_add(1));
        if !self.by_network {
            // One random game is as good as another, so all count alike.
            reply.value += (latest - reply.value) / reply.visits as f32;
            self.value += (latest - self.value) / self.visits as f32;
            return latest;
        }
        // The latest value knows all that the earlier ones did. The most visited reply counts most.
        reply.value = latest;
        let (mut sum, mut weights) = (self.guess, 1.0);
        for reply in &self.replies {
            let weight = reply.visits as f32 * reply.visits as f32;
            (sum, weights) = (sum + weight * reply.value, weights + weight);
        }
        self.value = sum / weights;
        self.value
    }
}

/// Makes `web` that of `node`, by the moves that first led there.
fn replay(nodes: &[Node], node: usize, root: &Web, web: &mut Web) {
    if node == 0 {
        return web.copy(root);
    }
    let (parent, cut) = nodes[node].origin;
    replay(nodes, parent as usize, root, web);
    web.cut(cut);
}
