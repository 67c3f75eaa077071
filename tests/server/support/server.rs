//! The real binary, running.

use std::io::{BufRead, BufReader};
use std::ops::Deref;
use std::process::{Child, Command, ExitStatus, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::NamedTempFile;

use super::{Address, Database, eventually};

/// `gridplay serve` on a free port, with no setting from the environment of whoever runs the tests.
pub fn serve() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridplay"));
    command.arg("serve").env_clear().env("GRIDPLAY_LISTEN", "127.0.0.1:0");
    command
}

/// Dropping it sends SIGKILL.
pub struct Server {
    process: Child,
    address: Address,
    log: NamedTempFile,
}

impl Server {
    pub fn on(database: &Database) -> Server {
        Server::with(database, &[])
    }

    pub fn with(database: &Database, options: &[&str]) -> Server {
        Server::run(serve().args(["--db", database.option()]).args(options))
    }

    pub fn run(command: &mut Command) -> Server {
        let log = NamedTempFile::new().unwrap();
        Server::logging_to(command.stderr(log.reopen().unwrap()), log)
    }

    /// A server whose log goes to a pipe that nobody reads.
    pub fn with_unread_log(command: &mut Command) -> Server {
        Server::logging_to(command.stderr(Stdio::piped()), NamedTempFile::new().unwrap())
    }

    fn logging_to(command: &mut Command, log: NamedTempFile) -> Server {
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let (mut output, mut url) = (BufReader::new(process.stdout.take().unwrap()), String::new());
        output.read_line(&mut url).unwrap();
        let Some(address) = url.trim().strip_prefix("http://") else {
            panic!("no URL: {}", std::fs::read_to_string(log).unwrap());
        };
        Server { process, address: Address(address.parse().unwrap()), log }
    }

    /// Sends SIGKILL, and starts another server on the same port.
    pub fn kill_and_restart(self, database: &Database) -> Server {
        let address = self.address.0.to_string();
        drop(self);
        Server::with(database, &["--listen", &address])
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.process), signal).unwrap();
    }

    /// Sends SIGTERM, and waits for the end.
    pub fn stop(&mut self) -> ExitStatus {
        self.signal(Signal::TERM);
        eventually(|| self.process.try_wait().unwrap())
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(&self.log).unwrap()
    }

    /// Waits for a line with `words`: another thread writes the log.
    #[track_caller]
    pub fn expect_log(&self, words: &str) {
        eventually(|| self.log().contains(words).then_some(()));
    }

    pub fn resident_megabytes(&self) -> u64 {
        let id = self.process.id().to_string();
        let kilobytes = match std::fs::read_to_string(format!("/proc/{id}/status")) {
            Ok(status) => status.split_once("RssAnon:").unwrap().1.to_owned(),
            Err(_) => {
                let ps = Command::new("ps").args(["-o", "rss=", "-p", &id]).output().unwrap();
                String::from_utf8(ps.stdout).unwrap()
            }
        };
        kilobytes.split_whitespace().next().unwrap().parse::<u64>().unwrap() / 1024
    }
}

impl Deref for Server {
    type Target = Address;

    fn deref(&self) -> &Address {
        &self.address
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}
