//! CSV that is safe to open in a spreadsheet, whoever wrote the text in it.

use csv::WriterBuilder;

/// One line of CSV, with its line ending.
///
/// Text that a spreadsheet would run as a formula gets an apostrophe first. Numbers stay numbers.
///
/// ```
/// let cells = ["=1+1", "-7", "Lovelace, Ada"].map(String::from);
/// assert_eq!(gridplay::handin::csv_line(&cells), "'=1+1,-7,\"Lovelace, Ada\"\n");
/// ```
pub fn csv_line(cells: &[String]) -> String {
    let mut line = Vec::new();
    // Naming the semicolon as the sign of a comment puts each cell that has one in quotes.
    let mut writer = WriterBuilder::new().comment(Some(b';')).from_writer(&mut line);
    writer.write_record(cells.iter().map(|cell| harmless(cell))).expect("memory takes any write");
    drop(writer);
    String::from_utf8_lossy(&line).into_owned()
}

fn harmless(cell: &str) -> String {
    let (mut text, mut may_start_formula) = (String::new(), !is_number(cell));
    for c in cell.chars().map(|c| if c.is_control() { ' ' } else { c }) {
        if may_start_formula && matches!(c, '=' | '+' | '-' | '@' | '＝' | '＋' | '－' | '＠') {
            text.push('\'');
        }
        // Where decimals have a comma, spreadsheets start a new cell at every semicolon.
        may_start_formula = c == ';' || (may_start_formula && (c.is_whitespace() || c == '"'));
        text.push(c);
    }
    text
}

fn is_number(cell: &str) -> bool {
    let unsigned = cell.strip_prefix('-').unwrap_or(cell);
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_digit());
    unsigned.splitn(2, '.').all(is_digits)
}
