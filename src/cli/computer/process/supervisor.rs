//! `gridplay supervise`: the parent of one run of a program. Only the referee starts it.
//!
//! Ending a process group is not enough: `timeout` and `setsid` leave theirs, and a referee that is
//! killed ends nothing. So each program has a parent that, on Linux, adopts whatever it leaves behind.
//!
//! The referee holds the other end of a socket. It is sent two numbers: 0 or the system's error once
//! the shell has started, and the shell's wait status once that has ended. When the referee's end
//! closes, for any reason, all the program's processes are ended.

use std::fs::{self, File};
use std::io::{self, Write};
use std::os::fd::{AsRawFd, FromRawFd, RawFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::thread;

use rustix::io::{FdFlags, fcntl_setfd, retry_on_intr};
use rustix::process::{
    Pid, Signal, WaitId, WaitIdOptions, WaitOptions, kill_process, kill_process_group, waitid,
    waitpid,
};

use super::pseudo_terminal;
use crate::cli::Stop;
use crate::cli::signals::on_stop;

/// What the referee tells a supervisor.
#[derive(clap::Args)]
pub struct Options {
    #[arg(long, value_parser = clap::value_parser!(RawFd).range(0..))]
    socket: RawFd,

    #[arg(long)]
    terminal: bool,

    #[arg(long)]
    command: String,
}

pub fn run(options: Options) -> Result<(), Stop> {
    // SAFETY: the referee left this descriptor open for us, and nothing else here uses it.
    let socket = unsafe { UnixStream::from_raw_fd(options.socket) };
    let shell = start(&options, &socket)
        .inspect_err(|error| send(&socket, error.raw_os_error().unwrap_or(libc::EAGAIN)))?;
    thread::scope(|scope| {
        let reporter = thread::Builder::new().spawn_scoped(scope, || {
            send(&socket, 0);
            wait_status(shell).inspect(|&status| send(&socket, status));
        });
        if reporter.is_ok() {
            let _ = io::copy(&mut &socket, &mut io::sink());
        }
        let _ = kill_process_group(shell, Signal::KILL);
        let _ = kill_process(shell, Signal::KILL);
    });
    end_children();
    Ok(())
}

/// Starts the shell in a process group of its own, and leaves our three streams to it alone.
fn start(options: &Options, socket: &UnixStream) -> io::Result<Pid> {
    fcntl_setfd(socket, FdFlags::CLOEXEC)?;
    // A signal to every `gridplay` must leave us running until the referee has stopped.
    on_stop(|| ()).map_err(io::Error::other)?;
    #[cfg(target_os = "linux")]
    rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?;

    let nothing = File::options().read(true).write(true).open("/dev/null")?;
    let mut shell = Command::new("/bin/sh");
    shell.arg("-c").arg(&options.command);
    let shell = match options.terminal {
        true => pseudo_terminal::take_over(&mut shell).spawn()?,
        false => shell.process_group(0).spawn()?,
    };
    for stream in [libc::STDIN_FILENO, libc::STDOUT_FILENO, libc::STDERR_FILENO] {
        // SAFETY: both descriptors are open, and both stay so.
        unsafe { libc::dup2(nothing.as_raw_fd(), stream) };
    }
    Ok(Pid::from_child(&shell))
}

fn send(mut socket: &UnixStream, number: i32) {
    // If the referee has gone, the reading tells.
    let _ = socket.write_all(&number.to_ne_bytes());
}

/// Waits for `shell` to end. It stays a zombie, so that no other process can be given its id.
fn wait_status(shell: Pid) -> Option<i32> {
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
    let status = retry_on_intr(|| waitid(WaitId::Pid(shell), options)).ok()??;
    status.exit_status().map(|code| code << 8).or(status.terminating_signal())
}

/// The children of each one that ends become ours, so this goes on until there is none.
fn end_children() {
    loop {
        // Only Linux has this list, and only there are orphans adopted.
        let children = fs::read_to_string("/proc/thread-self/children").unwrap_or_default();
        let children = children.split_whitespace().filter_map(|id| Pid::from_raw(id.parse().ok()?));
        let killed: Vec<Pid> =
            children.filter(|&id| kill_process(id, Signal::KILL).is_ok()).collect();
        if killed.is_empty() {
            return;
        }
        for child in killed {
            let _ = waitpid(Some(child), WaitOptions::empty());
        }
    }
}
