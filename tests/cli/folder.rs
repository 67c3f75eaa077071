//! A folder of its own for a test that runs the binary several times.

use std::fs;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command};
use std::thread;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use crate::run::{Run, command, feed, table};

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Folder {
        Folder(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// `gridplay` in this folder. It hears a hang-up even if the tests run under `nohup`.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = command(arguments);
        // SAFETY: `signal` may be called after a fork.
        unsafe {
            command.current_dir(&self.0).pre_exec(|| {
                libc::signal(libc::SIGHUP, libc::SIG_DFL);
                Ok(())
            });
        }
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        feed(&mut self.command(arguments), "")
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    /// A file that is not there is empty.
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    /// The rows of a CSV file, without its header.
    pub fn rows(&self, name: &str) -> Vec<Vec<String>> {
        table(&self.read(name)).split_off(1)
    }

    /// Starts `gridplay`, and returns once the file called `name` has so many whole lines.
    pub fn start_until(&self, arguments: &str, name: &str, lines: usize) -> Child {
        let child = self.command(arguments).spawn().unwrap();
        wait_until(|| self.read(name).matches('\n').count() >= lines);
        child
    }
}

pub fn stop(child: Child, signal: Signal) -> Run {
    kill_process(Pid::from_child(&child), signal).unwrap();
    Run::from(child)
}

#[track_caller]
pub fn wait_until(is_ready: impl Fn() -> bool) {
    let start = Instant::now();
    while !is_ready() {
        assert!(start.elapsed() < Duration::from_secs(20), "it never happened");
        thread::sleep(Duration::from_millis(5));
    }
}
