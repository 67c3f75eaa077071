//! `gridplay check` on 10,000 and on 100,000 games: time and memory should both grow tenfold.
//!
//! The benchmark runs itself as the command, so that the allocator can count what it holds.

use std::alloc::{GlobalAlloc, Layout, System};
use std::error::Error;
use std::io::{BufWriter, Write};
use std::process::{Command, ExitCode};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;
use std::{env, str};

use gridplay::engine::random_move;
use gridplay::{Game, Record, Seed, Setup};
use tempfile::NamedTempFile;

const SESSION: &str = include_str!("../tests/data/maxit-session.txt");

static HELD: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

struct Counting;

// SAFETY: every call is passed on unchanged to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        PEAK.fetch_max(HELD.fetch_add(layout.size(), Relaxed) + layout.size(), Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        HELD.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(memory, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn main() -> Result<ExitCode, Box<dyn Error>> {
    if env::args().nth(1).is_some_and(|word| word == "check") {
        let status = gridplay::cli::main();
        eprint!("{}", PEAK.load(Relaxed));
        return Ok(status);
    }

    let games = finished_games()?;
    let game = |number: usize| &games[number % games.len()];
    println!("{:12}{:>9}{:>9}{:>10}{:>13}", "file", "games", "MB", "seconds", "peak heap KB");
    compare("records", 10_000, |n| format!("Student {n}\n{}\n", game(n)))?;
    compare("spreadsheet", 10_000, |n| format!("{n},Student {n},\"{}\"\r\n", game(n)))?;
    // 100,000 of these would be past the limit on a file.
    compare("sessions", 1_000, |n| format!("Student {n}\n{SESSION}"))?;
    Ok(ExitCode::SUCCESS)
}

/// Random games of all three kinds, on their default boards.
fn finished_games() -> Result<Vec<Record>, Box<dyn Error>> {
    let mut games = Vec::new();
    for (seed, kind) in (0..300).map(Seed).zip(["maxit", "maxit-classic", "dots"].iter().cycle()) {
        let mut record = kind.parse::<Setup>()?.start(seed);
        while let Some(choice) = random_move(&record, seed) {
            record.play(choice)?;
        }
        games.push(record);
    }
    Ok(games)
}

/// Checks a file of `count` hand-ins, and one of ten times as many.
fn compare(
    name: &str,
    count: usize,
    hand_in: impl Fn(usize) -> String,
) -> Result<(), Box<dyn Error>> {
    let mut figures = Vec::new();
    for count in [count, 10 * count] {
        let file = NamedTempFile::new()?;
        let mut writer = BufWriter::new(&file);
        (0..count).try_for_each(|number| writer.write_all(hand_in(number).as_bytes()))?;
        writer.flush()?;

        let start = Instant::now();
        let output = Command::new(env::current_exe()?).arg("check").arg(file.path()).output()?;
        let seconds = start.elapsed().as_secs_f64();
        let valid = str::from_utf8(&output.stdout)?.matches(",ok,").count();
        assert!(output.status.success() && valid == count, "{valid} of {count} games were valid");

        let peak = str::from_utf8(&output.stderr)?.parse::<f64>()? / 1e3;
        let megabytes = file.as_file().metadata()?.len() as f64 / 1e6;
        println!("{name:12}{count:>9}{megabytes:>9.1}{seconds:>10.2}{peak:>13.0}");
        figures.push((seconds, peak));
    }
    let (time, memory) = (figures[1].0 / figures[0].0, figures[1].1 / figures[0].1);
    println!("{:12}{:>9}{time:>18.1}×{memory:>12.2}×", "", "10×");
    Ok(())
}
