//! Chains and loops, as the page's overlay shows them.

use gridplay::Position;
use gridplay::engine::chains;

use crate::support::record;

fn shown(text: &str) -> Vec<String> {
    let Position::Dots(game) = record(text).position().clone() else { panic!("not Dots") };
    let words = chains(&game).into_iter().map(|chain| {
        let boxes: Vec<String> = chain.boxes.iter().map(ToString::to_string).collect();
        format!("{} {}", if chain.is_loop { "loop" } else { "chain" }, boxes.join(" "))
    });
    words.collect()
}

#[test]
fn boxes_with_fewer_than_two_sides_and_closed_boxes_are_in_no_chain() {
    assert!(shown("dots 2x2 b1").is_empty());
    assert!(shown("dots 1x1 b1 a2 c2 b3").is_empty());
}

#[test]
fn a_bent_chain_is_listed_from_end_to_end() {
    assert_eq!(shown("dots 2x2 b1 a2 d1 d3 a4 c4"), ["chain b4 b2 d2", "chain d4"]);
}

#[test]
fn a_ring_is_a_loop_until_it_is_opened() {
    let ring = "dots 2x2 b1 d1 a2 e2 a4 e4 b5 d5";
    assert_eq!(shown(ring), ["loop b2 d2 d4 b4"]);
    assert_eq!(shown(&format!("{ring} c2")), ["chain b2 b4 d4 d2"]);
}

#[test]
fn a_box_with_three_ways_out_divides_the_chains_that_meet_there() {
    assert_eq!(shown("dots 3x1 b1 d1 f1 b3 f3"), ["chain b2", "chain f2"]);
}
