//! A class's results, for a spreadsheet.

use crate::handin::csv_line;
use crate::server::class::{Snapshot, Standing};

/// Without it, Excel takes UTF-8 for the computer's old code page, and spoils names.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A row for each pupil, the leader first.
pub fn results(snapshot: &Snapshot) -> String {
    let class = snapshot.class();
    let numbered = |word, count| (1..=count).map(move |number| format!("{word}{number}"));
    let mut header: Vec<String> =
        ["name", "rank", "points", "wins", "draws", "losses", "byes"].map(String::from).into();
    header.extend(numbered("round", class.rounds().len()));
    header.extend(numbered("task", class.tasks().len()));

    let mut standings: Vec<_> = snapshot.standings().collect();
    standings.sort_by_key(|(_, standing)| standing.rank);
    let rows = standings.into_iter().map(|(pupil, standing)| {
        let Standing { rank, wins, draws, losses, byes, .. } = *standing;
        let name = pupil.name.given().unwrap_or_default().to_owned();
        let mut cells = vec![name, rank.to_string(), standing.points().to_string()];
        cells.extend([wins, draws, losses, byes].map(|count| count.to_string()));
        let by_round = standing.points_by_round();
        cells.extend(by_round.map(|points| points.map_or(String::new(), |it| it.to_string())));
        cells.extend(class.tasks_done(pupil).into_iter().map(|done| u8::from(done).to_string()));
        csv_line(&cells)
    });
    [BYTE_ORDER_MARK.to_owned(), csv_line(&header)].into_iter().chain(rows).collect()
}
