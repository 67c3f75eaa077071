//! A small neural network that guesses the value of a web, and which of its moves are good.
//!
//! Each joint holds a row of numbers, and so does the web as a whole. In each layer a joint hears
//! from its neighbours, and the whole hears from every joint. The weights belong to no place on
//! the board, so one network serves many sizes. `training/` makes them.

pub mod features;
mod maths;

use std::array::from_fn;
use std::sync::LazyLock;

use super::web::{Cut, Web};
use features::{CLASSES, COUNT_ROWS, End, Features, MOST_COINS};
use maths::{Matrix, ONE, Row, Stored};

const LAYERS: usize = 4;
/// The coins of 7x7. With more, chains grow too long for it, and random games are the better guide.
const MOST_TO_JUDGE: i16 = 49;
/// The network gives a margin in units of this many coins.
const COINS_PER_UNIT: f32 = 4.0;

/// The weights, in the order in which they are stored.
pub struct Network {
    /// A joint starts with a row for each of its links…
    link_starts: [Row; CLASSES],
    /// …and the whole with a row for each count.
    count_starts: [Row; COUNT_ROWS],
    layers: [Layer; LAYERS],
    /// Two last steps for the whole, each with a row to add.
    summaries: [(Matrix, Row); 2],
    /// What the two summaries say of the value, and then of opening each kind of lone chain.
    answers: [[Row; 2]; 4],
    /// What a link's class adds to the rows of its ends, and what their sum says of cutting it.
    link_classes: [Row; CLASSES],
    link_answer: Row,
}

struct Layer {
    /// What a link's class adds to the row that is heard along it.
    links: [Row; CLASSES],
    bias: Row,
    from_self: Matrix,
    from_neighbours: Matrix,
    to_self: Matrix,
    to_whole: Matrix,
}

/// What the network thinks of one web.
pub struct Opinion<'a> {
    network: &'a Network,
    features: Features,
    /// The last stands for the ground, and stays zero.
    joints: [Row; MOST_COINS + 1],
    summaries: [Row; 2],
}

impl Network {
    /// The network that comes with Gridplay.
    pub fn built_in() -> &'static Network {
        static NETWORK: LazyLock<Box<Network>> =
            LazyLock::new(|| Box::new(Network::new(include_bytes!("weights.bin"))));
        &NETWORK
    }

    /// The network with these `weights`.
    pub fn new(weights: &[u8]) -> Network {
        let mut reader = Reader(weights.as_chunks().0.iter());
        Network {
            link_starts: reader.rows(),
            count_starts: reader.rows(),
            layers: from_fn(|_| Layer {
                links: reader.rows(),
                bias: reader.row(),
                from_self: reader.matrix(),
                from_neighbours: reader.matrix(),
                to_self: reader.matrix(),
                to_whole: reader.matrix(),
            }),
            summaries: from_fn(|_| (reader.matrix(), reader.row())),
            answers: from_fn(|_| reader.rows()),
            link_classes: reader.rows(),
            link_answer: reader.row(),
        }
    }

    /// Whether `web` is small enough for an opinion.
    pub fn can_judge(web: &Web) -> bool {
        web.coins <= MOST_TO_JUDGE
    }

    /// Its opinion of a web that it [can judge](Network::can_judge).
    pub fn judge(&self, web: &Web) -> Opinion<'_> {
        let (features, count) = (Features::of(web), web.joints.len());
        let mut whole = Row::default();
        for row in features.counts {
            whole = whole + self.count_starts[row];
        }
        let mut joints = [Row::default(); MOST_COINS + 1];
        for (joint, row) in joints[..count].iter_mut().enumerate() {
            *row = whole;
            for end in features.ends(joint) {
                *row = *row + self.link_starts[usize::from(end.class)];
            }
        }

        let mut changes = [Row::default(); MOST_COINS];
        for layer in &self.layers {
            let mut total = Row::default();
            for (joint, change) in changes[..count].iter_mut().enumerate() {
                let mut heard = Row::default();
                for &End { far, class } in features.ends(joint) {
                    let news = joints[usize::from(far)] + layer.links[usize::from(class)];
                    heard = heard + news.positive();
                }
                let own = layer.from_self.times(joints[joint]) + layer.bias;
                let thought = (own + layer.from_neighbours.times(heard) + whole).positive();
                *change = layer.to_self.times(thought);
                total = total + thought.eighth();
            }
            for (row, &change) in joints.iter_mut().zip(&changes[..count]) {
                *row = *row + change;
            }
            whole = whole + layer.to_whole.times(total);
        }
        let summaries = self
            .summaries
            .each_ref()
            .map(|(matrix, bias)| (matrix.times(whole) + *bias).positive());
        Opinion { network: self, features, joints, summaries }
    }
}

impl Opinion<'_> {
    /// The mover's margin.
    pub fn value(&self) -> f32 {
        self.answer(0) * COINS_PER_UNIT
    }

    /// How good `cut` is. Of two moves, the one with 1 more is _e_ times as likely to be best.
    pub fn merit(&self, cut: Cut) -> f32 {
        match cut {
            Cut::Link { joint, place } => {
                let End { far, class } = self.features.ends(joint.into())[usize::from(place)];
                let ends = self.joints[usize::from(joint)] + self.joints[usize::from(far)];
                let link = (ends + self.network.link_classes[usize::from(class)]).positive();
                link.dot(self.network.link_answer) as f32 / ONE as f32
            }
            Cut::Short => self.answer(1),
            Cut::Chain => self.answer(2),
            Cut::Loop => self.answer(3),
        }
    }

    fn answer(&self, index: usize) -> f32 {
        let [first, second] = self.network.answers[index];
        (self.summaries[0].dot(first) + self.summaries[1].dot(second)) as f32 / ONE as f32
    }
}

/// The stored rows that are yet to be read.
struct Reader<'a>(std::slice::Iter<'a, Stored>);

impl<'a> Reader<'a> {
    fn stored(&mut self) -> &'a Stored {
        self.0.next().expect("the weights are those of this network")
    }

    fn row(&mut self) -> Row {
        Row::new(self.stored())
    }

    fn rows<const N: usize>(&mut self) -> [Row; N] {
        from_fn(|_| self.row())
    }

    fn matrix(&mut self) -> Matrix {
        Matrix::new(from_fn(|_| self.stored()))
    }
}
