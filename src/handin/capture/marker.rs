//! Which column a `*` stands above: the one thing in a session that only its spacing tells.

use super::output::OutputLine;

/// Whether `marker` can mean `column`, on a board with this `header` of numbers and first `row`.
pub fn marks_column(
    marker: &OutputLine,
    column: usize,
    header: &OutputLine,
    row: &OutputLine,
) -> bool {
    let [marker, numbers, row] = [marker, header, row].map(|shown| places(&shown.line.text));
    let (Some(&mark), Some(&margin), &[first, second, ..]) =
        (marker.first(), row.first(), &numbers[..])
    else {
        return true;
    };
    let (indent, gap) = (first.saturating_sub(margin), second - first - 1);
    if indent == 0 || (indent == 1 && mark == first) {
        // The copy has lost its spacing, and with it the evidence.
        return true;
    }
    if indent == gap {
        // Each tab became the same few spaces. Nothing lines up, but they can be counted.
        return mark == margin + column * gap;
    }
    let distance = |place: &usize| place.abs_diff(mark);
    numbers.get(column - 1).map(distance) == numbers.iter().map(distance).min()
}

/// Where each word starts on a screen, whose tab stops are 8 apart.
fn places(line: &str) -> Vec<usize> {
    let (mut places, mut place, mut was_in_word) = (Vec::new(), 0, false);
    for c in line.chars() {
        let is_in_word = c.is_ascii_digit() || c == '*';
        if is_in_word && !was_in_word {
            places.push(place);
        }
        place += if c == '\t' { 8 - place % 8 } else { 1 };
        was_in_word = is_in_word;
    }
    places
}
