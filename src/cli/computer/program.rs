//! The referee's side of the bot protocol: `RECORD⇥LEGAL MOVES` goes out, and one move comes back.

use std::io::{self, BufReader, Write};
use std::sync::RwLock;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use super::process::{Errors, Process};
use super::{Computer, NoMove};
use crate::cli::console::{LineReader, TooLong};
use crate::cli::settings::MoveLimits;
use crate::game::Game;
use crate::notation::quoted;
use crate::record::{Move, MoveError, Record};

/// A bot that thinks for exactly its time must not lose to the pipe and the scheduler.
const TIME_TOLERANCE: Duration = Duration::from_millis(250);

/// Why a program loses its game without playing it out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Forfeit {
    #[error("it ended without a move ({0})")]
    Ended(String),
    #[error("it took more than {} s for a move (does it flush its output?)", .0.as_secs_f64())]
    NeverAnswered(Duration),
    #[error("it took more than {} s for a move", .0.as_secs_f64())]
    TooSlow(Duration),
    #[error("it flooded its output: {0}")]
    Flood(TooLong),
    #[error("it played {}: {cause}{}", quoted(.reply), advice(.reply))]
    BadMove { reply: String, cause: MoveError },
}

impl Forfeit {
    /// Whether a correct program could do this for lack of time, memory or processes.
    pub fn may_be_from_shortage(&self) -> bool {
        matches!(self, Forfeit::Ended(_) | Forfeit::NeverAnswered(_) | Forfeit::TooSlow(_))
    }
}

/// No move has three letters in a row, so a reply that has is usually a print for debugging.
fn advice(reply: &str) -> &'static str {
    let has_words = reply.split(|c: char| !c.is_alphabetic()).any(|word| word.len() >= 3);
    if has_words { " (anything but the move belongs on standard error)" } else { "" }
}

/// Someone's program in one game. It starts when it is first to move, so that both seats get the
/// same time to start in.
pub struct Program {
    command: String,
    limits: MoveLimits,
    errors: Errors,
    running: Option<Running>,
}

struct Running {
    process: Process,
    questions: Sender<String>,
    replies: Receiver<Result<String, TooLong>>,
}

impl Program {
    /// A player that will run `command` in the system's shell.
    pub fn new(command: &str, limits: MoveLimits, errors: Errors) -> Program {
        Program { command: command.to_owned(), limits, errors, running: None }
    }

    fn start(&self) -> io::Result<Running> {
        let (process, mut input, output) = Process::start(&self.command, &self.errors)?;
        let (questions, asked) = mpsc::channel::<String>();
        let (answered, replies) = mpsc::channel();
        // A pipe can block either way for ever, so a thread does the talking while we keep time.
        thread::Builder::new().spawn(move || {
            let mut output = LineReader::new(BufReader::new(output));
            for question in asked {
                // A program that has stopped reading may still have answered.
                let _ = input.write_all(question.as_bytes());
                let Ok(Some(reply)) = output.read() else { break };
                let _ = answered.send(reply);
            }
        })?;
        Ok(Running { process, questions, replies })
    }
}

impl Computer for Program {
    /// Whatever makes it forfeit also ends the program, at once.
    fn choose(&mut self, record: &Record) -> Result<Move, NoMove> {
        let MoveLimits { time, startup, .. } = self.limits;
        let (running, time, late) = match self.running.take() {
            Some(running) => (running, time, Forfeit::TooSlow(time)),
            None => (self.start()?, time + startup, Forfeit::NeverAnswered(time + startup)),
        };
        let moves: Vec<String> = record.legal_moves().map(|choice| choice.to_string()).collect();
        let _ = running.questions.send(format!("{record}\t{}\n", moves.join(" ")));

        let reply = match running.replies.recv_timeout(time + time / 10 + TIME_TOLERANCE) {
            Ok(reply) => reply.map_err(Forfeit::Flood)?,
            Err(RecvTimeoutError::Timeout) => return Err(late.into()),
            Err(RecvTimeoutError::Disconnected) => {
                let crash = ending(running.process);
                // A shell that is refused a process ends just as a broken program does.
                check_for_spare_threads()?;
                return Err(crash.into());
            }
        };
        let choice = record.clone().play_text(&reply);
        let choice = choice.map_err(|cause| Forfeit::BadMove { reply, cause })?;
        self.running = Some(running);
        Ok(choice)
    }
}

/// The end of its input tells a program that the game is over, and it gets a moment to finish.
impl Drop for Program {
    fn drop(&mut self) {
        if let Some(Running { mut process, questions, .. }) = self.running.take() {
            drop(questions);
            process.status();
        }
    }
}

/// Fails unless the system would run as many more threads or processes as a game with Java takes.
fn check_for_spare_threads() -> io::Result<()> {
    const NEEDED: usize = 32;
    let release = RwLock::new(());
    thread::scope(|scope| {
        let _held = release.write();
        let wait = || drop(release.read());
        (0..NEEDED).try_for_each(|_| thread::Builder::new().spawn_scoped(scope, wait).map(drop))
    })
}

/// How a program ended, with its last words on one line and safe to print.
fn ending(mut process: Process) -> Forfeit {
    let status = process.status();
    let status = status.map_or("its output was closed".to_owned(), |status| status.to_string());
    let errors = process.end().replace(char::is_control, " ");
    Forfeit::Ended(match errors.split_whitespace().collect::<Vec<_>>().join(" ") {
        words if words.is_empty() => status,
        words => format!("{status}; it wrote: {words}"),
    })
}
