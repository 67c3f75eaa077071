//! Writing the records, so that no way of stopping loses a game.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::cli::Stop;
use crate::cli::console::remark;
use crate::handin::{CONTEST_HEADER, csv_line};

/// An open file of games. Each is written as it ends, and they are put in order at the close.
pub struct RecordsFile {
    path: PathBuf,
    file: File,
    last_number: u64,
    needs_sorting: bool,
}

impl RecordsFile {
    /// Starts the file afresh, with the games of an earlier run: their numbers and lines, in order.
    pub fn create(path: &Path, earlier: &[(u64, String)]) -> Result<RecordsFile, Stop> {
        let mut text = csv_line(&CONTEST_HEADER.map(String::from));
        text.extend(earlier.iter().map(|(_, line)| line.as_str()));
        let create = || {
            let mut file = open(path)?;
            if path.is_file() {
                if !earlier.is_empty() {
                    drop(file);
                    return replace(path, &text).and_then(|()| open(path));
                }
                File::create(path)?;
            }
            file.write_all(text.as_bytes()).map(|()| file)
        };
        let file = create().map_err(Stop::in_file(path))?;
        let last_number = earlier.last().map_or(0, |&(number, _)| number);
        Ok(RecordsFile { path: path.to_owned(), file, last_number, needs_sorting: false })
    }

    /// Adds the line of the game with this number.
    pub fn add(&mut self, number: u64, line: &str) -> Result<(), Stop> {
        if let Err(error) = self.file.write_all(line.as_bytes()) {
            // Half a line may have been written, and it must stay the last.
            self.needs_sorting = false;
            return Err(Stop::in_file(&self.path)(error));
        }
        self.needs_sorting |= number < self.last_number;
        self.last_number = number;
        Ok(())
    }

    /// Sorts the games by their numbers. Every reader takes them in any order, so it may fail.
    pub fn close(self) {
        drop(self.file);
        // A link may be `/dev/stdout`, whose file is not ours to replace.
        let is_plain_file = self.path.symlink_metadata().is_ok_and(|it| it.is_file());
        if self.needs_sorting
            && is_plain_file
            && let Err(error) = sort(&self.path)
        {
            remark(format!("{}: the games are kept, but not sorted: {error}", self.path.display()));
        }
    }
}

/// Opens a file to add to, unless another contest is doing that.
fn open(path: &Path) -> io::Result<File> {
    let file = File::options().append(true).create(true).open(path)?;
    // On Windows a lock would keep out readers too.
    if cfg!(unix) && path.is_file() && matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
        return Err(io::Error::other("another match or tournament is writing this file"));
    }
    Ok(file)
}

fn sort(path: &Path) -> io::Result<()> {
    let text = fs::read_to_string(path)?;
    let mut lines: Vec<&str> = text.split_inclusive('\n').collect();
    // The header has no number, and so stays first.
    lines.sort_by_cached_key(|line| line.split(',').next()?.parse::<u64>().ok());
    replace(path, &lines.concat())
}

/// At every moment, the file holds either all of its old text or all of the new.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let path = path.canonicalize()?;
    let mut new = NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    new.write_all(text.as_bytes())?;
    new.as_file().set_permissions(path.metadata()?.permissions())?;
    new.as_file().sync_all()?;
    new.persist(&path)?;
    Ok(())
}
