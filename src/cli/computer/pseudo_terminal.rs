//! A terminal that we stand in for, for a program that is written to be used by a person.

use std::fs::File;
use std::io;
use std::process::Command;

/// A shell that will run `command` on a new terminal, and our end of that terminal.
///
/// It leads a session, and so a process group, which its children join.
#[cfg(unix)]
pub fn shell(command: &str) -> io::Result<(Command, File)> {
    use std::os::unix::process::CommandExt;

    use rustix::fs::{Mode, OFlags, open};
    use rustix::io::{FdFlags, fcntl_setfd};
    use rustix::process::{ioctl_tiocsctty, setsid};
    use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};

    let ours = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY)?;
    fcntl_setfd(&ours, FdFlags::CLOEXEC)?;
    grantpt(&ours)?;
    unlockpt(&ours)?;
    let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
    let theirs = open(ptsname(&ours, Vec::new())?, flags, Mode::empty())?;

    let mut shell = Command::new("/bin/sh");
    shell.arg("-c").arg(command).env("TERM", "dumb");
    shell.stdin(theirs.try_clone()?).stdout(theirs.try_clone()?).stderr(theirs.try_clone()?);
    // SAFETY: these are two bare system calls, which may be made after a fork.
    unsafe { shell.pre_exec(move || Ok(setsid().and_then(|_| ioctl_tiocsctty(&theirs))?)) };
    Ok((shell, File::from(ours)))
}

/// Pipes would not do in its place: many programs hold back their prompts in a pipe.
#[cfg(windows)]
pub fn shell(_command: &str) -> io::Result<(Command, File)> {
    let advice = "--run needs a Unix pseudo-terminal; on Windows, run gridplay in WSL";
    Err(io::Error::new(io::ErrorKind::Unsupported, advice))
}
