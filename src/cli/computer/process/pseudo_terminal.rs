//! A terminal that we stand in for, for a program that is written to be used by a person.

use std::fs::File;
use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::process::CommandExt;
use std::process::Command;

use rustix::fs::{self, Mode, OFlags};
use rustix::io::{FdFlags, fcntl_setfd};
use rustix::process::{ioctl_tiocsctty, setsid};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};

/// A new terminal: our end, and the program's.
pub fn open() -> io::Result<(File, OwnedFd)> {
    let ours = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY)?;
    fcntl_setfd(&ours, FdFlags::CLOEXEC)?;
    grantpt(&ours)?;
    unlockpt(&ours)?;
    let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
    let theirs = fs::open(ptsname(&ours, Vec::new())?, flags, Mode::empty())?;
    Ok((File::from(ours), theirs))
}

/// Has `shell` lead a session, and so a process group, on the terminal that is its input.
pub fn take_over(shell: &mut Command) -> &mut Command {
    let input = io::stdin();
    // SAFETY: these are two bare system calls, which may be made after a fork.
    unsafe { shell.pre_exec(move || Ok(setsid().and_then(|_| ioctl_tiocsctty(&input))?)) };
    shell.env("TERM", "dumb")
}
