//! A file for the result of long work.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::Stop;

/// A path that can be written. It is tried before the work, and changed only once that is done.
pub struct OutputFile<'a> {
    path: &'a Path,
    /// What is there already. It stays open, as the reader of a named pipe leaves at its closing.
    existing: Option<File>,
}

impl<'a> OutputFile<'a> {
    /// Fails now if writing would fail later.
    pub fn open(path: &'a Path) -> Result<OutputFile<'a>, Stop> {
        let existing = match File::create_new(path).map(drop) {
            Ok(()) => fs::remove_file(path).map(|()| None),
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                File::options().write(true).create(true).truncate(false).open(path).map(Some)
            }
            Err(error) => Err(error),
        };
        Ok(OutputFile { path, existing: existing.map_err(Stop::in_file(path))? })
    }

    /// Puts `text` in place of what the file held.
    pub fn write(self, text: &str) -> Result<(), Stop> {
        match self.existing {
            Some(mut stream) if !self.path.is_file() => stream.write_all(text.as_bytes()),
            _ => fs::write(self.path, text),
        }
        .map_err(Stop::in_file(self.path))
    }
}
