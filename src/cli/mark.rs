//! `gridplay mark`: marks hand-ins against an assignment, and prints a row for each student.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::Stop;
use super::console::progress;
use super::files;
use super::settings::Memory;
use crate::handin::LARGEST_FILE;
use crate::marking::{Gradebook, Roster, read_assignment};

const EXAMPLES: &str = "\
A hand-in is a word that starts with gridplay1. The words may be in text, CSV, HTML, RTF, Word or
Excel files, or a zip of those. The table is CSV, with each student's best hand-in. If a hand-in
can't be marked or given to a student, the exit status is 1.

Examples:
  gridplay mark --tasks 'look-behind;beat level4 dots 4x4' hand-ins/ > marks.csv
  gridplay mark --tasks 'https://example.org/#tasks=look-behind' --roster class.xlsx class.zip";

/// How often the progress bar moves.
const SLICE: Duration = Duration::from_millis(100);

/// Marks homework, and prints a table with a row for each student
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Options {
    /// The assignment: its tasks joined by ; or the link that students were given
    #[arg(long)]
    tasks: String,

    /// The class list: a column of names, or a table that has them in one column or two
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,

    /// Files, or folders of them; - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    paths: Vec<PathBuf>,

    #[command(flatten)]
    memory: Memory,
}

pub fn run(options: Options) -> Result<(), Stop> {
    let assignment = read_assignment(&options.tasks);
    let assignment = assignment.map_err(|cause| Stop::because(format!("--tasks: {cause}")))?;
    if assignment.tasks().is_empty() {
        return Err(Stop::because("--tasks: there is no task here"));
    }
    let roster = options.roster.as_deref().map(read_roster).transpose()?;

    let mut book = Gradebook::default();
    book.set_assignment(assignment);
    let sources = options.paths.iter().flat_map(|path| files::within(path));
    // The class list may well be in the same folder.
    for source in
        sources.filter(|source| !options.roster.as_deref().is_some_and(|list| source.is(list)))
    {
        match source.documents() {
            Ok(documents) => book.add_documents(documents),
            Err(cause) => book.add_unreadable(source.name(), cause),
        }
    }

    let (mut solver, bar) = (options.memory.solver(), progress(0, "{wide_bar} {pos}/{len} tasks"));
    while !solver.work(&mut book, SLICE) {
        let (marked, all) = book.progress();
        bar.set_length(all as u64);
        bar.set_position(marked as u64);
    }
    bar.finish_and_clear();

    let rows = book.rows(roster.as_ref());
    print(&book.csv(&rows))?;
    match rows.iter().filter(|row| row.is_in_doubt()).count() {
        0 => Ok(()),
        count => Err(Stop::because(format!("{count} of {} rows need a look", rows.len()))),
    }
}

fn read_roster(path: &Path) -> Result<Roster, Stop> {
    let mut bytes = Vec::new();
    let read = |file: File| file.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes);
    File::open(path).and_then(read).map_err(Stop::in_file(path))?;
    Roster::read(&bytes).map_err(|cause| Stop::because(format!("{}: {cause}", path.display())))
}

fn print(table: &str) -> io::Result<()> {
    // Without a byte-order mark Excel garbles accents, but a program at a pipe's end expects none.
    let mark = if !table.is_ascii() && files::is_output_a_file() { "\u{feff}" } else { "" };
    write!(io::stdout(), "{mark}{table}")
}
