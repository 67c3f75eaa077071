//! What a program writes to standard error.

use std::io::{self, BufRead, BufReader, Read};
use std::process::{ChildStderr, Stdio};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use crate::cli::console::as_shown;

/// A longer line is passed on in parts.
const LONGEST_LINE: u64 = 8 << 10;
/// The most that is passed on of one run, so that a print in an endless loop can't fill the disk.
const MOST_PASSED_ON: usize = 1 << 20;
/// The bytes at the end that explain a crash.
const TAIL: usize = 400;

/// Where a bot's standard error goes.
#[derive(Clone)]
pub enum Errors {
    /// Straight to ours, for the person who is playing against it.
    Shown,
    /// Nowhere, but for its end, which explains a crash.
    Kept,
    /// As `Kept`, and each line also goes to this function, which must not block.
    PassedOn(Arc<dyn Fn(&str) + Send + Sync>),
}

impl Errors {
    pub(super) fn stream(&self) -> Stdio {
        match self {
            Errors::Shown => Stdio::inherit(),
            Errors::Kept | Errors::PassedOn(_) => Stdio::piped(),
        }
    }

    fn pass_on(&self, line: &[u8]) {
        let Errors::PassedOn(show) = self else { return };
        let line = as_shown(line);
        if !line.trim().is_empty() {
            show(line.trim_end());
        }
    }
}

/// A thread that reads all of a program's standard error, so that the program never waits for us.
pub struct ErrorReader(Receiver<String>);

impl ErrorReader {
    pub fn start(stream: ChildStderr, errors: &Errors) -> io::Result<ErrorReader> {
        let ((sender, receiver), errors) = (mpsc::channel(), errors.clone());
        thread::Builder::new().spawn(move || sender.send(read_all(stream, &errors)))?;
        Ok(ErrorReader(receiver))
    }

    /// Waits until every line has been passed on, and returns the last few.
    pub fn finish(self, timeout: Duration) -> String {
        self.0.recv_timeout(timeout).unwrap_or_default()
    }
}

fn read_all(stream: impl Read, errors: &Errors) -> String {
    let (mut stream, mut line) = (BufReader::new(stream), Vec::new());
    let (mut tail, mut read) = (Vec::new(), 0_usize);
    while let Ok(length @ 1..) = stream.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line) {
        if read <= MOST_PASSED_ON {
            read += length;
            let limit = b"(past 1 MiB in one game, standard error is not shown)";
            errors.pass_on(if read <= MOST_PASSED_ON { &line } else { limit });
        }
        tail.append(&mut line);
        tail.drain(..tail.len().saturating_sub(TAIL));
    }
    let text = String::from_utf8_lossy(&tail);
    // What is kept of a long message starts at a whole line, if it has one.
    let whole_lines = text.trim_end().split_once('\n').filter(|_| tail.len() == TAIL);
    whole_lines.map_or(&*text, |(_, lines)| lines).to_owned()
}
