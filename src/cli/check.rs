//! `gridplay check`: replays the games in hand-ins, and prints a table of them.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;
use std::time::Duration;

use indicatif::ProgressBar;

use super::Stop;
use super::console::progress;
use super::files::{self, Source};
use super::program_check::{self, RunOptions};
use super::settings::{Memory, seconds};
use crate::engine::Review;
use crate::game::Player;
use crate::handin::{self, HEADER, Row, csv_line};

const EXAMPLES: &str = "\
A file may hold records, links or a captured MaxIt session, as text, CSV, HTML, RTF, Word or Excel,
or be a zip of those. The table is CSV, with a row for each game. If any is invalid, the exit
status is 1.

Examples:
  echo 'dots 1x1 b1 a2 c2 b3' | gridplay check
  gridplay check hand-ins/ > games.csv
  gridplay check --excel class.zip > games.csv
  gridplay check --review --time 0.2 answers.csv
  gridplay check --run 'python3 maxit.py'";

const REVIEW_HEADER: [&str; 3] = ["lost1", "lost2", "proved"];

/// Replays the games in files, and prints a table of them
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Options {
    /// Files, or folders of them; - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    paths: Vec<PathBuf>,

    /// Starts the CSV with a byte-order mark, without which Excel garbles accents
    #[arg(long)]
    excel: bool,

    /// Adds the points that each side lost against best play, and whether that is proved
    #[arg(long)]
    review: bool,

    /// Seconds that the review may take for a move
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = seconds)]
    time: Duration,

    #[command(flatten)]
    memory: Memory,

    #[command(flatten)]
    program: RunOptions,
}

pub fn run(options: Options) -> Result<(), Stop> {
    if let Some(command) = &options.program.run {
        return program_check::run(command, &options.program);
    }
    let sources: Vec<Source> = options.paths.iter().flat_map(|path| files::within(path)).collect();
    let bar = progress(sources.len() as u64, "{wide_bar} {pos}/{len} files, {msg} games");
    let (out, is_awaited) =
        (BufWriter::new(io::stdout()), options.review || io::stdout().is_terminal());
    let mut table = Table { options: &options, out, is_awaited, bar, rows: 0, invalid: 0 };

    if options.excel {
        table.out.write_all("\u{feff}".as_bytes())?;
    }
    let review_header = REVIEW_HEADER.iter().filter(|_| options.review);
    table.write(HEADER.iter().chain(review_header).map(|name| name.to_string()).collect())?;
    for source in sources {
        table.add_file(source)?;
        table.bar.inc(1);
    }
    table.out.flush()?;
    match table.invalid {
        0 => Ok(()),
        invalid => Err(Stop::because(format!("{invalid} of {} rows are invalid", table.rows))),
    }
}

/// The output so far.
struct Table<'a> {
    options: &'a Options,
    out: BufWriter<io::Stdout>,
    /// Whether each row goes out at once, because it was slow to come or a person is watching.
    is_awaited: bool,
    bar: ProgressBar,
    rows: u64,
    invalid: u64,
}

impl Table<'_> {
    fn add_file(&mut self, source: Source) -> io::Result<()> {
        let documents = match source.documents() {
            Ok(documents) => documents,
            Err(cause) => return self.add(&source.name(), &Row::unreadable(cause)),
        };
        for document in documents {
            handin::rows(&document).try_for_each(|row| self.add(&document.path, &row))?;
        }
        Ok(())
    }

    fn add(&mut self, file: &str, row: &Row) -> io::Result<()> {
        let mut cells = row.cells(file);
        if self.options.review {
            cells.extend(self.review(row).unwrap_or_default());
        }
        self.rows += 1;
        self.invalid += u64::from(row.record().is_none());
        self.bar.set_message(self.rows.to_string());
        self.write(cells)
    }

    fn review(&self, row: &Row) -> Option<[String; 3]> {
        let review = Review::new(row.record()?, self.options.time);
        let review = self.options.memory.solver().finish(review);
        let [one, two] = Player::BOTH.map(|player| review.lost(player));
        let proved = if one.exact && two.exact { "yes" } else { "no" };
        Some([one.points.to_string(), two.points.to_string(), proved.to_owned()])
    }

    fn write(&mut self, cells: Vec<String>) -> io::Result<()> {
        let line = csv_line(&cells);
        if !self.is_awaited {
            return self.out.write_all(line.as_bytes());
        }
        self.bar.suspend(|| self.out.write_all(line.as_bytes()).and_then(|()| self.out.flush()))
    }
}
