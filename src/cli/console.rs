//! Lines of input, which may hold anything, and what goes to standard error.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::time::Duration;

use anstream::adapter::strip_str;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::Stop;
use crate::record::LONGEST_RECORD;

/// A line was past the limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a line is at most {} KiB long", LONGEST_RECORD / 1024)]
pub struct TooLong;

/// Reads lines in bounded memory. Bytes that aren't UTF-8 become `�`, which no move holds.
pub struct LineReader<R> {
    input: R,
    /// A long line is refused at once, and the rest of it is skipped only if more is wanted.
    in_long_line: bool,
}

impl<R: BufRead> LineReader<R> {
    /// Reads the lines of `input`.
    pub fn new(input: R) -> LineReader<R> {
        LineReader { input, in_long_line: false }
    }

    /// The next line without its ending, or `None` at the end of the input.
    pub fn read(&mut self) -> io::Result<Option<Result<String, TooLong>>> {
        if self.in_long_line {
            self.skip_line()?;
        }
        let mut bytes = Vec::new();
        let mut limited = self.input.by_ref().take((LONGEST_RECORD + "\r\n".len()) as u64);
        if limited.read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        let line = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        let is_too_long = line.len() > LONGEST_RECORD;
        self.in_long_line = is_too_long && !bytes.ends_with(b"\n");
        let text = String::from_utf8_lossy(line).trim_start_matches('\u{feff}').to_owned();
        Ok(Some(if is_too_long { Err(TooLong) } else { Ok(text) }))
    }

    /// Gives up on a line that seems to have no end, such as that of `/dev/zero`.
    fn skip_line(&mut self) -> io::Result<()> {
        const ENDLESS: usize = 1 << 30;
        match self.input.by_ref().take(ENDLESS as u64).skip_until(b'\n')? {
            ENDLESS => Err(io::Error::other(TooLong)),
            _ => Ok(()),
        }
    }
}

/// Hands `answer` each line of standard input that isn't blank, and prints what it returns.
///
/// A line that it refuses is reported and the rest still run, but the command fails in the end.
pub fn answer_each_line(
    mut answer: impl FnMut(&str) -> Result<String, String>,
) -> Result<(), Stop> {
    let mut input = LineReader::new(io::stdin().lock());
    let (mut number, mut refused) = (0_u64, 0_u64);
    while let Some(line) = input.read()? {
        number += 1;
        if line.as_ref().is_ok_and(|line| line.trim().is_empty()) {
            continue;
        }
        match line.map_err(|cause| cause.to_string()).and_then(|line| answer(&line)) {
            Ok(reply) => writeln!(io::stdout(), "{reply}")?,
            Err(cause) => {
                refused += 1;
                remark(format!("gridplay: line {number}: {cause}"));
            }
        }
    }
    match refused {
        0 => Ok(()),
        _ => Err(Stop::because(format!("no answer to {refused} of {number} lines"))),
    }
}

/// A program's output without colours, or anything else that would steer our own terminal.
pub fn as_shown(bytes: &[u8]) -> String {
    let text = strip_str(&String::from_utf8_lossy(bytes)).to_string();
    text.replace(|c: char| c.is_control() && c != '\n' && c != '\t', "")
}

/// Writes a line to standard error. Unlike `eprintln!`, it survives a closed one.
pub fn remark(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Writes a line to standard error if a person is reading it.
pub fn remark_to_person(message: &str) {
    if io::stderr().is_terminal() {
        remark(message);
    }
}

/// A progress bar, drawn only where standard error is a terminal, and gone once it is dropped.
pub fn progress(length: u64, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the templates are constants");
    let bar = ProgressBar::new(length).with_style(style).with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        // One long search must not make the command look dead.
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    bar
}
