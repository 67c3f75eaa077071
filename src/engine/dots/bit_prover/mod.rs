//! Positions held as bits, for proofs on the boards from 3x3 to 4x4.
//!
//! These can be proved from their first move, when there is no chain for a web to shorten.

mod layout;
mod mirrors;
mod moves;
mod table;

use std::sync::Arc;

use super::board::Board;
use super::captures::after_captures;
use super::form::{Branch, Form, Question, Rest};
use super::offer::Bounds;
use crate::dots::{Dots, Line};
use crate::notation::Size;
use layout::{Layout, Strings};
use mirrors::{Images, Mirrors};
use moves::{Opening, find_openings};
use table::Table;

/// A position in which nothing can be taken.
#[derive(Clone, Default)]
pub struct Position {
    strings: Strings,
    images: Images,
    coins: i16,
}

/// A move, and how late it should be tried.
#[derive(Clone, Copy)]
pub struct Move {
    strings: Strings,
    coins: i16,
    lateness: u16,
}

/// The [`Form`] in which a position costs least to look at.
#[derive(Clone)]
pub struct BitForm {
    layout: Layout,
    mirrors: Mirrors,
    /// For each string, the square of its distance from the centre.
    distance_from_centre: [u16; 64],
    table: Arc<Table>,
    /// A buffer, which saves an allocation at every position.
    openings: Vec<Opening>,
}

impl BitForm {
    /// Whether this form suits boards of `size`. Narrower ones soon fall into pieces, as webs like.
    pub fn suits(size: Size) -> bool {
        size.width.min(size.height) >= 3 && size.area() <= 16
    }

    /// The form for the board of `game`, which it suits. Its table may grow to `memory` bytes.
    pub fn new(game: &Dots, memory: usize) -> BitForm {
        let (layout, board) = (Layout::new(game.size()), Board::new(game));
        let mut distance_from_centre = [0; 64];
        for point in game.lines().map(Line::middle) {
            distance_from_centre[layout.bit(point)] = board.distance_from_centre(point) as u16;
        }
        BitForm {
            layout,
            mirrors: Mirrors::new(layout, game),
            distance_from_centre,
            table: Arc::new(Table::new(memory)),
            openings: Vec::new(),
        }
    }

    fn read(&self, rest: &Rest) -> Position {
        let mut board = rest.board.clone();
        board.cut(rest.cut);
        let board = after_captures(&board);
        let lines =
            board.coins().flat_map(|coin| board.sides(coin)).flat_map(|side| board.line(side));
        let strings = lines.fold(0, |set, line| set | 1 << self.layout.bit(line.middle()));
        let coins = board.coins().count() as i16;
        Position { strings, images: self.mirrors.images(strings), coins }
    }

    /// A proof is smallest when it keeps to one order, and the best is from the centre outwards.
    fn rate(&self, Opening { strings, offer, is_lone }: Opening) -> Move {
        let first = strings.trailing_zeros() as u16;
        let place = if is_lone { 200 } else { self.distance_from_centre[usize::from(first)] };
        Move {
            strings,
            coins: offer.coins,
            lateness: (place + 3 * offer.coins as u16) * 64 + first,
        }
    }
}

impl Form for BitForm {
    type Position = Position;
    type Move = Move;
    type Key = u64;
    const STEPS: usize = 256;

    fn coins(position: &Position) -> i16 {
        position.coins
    }

    fn key(&self, rest: &Rest) -> u64 {
        mirrors::key(self.read(rest).images)
    }

    fn enter(&mut self, rest: &Rest, position: &mut Position) {
        *position = self.read(rest);
        if let Some(table) = Arc::get_mut(&mut self.table) {
            table.make_room(position.strings.count_ones());
        }
    }

    fn list_moves(&mut self, question: &mut Question<BitForm>, _side: usize) -> u64 {
        let Question { position, target, open, best } = question;
        find_openings(self.layout, position.strings, &mut self.openings);
        for &opening @ Opening { strings, offer, .. } in &self.openings {
            match offer.ceiling(position.coins) {
                ceiling if ceiling < *target => best.high = best.high.max(ceiling),
                _ => open.push(Branch {
                    choice: self.rate(opening),
                    offer,
                    key: mirrors::key(self.mirrors.without(position.images, strings)),
                    rest: Bounds::within(position.coins - offer.coins),
                }),
            }
        }
        let buckets = self.table.buckets(open.iter().map(|branch| branch.key));
        for (branch, bucket) in open.iter_mut().zip(&buckets) {
            branch.rest = bucket.get(branch.key, branch.rest);
            best.low = best.low.max(branch.offer.bounds(branch.rest).low);
        }
        let nodes = open.len() as u64;
        // Half of all questions end here.
        if best.low >= *target {
            return nodes;
        }
        open.retain(|branch| {
            let high = branch.offer.bounds(branch.rest).high;
            if high < *target {
                best.high = best.high.max(high);
            }
            high >= *target
        });
        sort_latest_first(open);
        nodes
    }

    fn play(&self, position: &Position, choice: Move, rest: &mut Position) {
        *rest = Position {
            strings: position.strings & !choice.strings,
            images: self.mirrors.without(position.images, choice.strings),
            coins: position.coins - choice.coins,
        };
    }

    fn get(&self, key: u64, otherwise: Bounds) -> Bounds {
        self.table.bucket(key).get(key, otherwise)
    }

    fn put(&self, key: u64, bounds: Bounds, nodes: u64) {
        self.table.put(key, bounds, nodes);
    }
}

/// By insertion, since the moves are few and the standard sort would add kilobytes to the page.
fn sort_latest_first(open: &mut [Branch<BitForm>]) {
    for mut place in 1..open.len() {
        while place > 0 && open[place - 1].choice.lateness < open[place].choice.lateness {
            open.swap(place - 1, place);
            place -= 1;
        }
    }
}
