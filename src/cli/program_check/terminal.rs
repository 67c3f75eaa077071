//! A program on a pseudo-terminal, where it prints its prompts as promptly as for a person.

use std::fmt;
use std::fs::File;
use std::io::{self, Read, Write};
use std::process::ExitStatus;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crate::cli::computer::Process;
use crate::cli::console::as_shown;
use crate::documents::Line;
use crate::handin::{LineKind, OutputLine, tokens};
use crate::terminal_text::PROMPT;

/// The most bytes between two prompts. Two boards take about 300.
const LONGEST_ANSWER: usize = 32 * 1024;

/// Why a program is printing no more.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Pause {
    #[error("it asked for more")]
    Asks(Line),
    #[error("it ended ({})", .0.map_or("its terminal was closed".to_owned(), |it| it.to_string()))]
    Ended(Option<ExitStatus>),
    #[error("it neither asked for a move nor ended within {} s", .0.as_secs_f64())]
    Hangs(Duration),
    #[error("it printed more than {} KiB without waiting for a move", LONGEST_ANSWER / 1024)]
    Floods,
}

/// What the terminal showed in all the games, without colours.
#[derive(Default)]
pub struct Transcript {
    lines: Vec<String>,
    /// The words of each line that the program was seen to wait at.
    prompts: Vec<Vec<String>>,
}

impl Transcript {
    /// The line of this number, counted from 1.
    pub fn line(&self, number: usize) -> &str {
        number.checked_sub(1).and_then(|index| self.lines.get(index)).map_or("", String::as_str)
    }

    /// Adds `output` where the last left off, and returns its lines that aren't blank.
    fn add(&mut self, output: &str) -> Vec<Line> {
        let mut added = Vec::new();
        for (index, text) in output.split('\n').enumerate() {
            match self.lines.last_mut() {
                Some(last) if index == 0 => last.push_str(text),
                _ => self.lines.push(text.to_owned()),
            }
            added.push(Line::new(self.lines.len(), text));
        }
        added.retain(|line| !line.text.trim().is_empty());
        added
    }

    fn is_known_prompt(&self, line: &str) -> bool {
        words(line) == words(PROMPT) || self.prompts.contains(&words(line))
    }
}

impl fmt::Display for Transcript {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines.iter().try_for_each(|line| writeln!(f, "{line}"))
    }
}

/// One run of the program. Dropping it ends the program, and whatever that has started.
pub struct Terminal<'a> {
    process: Process,
    keyboard: File,
    output: Receiver<Vec<u8>>,
    wait: Duration,
    transcript: &'a mut Transcript,
}

impl<'a> Terminal<'a> {
    /// Starts `command`, which may take `wait` for each answer.
    pub fn start(
        command: &str,
        wait: Duration,
        transcript: &'a mut Transcript,
    ) -> io::Result<Terminal<'a>> {
        let (process, keyboard) = Process::start_on_terminal(command)?;
        let mut screen = keyboard.try_clone()?;
        let (sender, output) = mpsc::sync_channel(1);
        // Reading can block for ever, so a thread does it while we keep time.
        thread::Builder::new().spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(length @ 1..) = screen.read(&mut chunk)
                && sender.send(chunk[..length].to_vec()).is_ok()
            {}
        })?;
        transcript.lines.push(String::new());
        Ok(Terminal { process, keyboard, output, wait, transcript })
    }

    /// The number of the line that the cursor is on, where typing appears.
    pub fn cursor_line(&self) -> usize {
        self.transcript.lines.len()
    }

    /// Types a line, and reads the answer to it.
    pub fn enter(&mut self, text: &str, quiet: Duration) -> (Vec<Line>, Pause) {
        // If the program has ended, the reading tells.
        let _ = self.keyboard.write_all(format!("{text}\n").as_bytes());
        let (mut lines, pause) = self.read(quiet);
        if lines.first().is_some_and(|echo| echo.text.trim() == text) {
            lines.remove(0);
        }
        (lines, pause)
    }

    /// What the program prints until it ends, passes a limit, or is `quiet` for so long at a prompt.
    pub fn read(&mut self, quiet: Duration) -> (Vec<Line>, Pause) {
        let deadline = Instant::now() + self.wait;
        let mut bytes = Vec::new();
        let interruption = loop {
            let is_at_prompt = self.transcript.is_known_prompt(&last_line(&bytes));
            let time_left = deadline.saturating_duration_since(Instant::now());
            match self.output.recv_timeout(if is_at_prompt {
                quiet.min(time_left)
            } else {
                time_left
            }) {
                Ok(chunk) => bytes.extend(chunk),
                Err(RecvTimeoutError::Timeout) if is_at_prompt => break None,
                Err(RecvTimeoutError::Timeout) => break Some(Pause::Hangs(self.wait)),
                Err(RecvTimeoutError::Disconnected) => {
                    break Some(Pause::Ended(self.process.status()));
                }
            }
            if bytes.len() > LONGEST_ANSWER {
                break Some(Pause::Floods);
            }
        };
        let lines = self.transcript.add(&as_shown(&bytes));
        let pause = match (interruption, lines.last()) {
            (None, Some(last)) => Pause::Asks(last.clone()),
            // Only silence shows that other words are a prompt. From then on they are known.
            (Some(Pause::Hangs(_)), Some(last)) if self.may_be_prompt(last) => {
                self.transcript.prompts.push(words(&last.text));
                Pause::Asks(last.clone())
            }
            (interruption, _) => interruption.unwrap_or(Pause::Hangs(self.wait)),
        };
        (lines, pause)
    }

    fn may_be_prompt(&self, line: &Line) -> bool {
        let text = line.text.trim_end();
        let is_request =
            ["enter", "choose", "again"].map(|word| text.to_lowercase().contains(word));
        let holds_cursor = line.number == self.cursor_line() && !text.ends_with("...");
        match OutputLine::from(line).kind {
            LineKind::Prompt => true,
            LineKind::Other | LineKind::Refusal | LineKind::Result => {
                holds_cursor || text.ends_with([':', '?', '>']) || is_request.contains(&true)
            }
            _ => false,
        }
    }
}

/// What stays the same in a prompt that names the current row: its words, or else its signs.
fn words(line: &str) -> Vec<String> {
    let mut words = tokens(line);
    words.retain(|token| token.starts_with(char::is_alphabetic));
    if words.is_empty() { vec![line.trim().to_owned()] } else { words }
}

/// The last line that isn't blank.
fn last_line(bytes: &[u8]) -> String {
    let mut lines = bytes.rsplit(|&byte| byte == b'\n').map(as_shown);
    lines.find(|line| !line.trim().is_empty()).unwrap_or_default()
}
