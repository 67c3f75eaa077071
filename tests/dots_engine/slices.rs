//! A search can be paused at any step, and keeps what it has proved.

use std::time::Duration;

use gridplay::Game;
use gridplay::engine::dots::DotsSearch;
use gridplay::engine::{Search, Timer};

use crate::{MEMORY, dots, prove};

#[test]
fn the_shortest_slices_add_up_to_the_same_proof_even_with_no_table() {
    for (memory, record) in [(MEMORY, "dots 3x3"), (MEMORY, "dots 4x2"), (0, "dots 3x2")] {
        let whole = prove(&mut DotsSearch::new(memory), &dots(record));

        let (mut search, mut slices) = (DotsSearch::new(memory), 0);
        search.begin(&dots(record));
        while !search.analysis().exact {
            search.advance(&Timer {
                spent: &|| Duration::ZERO,
                pause_at: Duration::ZERO,
                limit: None,
            });
            slices += 1;
        }
        assert_eq!(search.analysis(), whole);
        assert!(slices > 20, "{record} took only {slices} slices");
    }
}

#[test]
fn thinking_on_one_position_shortens_the_proof_of_the_next() {
    for record in ["dots 3x3", "dots 4x2"] {
        let (mut search, mut game) = (DotsSearch::new(MEMORY), dots(record));
        game.play(prove(&mut search, &game).best.unwrap()).unwrap();

        let (warm, cold) = (prove(&mut search, &game), prove(&mut DotsSearch::new(MEMORY), &game));
        assert_eq!(warm.value, cold.value);
        assert!(warm.nodes * 2 < cold.nodes, "{warm:?} against {cold:?}");
    }
}

#[test]
fn a_mirror_image_is_known_without_a_search() {
    for [record, image] in [
        ["dots 3x3 b1 c4 f3", "dots 3x3 f1 e4 b3"],
        ["dots 3x3 b1 c4 f3", "dots 3x3 a2 d3 c6"],
        ["dots 4x2 b1 c4 f3 a2", "dots 4x2 h1 g4 d3 i2"],
    ] {
        let mut search = DotsSearch::new(MEMORY);
        let (first, mirrored) =
            (prove(&mut search, &dots(record)), prove(&mut search, &dots(image)));
        assert_eq!((mirrored.value, mirrored.nodes), (first.value, 0), "{image}");
    }
}

/// No test proves an empty 4x4, whose keys are the longest; one that overflowed would never be found.
#[test]
fn the_longest_keys_are_remembered() {
    let game = dots("dots 4x4 b1 a2 h1 i2 a8 b9 i8 h9 d1 f1 a4 a6 i4 i6");
    let mut search = DotsSearch::new(MEMORY);
    let (first, again) = (prove(&mut search, &game), prove(&mut search, &game));
    assert_eq!((again.value, again.nodes), (first.value, 0));
}
