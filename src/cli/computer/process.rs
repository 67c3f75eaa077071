//! The processes of someone's program, which all end with its game, or with ours.

use std::fs::File;
use std::io::{self, Read};
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::pseudo_terminal;
use crate::cli::signals::on_stop;

/// How long a program gets to end by itself once its input has.
const EXIT_TIMEOUT: Duration = Duration::from_millis(250);

/// The process that leads each running bot. Ctrl-C reaches none of them, so it is passed on.
static PROCESS_GROUPS: Mutex<Vec<u32>> = Mutex::new(Vec::new());

fn process_groups() -> MutexGuard<'static, Vec<u32>> {
    PROCESS_GROUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// From now on Ctrl-C, or a request to terminate, ends every bot, calls `before_exit`, and exits.
pub fn on_interrupt(before_exit: impl Fn() + Send + 'static) -> Result<(), ctrlc::Error> {
    on_stop(move || {
        // The lock is held to the end, so that no new bot starts meanwhile.
        let process_groups = process_groups();
        process_groups.iter().copied().for_each(kill_process_group);
        before_exit();
        std::process::exit(130);
    })
}

/// Where a bot's standard error goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errors {
    /// To ours, for the person who is debugging it.
    Shown,
    /// Nowhere, but for its end, which explains a crash.
    Kept,
}

/// A shell command that is running. Dropping it ends it, and whatever it has started.
pub struct Process {
    child: Child,
    last_errors: Option<Receiver<String>>,
}

impl Process {
    /// Starts `command`, and returns it with its input and output.
    pub fn start(command: &str, errors: Errors) -> io::Result<(Process, ChildStdin, ChildStdout)> {
        let stderr = if errors == Errors::Shown { Stdio::inherit() } else { Stdio::piped() };
        let mut process_groups = process_groups();
        let mut child =
            shell(command).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(stderr).spawn()?;
        process_groups.push(child.id());

        let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let last_errors = child.stderr.take().map(|stream| {
            let (sender, receiver) = mpsc::channel();
            thread::spawn(move || sender.send(tail(stream)));
            receiver
        });
        Ok((Process { child, last_errors }, input, output))
    }

    /// Starts `command` on a terminal of its own, and returns it with the keyboard and screen.
    pub fn start_on_terminal(command: &str) -> io::Result<(Process, File)> {
        let (mut shell, terminal) = pseudo_terminal::shell(command)?;
        let mut process_groups = process_groups();
        let child = shell.spawn()?;
        process_groups.push(child.id());
        Ok((Process { child, last_errors: None }, terminal))
    }

    /// Waits a moment for the command to end by itself, and tells how it did.
    pub fn status(&mut self) -> Option<ExitStatus> {
        let start = Instant::now();
        loop {
            match self.child.try_wait() {
                Ok(None) if start.elapsed() < EXIT_TIMEOUT => {
                    thread::sleep(Duration::from_millis(1))
                }
                status => return status.ok().flatten(),
            }
        }
    }

    /// Ends the command, and returns the last that it wrote to standard error, if that was kept.
    pub fn last_errors(mut self) -> String {
        let errors = self.last_errors.take();
        drop(self);
        errors.and_then(|errors| errors.recv_timeout(4 * EXIT_TIMEOUT).ok()).unwrap_or_default()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let mut process_groups = process_groups();
        kill_process_group(self.child.id());
        process_groups.retain(|&leader| leader != self.child.id());
        drop(process_groups);
        // Either fails only if the process has gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Reads all of `stream`, so that its writer never blocks, and keeps only the end.
fn tail(mut stream: impl Read) -> String {
    const KEPT: usize = 400;
    let (mut tail, mut chunk) = (Vec::new(), [0; 8192]);
    while let Ok(length @ 1..) = stream.read(&mut chunk) {
        tail.extend_from_slice(&chunk[..length]);
        tail.drain(..tail.len().saturating_sub(KEPT));
    }
    let text = String::from_utf8_lossy(&tail);
    // What is kept of a long message starts at a whole line, if it has one.
    let whole_lines = text.trim_end().split_once('\n').filter(|_| tail.len() == KEPT);
    whole_lines.map_or(&*text, |(_, lines)| lines).to_owned()
}

/// The command gets a process group of its own, which its children join.
#[cfg(unix)]
fn shell(command: &str) -> Command {
    use std::os::unix::process::CommandExt;
    let mut shell = Command::new("/bin/sh");
    shell.arg("-c").arg(command).process_group(0);
    shell
}

#[cfg(unix)]
fn kill_process_group(leader: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};
    if let Some(group) = i32::try_from(leader).ok().and_then(Pid::from_raw) {
        let _ = kill_process_group(group, Signal::KILL);
    }
}

#[cfg(windows)]
fn shell(command: &str) -> Command {
    use std::os::windows::process::CommandExt;
    let mut shell = Command::new("cmd");
    shell.arg("/C").raw_arg(command);
    shell
}

#[cfg(windows)]
fn kill_process_group(leader: u32) {
    let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &leader.to_string()]).output();
}
