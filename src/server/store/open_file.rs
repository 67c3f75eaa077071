//! Notices that a file in use has been deleted, moved or replaced.
//!
//! Unix lets a program go on writing to such a file, and all of it is lost when the program ends.
//! Windows refuses the deletion instead.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// The file that was at a path when it was opened.
pub struct OpenFile {
    path: PathBuf,
    identity: (u64, u64),
}

impl OpenFile {
    /// The file that is at `path` now.
    pub fn at(path: PathBuf) -> io::Result<OpenFile> {
        Ok(OpenFile { identity: identity(&path)?, path })
    }

    /// Fails if the path no longer leads to this file.
    pub fn check(&self) -> io::Result<()> {
        if identity(&self.path).is_ok_and(|now| now == self.identity) {
            return Ok(());
        }
        let path = self.path.display();
        Err(io::Error::other(format!("{path} was deleted, moved or replaced: restart the server")))
    }
}

/// This must not open the file: closing any descriptor of it would drop SQLite's locks.
#[cfg(unix)]
fn identity(path: &Path) -> io::Result<(u64, u64)> {
    use std::os::unix::fs::MetadataExt;
    fs::metadata(path).map(|file| (file.dev(), file.ino()))
}

#[cfg(not(unix))]
fn identity(path: &Path) -> io::Result<(u64, u64)> {
    fs::metadata(path).map(|_| (0, 0))
}
