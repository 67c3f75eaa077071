//! Plays the games that `train.py` learns from: `player WEIGHTS SEED COUNT MOST_MOVES OUTPUT`.

use std::error::Error;
use std::fs::{self, File};
use std::io::{BufWriter, Write};

use gridplay::engine::dots::training::write_examples;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [weights, seed, count, most_moves, output] = &arguments[..] else {
        return Err("usage: player WEIGHTS SEED COUNT MOST_MOVES OUTPUT".into());
    };
    let (weights, mut output) = (fs::read(weights)?, BufWriter::new(File::create(output)?));
    write_examples(&weights, seed.parse()?, count.parse()?, most_moves.parse()?, &mut output)?;
    Ok(output.flush()?)
}
