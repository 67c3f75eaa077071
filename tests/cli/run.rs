//! Runs the binary, and collects what it did.

use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::thread;

pub const GRIDPLAY: &str = env!("CARGO_BIN_EXE_gridplay");

/// A bot, as a shell script.
pub const FIRST_LEGAL_MOVE: &str = "while IFS='\t' read -r _ moves; do echo \"${moves%% *}\"; done";

#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn last_line(&self) -> &str {
        self.out.lines().last().unwrap_or_default()
    }

    /// Asserts that the command failed with this status, and said why.
    #[track_caller]
    pub fn assert_refused(&self, status: i32, cause: &str) {
        assert!(self.status == Some(status) && self.err.contains(cause), "{self:?}");
    }
}

impl From<Child> for Run {
    fn from(child: Child) -> Run {
        let output = child.wait_with_output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        Run { status: output.status.code(), out, err }
    }
}

/// `gridplay` with these arguments, quoted as for a shell, and with its three streams piped.
pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(GRIDPLAY);
    command.args(shlex::split(arguments).unwrap());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    thread::scope(|scope| {
        // The command need not read it all.
        scope.spawn(move || stdin.write_all(input).ok());
        Run::from(child)
    })
}

pub fn gridplay(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    feed(&mut command(arguments), input)
}

/// The rows of a CSV text, the header first, as an independent reader sees them.
pub fn table(text: &str) -> Vec<Vec<String>> {
    let reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
    reader.into_records().map(|row| row.unwrap().iter().map(String::from).collect()).collect()
}
