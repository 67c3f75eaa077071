//! Why a command that prints results ends before its work does.

use std::fmt::Display;
use std::io;
use std::path::Path;

use super::Failure;

/// The exit status after Ctrl-C.
pub const INTERRUPTED: u8 = 130;

/// A failure, or an end that is nobody's fault.
#[derive(Debug)]
pub enum Stop {
    /// The command failed.
    Failed(Failure),
    /// Whoever read the output has had enough, as `head` does.
    OutputClosed,
    /// Ctrl-C, or a request to terminate.
    Interrupted,
}

impl Stop {
    /// A failure with this message.
    pub fn because(message: impl Display) -> Stop {
        Stop::Failed(Failure::from(message))
    }

    /// Names the file in an error, which the system leaves out.
    pub fn in_file(path: &Path) -> impl Fn(io::Error) -> Stop {
        move |error| Stop::because(format!("{}: {error}", path.display()))
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Stop {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Stop::OutputClosed,
            _ => Stop::because(error),
        }
    }
}
