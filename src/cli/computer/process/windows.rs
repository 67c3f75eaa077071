//! A program on Windows, whose processes share a job object. They end when that is closed.

use std::fs::File;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{io, thread};

use win32job::{ExtendedLimitInfo, Job};

use super::Streams;

/// Keeps Ctrl-C from the program, whose end would look like a crash.
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

/// A shell command, and every process that comes of it.
pub struct Tree(Mutex<Running>);

struct Running {
    shell: Child,
    job: Option<Job>,
}

impl Tree {
    pub fn start(command: &str, errors: Stdio) -> io::Result<(Tree, Streams)> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let mut shell = Command::new("cmd");
        shell.arg("/C").raw_arg(command).creation_flags(CREATE_NEW_PROCESS_GROUP);
        let mut shell =
            shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(errors).spawn()?;
        // A shell that has ended already can't join, and needn't.
        if let Err(error) = job.assign_process(shell.as_raw_handle() as isize)
            && shell.try_wait()?.is_none()
        {
            shell.kill()?;
            return Err(error.into());
        }
        let streams = (shell.stdin.take(), shell.stdout.take(), shell.stderr.take());
        Ok((Tree(Mutex::new(Running { shell, job: Some(job) })), streams))
    }

    /// Pipes would not do in its place: many programs hold back their prompts in a pipe.
    pub fn start_on_terminal(_command: &str) -> io::Result<(Tree, File)> {
        let advice = "--run needs a Unix pseudo-terminal; on Windows, run gridplay in WSL";
        Err(io::Error::new(io::ErrorKind::Unsupported, advice))
    }

    /// The shell is running as soon as there is a tree.
    pub fn wait_for_start(&self) -> io::Result<()> {
        Ok(())
    }

    /// How the shell ended, if it does within `timeout`.
    pub fn status(&self, timeout: Duration) -> Option<ExitStatus> {
        let start = Instant::now();
        loop {
            let status = self.running().shell.try_wait().ok()?;
            if status.is_some() || start.elapsed() > timeout {
                return status;
            }
            thread::sleep(Duration::from_millis(1));
        }
    }

    /// Ends all its processes.
    pub fn end(&self) {
        let mut running = self.running();
        drop(running.job.take());
        let _ = running.shell.wait();
    }

    fn running(&self) -> MutexGuard<'_, Running> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
