//! A program on Unix, which runs under a [supervisor](super::supervisor).

use std::fs::File;
use std::io::{self, Read};
use std::net::Shutdown;
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use rustix::io::{FdFlags, fcntl_setfd};

use super::{Streams, pseudo_terminal};

/// A shell command, and every process that comes of it.
///
/// Only one may be started at a time, or each would inherit the other's socket.
pub struct Tree {
    supervisor: Mutex<Child>,
    socket: UnixStream,
}

impl Tree {
    pub fn start(command: &str, errors: Stdio) -> io::Result<(Tree, Streams)> {
        let mut supervisor = supervisor()?;
        supervisor.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(errors);
        Tree::spawn(supervisor, command)
    }

    pub fn start_on_terminal(command: &str) -> io::Result<(Tree, File)> {
        let ((ours, theirs), mut supervisor) = (pseudo_terminal::open()?, supervisor()?);
        supervisor.arg("--terminal");
        supervisor.stdin(theirs.try_clone()?).stdout(theirs.try_clone()?).stderr(theirs);
        Ok((Tree::spawn(supervisor, command)?.0, ours))
    }

    fn spawn(mut supervisor: Command, command: &str) -> io::Result<(Tree, Streams)> {
        let (socket, theirs) = UnixStream::pair()?;
        fcntl_setfd(&theirs, FdFlags::empty())?;
        supervisor.arg(format!("--socket={}", theirs.as_raw_fd()));
        let mut child = supervisor.arg(format!("--command={command}")).spawn()?;
        let streams = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        Ok((Tree { supervisor: Mutex::new(child), socket }, streams))
    }

    /// Waits until the shell is running, or the system has refused it.
    pub fn wait_for_start(&self) -> io::Result<()> {
        match self.receive() {
            Some(0) => Ok(()),
            Some(code) => Err(io::Error::from_raw_os_error(code)),
            None => {
                Err(io::Error::other("the process that supervises the program could not start"))
            }
        }
    }

    /// How the shell ended, if it does within `timeout`.
    pub fn status(&self, timeout: Duration) -> Option<ExitStatus> {
        self.socket.set_read_timeout(Some(timeout)).ok()?;
        self.receive().map(ExitStatus::from_raw)
    }

    /// Returns once all its processes are gone.
    pub fn end(&self) {
        // Either fails only if the supervisor has gone already.
        let _ = self.socket.shutdown(Shutdown::Write);
        let _ = self.supervisor.lock().unwrap_or_else(PoisonError::into_inner).wait();
    }

    fn receive(&self) -> Option<i32> {
        let mut bytes = [0; 4];
        (&self.socket).read_exact(&mut bytes).ok()?;
        Some(i32::from_ne_bytes(bytes))
    }
}

fn supervisor() -> io::Result<Command> {
    // Linux's name for our own file holds even if that is replaced during a long tournament.
    let ourselves =
        if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { std::env::current_exe()? };
    let mut supervisor = Command::new(ourselves);
    supervisor.arg0("gridplay").arg("supervise").process_group(0);
    Ok(supervisor)
}
