//! A Dots board in a terminal.

use super::{Dots, Line, Point, column_name};

/// The grid, with its columns' letters above and its rows' numbers beside it.
pub fn picture(game: &Dots) -> Vec<String> {
    let last = Point { x: 2 * game.size().width, y: 2 * game.size().height };
    let margin = (last.y + 1).to_string().len();

    // A column is too narrow for two letters and a gap, so a name like `ab` reads downwards.
    let depth = column_name(last.x).len();
    let names: Vec<String> = (0..=last.x).map(|x| format!("{:>depth$}", column_name(x))).collect();
    let heading = (0..depth).map(|level| {
        let letters: Vec<&str> = names.iter().map(|name| &name[level..=level]).collect();
        format!("{:margin$} {}", "", letters.join(" "))
    });
    let rows = (0..=last.y).map(|y| {
        let points: String = (0..=last.x).map(|x| point_text(game, Point { x, y })).collect();
        format!("{:>margin$} {points}", y + 1)
    });
    heading.chain(rows).collect()
}

fn point_text(game: &Dots, point: Point) -> String {
    match (Line::try_from(point), game.owner(point)) {
        _ if point.is_dot() => "+".to_owned(),
        (Ok(line), _) => line_text(line, game.is_drawn(line)).to_owned(),
        (Err(_), Some(owner)) => format!(" {} ", owner.number()),
        (Err(_), None) if game.is_given(point) => " # ".to_owned(),
        (Err(_), None) => "   ".to_owned(),
    }
}

fn line_text(line: Line, is_drawn: bool) -> &'static str {
    match (line.is_horizontal(), is_drawn) {
        (true, true) => "---",
        (true, false) => "   ",
        (false, true) => "|",
        (false, false) => " ",
    }
}

#[test]
fn lines_from_the_start_are_drawn_and_their_box_has_no_number() {
    let game = super::start::read("2x1/b1/a2/c2/b3").unwrap();
    assert_eq!(picture(&game)[1..], ["1 +---+   +", "2 | # |    ", "3 +---+   +"]);
}
