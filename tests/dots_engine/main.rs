//! The Dots engine, through the `Search` trait. Time is a count of looks at the clock, so a busy
//! machine changes no result.

mod estimates;
mod exactness;
mod slices;
mod subsets;
mod threads;

use std::cell::Cell;
use std::time::Duration;

use gridplay::dots::{Dots, Line};
use gridplay::engine::dots::DotsSearch;
use gridplay::engine::{Analysis, Search, Timer};
use gridplay::{Position, Record};

const MEMORY: usize = 48 << 20;

fn dots(record: &str) -> Dots {
    match record.parse::<Record>().unwrap().position() {
        Position::Dots(game) => game.clone(),
        Position::MaxIt(_) => panic!("{record} is not Dots"),
    }
}

/// Searches until there is a proof.
fn prove(search: &mut DotsSearch, game: &Dots) -> Analysis<Line> {
    search.begin(game);
    search.advance(&Timer { spent: &|| Duration::ZERO, pause_at: Duration::MAX, limit: None });
    search.analysis()
}

/// Searches for `ticks` looks at the clock, each of which stands for 100 microseconds.
fn think(search: &mut DotsSearch, game: &Dots, ticks: u32) -> Analysis<Line> {
    let (tick, now) = (Duration::from_micros(100), Cell::new(Duration::ZERO));
    let spent = || now.replace(now.get() + tick);
    search.begin(game);
    search.advance(&Timer { spent: &spent, pause_at: tick * ticks, limit: Some(tick * ticks) });
    search.analysis()
}
