//! The processes of someone's program, which all end with its game, or with ours.
//!
//! Each system has a `Tree`: a shell command, and every process that comes of it.

mod errors;
#[cfg(unix)]
mod pseudo_terminal;
#[cfg(unix)]
pub mod supervisor;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::fs::File;
use std::process::{ChildStderr, ChildStdin, ChildStdout, ExitStatus};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{io, mem};

use errors::ErrorReader;
pub use errors::Errors;
#[cfg(unix)]
use unix::Tree;
#[cfg(windows)]
use windows::Tree;

use crate::cli::signals::on_stop;
use crate::cli::stop::INTERRUPTED;

/// How long a program gets to end by itself once its input has.
const EXIT_TIMEOUT: Duration = Duration::from_millis(250);

/// A program's input, output and standard error, each if it is piped.
type Streams = (Option<ChildStdin>, Option<ChildStdout>, Option<ChildStderr>);

/// Every program that is running. Ctrl-C reaches none of them, so they are ended from here.
static RUNNING: Mutex<Vec<Arc<Tree>>> = Mutex::new(Vec::new());

fn running() -> MutexGuard<'static, Vec<Arc<Tree>>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Ends every program, for a command that is about to exit. It can be called only once.
pub fn end_all_programs() {
    let running = running();
    running.iter().for_each(|tree| tree.end());
    // The lock stays held, so that no other thread starts a program, or reports this end as a crash.
    mem::forget(running);
}

/// From now on Ctrl-C, or a request to terminate, ends every bot, calls `before_exit`, and exits.
pub fn on_interrupt(before_exit: impl Fn() + Send + 'static) -> Result<(), ctrlc::Error> {
    on_stop(move || {
        end_all_programs();
        before_exit();
        std::process::exit(INTERRUPTED.into());
    })
}

/// A shell command that is running. Dropping it ends it, and whatever it has started.
pub struct Process {
    tree: Arc<Tree>,
    errors: Option<ErrorReader>,
}

impl Process {
    /// Starts `command`, and returns it with its input and output.
    ///
    /// An error is the system's refusal. A command that is wrong starts, and then ends.
    pub fn start(command: &str, errors: &Errors) -> io::Result<(Process, ChildStdin, ChildStdout)> {
        let (mut process, (input, output, stderr)) =
            Process::register(|| Tree::start(command, errors.stream()))?;
        process.errors = stderr.map(|stream| ErrorReader::start(stream, errors)).transpose()?;
        let (input, output) = input.zip(output).expect("both are piped");
        Ok((process, input, output))
    }

    /// Starts `command` on a terminal of its own, and returns it with the keyboard and screen.
    pub fn start_on_terminal(command: &str) -> io::Result<(Process, File)> {
        Process::register(|| Tree::start_on_terminal(command))
    }

    fn register<T>(start: impl FnOnce() -> io::Result<(Tree, T)>) -> io::Result<(Process, T)> {
        let mut running = running();
        let (tree, streams) = start()?;
        let process = Process { tree: Arc::new(tree), errors: None };
        running.push(Arc::clone(&process.tree));
        drop(running);
        process.tree.wait_for_start()?;
        Ok((process, streams))
    }

    /// Waits a moment for the command to end by itself, and tells how it did.
    pub fn status(&mut self) -> Option<ExitStatus> {
        self.tree.status(EXIT_TIMEOUT)
    }

    /// Ends the command, and returns the last that it wrote to standard error, if we read that.
    pub fn end(&mut self) -> String {
        self.tree.end();
        running().retain(|tree| !Arc::ptr_eq(tree, &self.tree));
        self.errors.take().map(|errors| errors.finish(4 * EXIT_TIMEOUT)).unwrap_or_default()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end();
    }
}
